"""The win-loss record, kept per player, opponents and rule set.

A result is stored as its game's id. Counting or importing it a second time changes nothing.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from sevens.cards.pack import Card
from sevens.cards.rules import Rules as CardRules
from sevens.dice.game import DiceTable, banked
from sevens.dice.rules import Rules as DiceRules
from sevens.game import NotationError
from sevens.game.checks import require_whole
from sevens.game.fields import Fields, field, items, read_document, write_document
from sevens.table.saves import GAME_ID
from sevens.table.seats import clean_name, display_names
from sevens.table.setup import EitherTable, game_of, read_rules, write_rules
from sevens.text.words import quoted

FORMAT, VERSION = "sevens-records", 1
MAX_RECORDS_LENGTH = 2_000_000
PERSON = "person"


class Pairing(NamedTuple):
    rules: DiceRules | CardRules
    player: str
    opponents: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Tally:
    """`best` is the highest turn banked at dice, or the fewest cards played in a win."""

    won: frozenset[str] = frozenset()
    lost: frozenset[str] = frozenset()
    best: int | None = None


Results = Mapping[Pairing, Tally]


def pairing(table: EitherTable, seat: int) -> Pairing:
    seats = table.record.seats
    others = (other.bot or PERSON for number, other in enumerate(seats) if number != seat)
    return Pairing(table.record.rules, display_names(seats)[seat], tuple(sorted(others)))


def counting(results: Results, table: EitherTable) -> Results:
    """The results with whatever the table's latest move settled."""
    return results if table.record.marks else merged(results, dict(_settled(table)))


def merged(results: Results, more: Results) -> Results:
    """Where both hold the same game, the first result stands."""
    combined = dict(results)
    for key, new in more.items():
        old = combined.get(key, Tally())
        better = max if isinstance(key.rules, DiceRules) else min
        bests = [best for best in (old.best, new.best) if best is not None]
        won = old.won | (new.won - old.lost)
        combined[key] = Tally(won, old.lost | (new.lost - won), better(bests, default=None))
    return combined


def write_results(results: Results) -> str:
    lines = [
        {
            "game": game_of(key.rules),
            "rules": write_rules(key.rules),
            "player": key.player,
            "opponents": key.opponents,
            "won": sorted(tally.won),
            "lost": sorted(tally.lost),
            "best": tally.best,
        }
        for key, tally in results.items()
    ]
    return write_document(FORMAT, VERSION, {"records": lines})


def read_results(text: str) -> Results:
    document = read_document(text, FORMAT, VERSION, MAX_RECORDS_LENGTH)
    results: dict[Pairing, Tally] = {}
    for key, tally in map(_read_line, items(document, "records", dict)):
        results |= merged({key: results.get(key, Tally())}, {key: tally})
    return results


def _read_line(line: Fields) -> tuple[Pairing, Tally]:
    opponents = tuple(sorted(map(clean_name, items(line, "opponents", str))))
    rules = read_rules(field(line, "game", str), field(line, "rules", dict), len(opponents) + 1)
    won, lost = frozenset(items(line, "won", str)), frozenset(items(line, "lost", str))
    for game_id in won | lost:
        if not GAME_ID.fullmatch(game_id):
            raise NotationError(f"{quoted(game_id)} is not the id of a game.")
    best = None if line.get("best") is None else require_whole("Best", line["best"], 0, 1_000_000)
    return Pairing(rules, clean_name(field(line, "player", str)), opponents), Tally(won, lost, best)


def _settled(table: EitherTable) -> Iterator[tuple[Pairing, Tally]]:
    result = frozenset([table.record.id] if table.state.is_over else [])
    for seat in table.people:
        best = _best(table, seat)
        if seat in table.winners:
            yield pairing(table, seat), Tally(won=result, best=best)
        elif result or best:
            yield pairing(table, seat), Tally(lost=result, best=best)


def _best(table: EitherTable, seat: int) -> int | None:
    if isinstance(table, DiceTable):
        last = table.step(table.turn - 1) if table.turn else None
        return banked(last) if last and last.before.mover == seat and banked(last) > 0 else None
    if seat not in table.winners:
        return None
    played = (
        sum(turn.seat == seat and isinstance(turn.move, Card) for turn in deal.history)
        for deal in table.state.deals
        if deal.winner == seat
    )
    return min(played, default=None)
