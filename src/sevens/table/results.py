"""The win-loss record, kept per player, opponents and rule set.

A result is stored as its game's id. Counting or importing it a second time changes nothing.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from sevens.game import fields
from sevens.game.checks import require_whole
from sevens.game.options import RuleSet, read_rules, write_rules
from sevens.games import game_named, game_of
from sevens.table.saves import checked_id
from sevens.table.seats import clean_name
from sevens.table.table import Table

FORMAT, VERSION = "sevens-records", 1
MAX_RECORDS_LENGTH = 2_000_000
PERSON = "person"
# How version 1 spells a player with no name. These are codes, and are never translated.
_UNNAMED = {"You": None, **{f"Player {seat + 1}": seat for seat in range(8)}}
_SPELT: dict[object, str] = {player: code for code, player in _UNNAMED.items()}


class Pairing(NamedTuple):
    """`player` is a name, the seat of a friend who gave none, or None for the device's own."""

    rules: RuleSet
    player: str | int | None
    opponents: tuple[str, ...]


class Tally(NamedTuple):
    won: frozenset[str] = frozenset()
    lost: frozenset[str] = frozenset()
    best: int | None = None


@dataclass(frozen=True)
class Results:
    tallies: Mapping[Pairing, Tally] = field(default_factory=dict)

    def holds(self, game_id: str) -> bool:
        return any(game_id in each.won or game_id in each.lost for each in self.tallies.values())

    def pairing(self, table: Table, seat: int) -> Pairing:
        """Alone with bots, a person has one record under any name.

        Release 1.0 kept one for each name, and a name that has its own goes on with it.
        """
        seats = table.record.seats
        others = sorted(other.bot or PERSON for at, other in enumerate(seats) if at != seat)
        named = Pairing(table.record.rules, seats[seat].name, tuple(others))
        if PERSON in others:
            return named._replace(player=named.player or seat)
        alone = (key.player for key in self.tallies if PERSON not in key.opponents)
        return named if named.player in alone else named._replace(player=None)

    def counting(self, table: Table) -> "Results":
        """A game counts once it is over, since until then a hint can take it off the record."""
        if table.record.marks or not table.state.is_over:
            return self
        return self.merged({self.pairing(table, seat): tally(table, seat) for seat in table.people})

    def merged(self, more: Mapping[Pairing, Tally]) -> "Results":
        known = self.tallies
        added = {key: combined(key.rules, known.get(key, Tally()), more[key]) for key in more}
        return Results({**known, **added})


def tally(table: Table, seat: int) -> Tally:
    """What this game has come to so far."""
    result = frozenset([table.record.id] if table.state.is_over else [])
    best = table.game.best_of(table.record.rules, table.game.feats(table, seat))
    return Tally(won=result, best=best) if seat in table.winners else Tally(lost=result, best=best)


def combined(rules: RuleSet, old: Tally, new: Tally) -> Tally:
    """Where both hold the same game, the first result stands."""
    won, bests = old.won | (new.won - old.lost), [it.best for it in (old, new) if it.best]
    return Tally(won, old.lost | (new.lost - won), game_of(rules).best_of(rules, bests))


def write_results(results: Results) -> str:
    lines = [
        {
            "game": game_of(key.rules).name,
            "rules": write_rules(key.rules),
            "player": _SPELT.get(key.player, key.player),
            "opponents": key.opponents,
            "won": sorted(each.won),
            "lost": sorted(each.lost),
            "best": each.best,
        }
        for key, each in results.tallies.items()
    ]
    return fields.write_document(FORMAT, VERSION, {"records": lines})


def read_results(text: str) -> Results:
    document = fields.read_document(text, FORMAT, VERSION, MAX_RECORDS_LENGTH)
    tallies: dict[Pairing, Tally] = {}
    for key, each in map(_read_line, fields.items(document, "records", dict)):
        tallies[key] = combined(key.rules, tallies.get(key, Tally()), each)
    return Results(tallies)


def _read_line(line: fields.Fields) -> tuple[Pairing, Tally]:
    opponents = tuple(sorted(map(clean_name, fields.items(line, "opponents", str))))
    game = game_named(fields.field(line, "game", str))
    rules = read_rules(game.rules, fields.field(line, "rules", dict), len(opponents) + 1)
    won, lost = (frozenset(map(checked_id, fields.items(line, it, str))) for it in ("won", "lost"))
    best = None if line.get("best") is None else require_whole("Best", line["best"], 0, 1_000_000)
    name = clean_name(fields.field(line, "player", str))
    player = _UNNAMED.get(name, name)
    return Pairing(rules, player, opponents), Tally(won, lost, best)
