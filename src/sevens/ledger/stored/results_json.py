"""Wins and losses as JSON."""

from sevens.game import fields
from sevens.game.checks import require_whole
from sevens.game.options import read_rules, write_rules
from sevens.games import game_named, game_of
from sevens.ledger.results import Pairing, Results, WinLoss
from sevens.table.save_json import checked_id
from sevens.table.seats import clean_name

FORMAT = "sevens-records"
VERSION = 1
# No browser stores more.
MAX_LENGTH = 5_000_000
# How a player with no name is spelt. These are codes, and are never translated.
_UNNAMED = {"You": None, **{f"Player {seat + 1}": seat for seat in range(8)}}
_SPELT: dict[object, str] = {player: code for code, player in _UNNAMED.items()}


def write_results(results: Results) -> str:
    return fields.write_document(FORMAT, VERSION, results_fields(results))


def read_results(text: str) -> Results:
    return results_from(fields.read_document(text, FORMAT, VERSION, MAX_LENGTH))


def results_fields(results: Results) -> fields.Fields:
    lines = [
        {**pairing_fields(key), "won": sorted(it.won), "lost": sorted(it.lost), "best": it.best}
        for key, it in sorted(results.lines.items(), key=lambda line: repr(line[0]))
    ]
    return {"records": lines}


def results_from(document: fields.Fields) -> Results:
    results = Results()
    for line in fields.items(document, "records", dict):
        won = frozenset(map(checked_id, fields.items(line, "won", str)))
        lost = frozenset(map(checked_id, fields.items(line, "lost", str)))
        best = checked_best(line.get("best"))
        results = results.merged(Results({pairing_from(line): WinLoss(won, lost, best)}))
    return results


def pairing_fields(pairing: Pairing) -> fields.Fields:
    return {
        "game": game_of(pairing.rules).name,
        "rules": write_rules(pairing.rules),
        "player": _SPELT.get(pairing.player, pairing.player),
        "opponents": pairing.opponents,
    }


def pairing_from(line: fields.Fields) -> Pairing:
    opponents = tuple(sorted(map(clean_name, fields.items(line, "opponents", str))))
    game = game_named(fields.field(line, "game", str))
    rules = read_rules(game.rules, fields.field(line, "rules", dict), len(opponents) + 1)
    name = clean_name(fields.field(line, "player", str))
    return Pairing(rules, _UNNAMED.get(name, name), opponents)


def checked_best(best: object) -> int | None:
    return None if best is None else require_whole("Best", best, 0, 1_000_000)
