"""Routes for playing. The page keeps the save and the records, and sends them with each call."""

from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from random import SystemRandom

from sevens.cards.game import CardTable
from sevens.game import IllegalMoveError, SevensError
from sevens.game.fields import NewerVersionError
from sevens.table.coach import hints
from sevens.table.coach import why as explanations
from sevens.table.coach.note import CoachNote
from sevens.table.links import read_link
from sevens.table.record import GameName
from sevens.table.results import Results, counting, read_results, write_results
from sevens.table.saves import read_save, write_save
from sevens.table.setup import (
    DealKind,
    EitherTable,
    TableSetup,
    default_setup,
    new_table,
    read_setup,
)
from sevens.table.view import TableView, table_view

__all__ = [
    "advance",
    "hint",
    "move",
    "next_deal",
    "open_link",
    "resume",
    "rewind",
    "start",
    "take_back",
    "why",
]

# In the browser this draws from crypto.getRandomValues.
_CHANCE = SystemRandom()


@dataclass(frozen=True)
class TableReply:
    """`records` is None when unchanged. A `bad_` message means: set that stored text aside."""

    save: str
    view: TableView
    records: str | None = None
    coach: CoachNote | None = None
    bad_save: str | None = None
    bad_records: str | None = None


def resume(
    game: GameName, save: str | None, records: str | None, revealed: bool = False
) -> TableReply:
    """The saved game, or a standard new one if there is none that can be read."""
    if save is None:
        return start(default_setup(game), records)
    try:
        table = read_save(save)
        if table.game != game:
            raise SevensError("It belongs to the other game.")
    except SevensError as error:
        fresh = start(default_setup(game), records)
        return replace(fresh, bad_save=set_aside_message("Your saved game", error))
    return _reply(table, records, revealed=revealed)


def start(
    setup: TableSetup, records: str | None, deal: DealKind = "shuffled", today: str | None = None
) -> TableReply:
    day = date.fromisoformat(today) if today else None
    return _reply(new_table(*read_setup(setup), _CHANCE, deal, day), records)


def open_link(game: GameName, token: str, records: str | None) -> TableReply:
    table = read_link(token)
    if table.game != game:
        raise SevensError("This link cannot be opened. It holds the other game.")
    return _reply(table, records)


def move(save: str, records: str | None, turn: int, move: str) -> TableReply:
    """`turn` is the one that the player was looking at, so that a stale tap is refused."""
    table = read_save(save)
    if turn != table.turn:
        raise IllegalMoveError("The game has moved on since that tap.")
    return _reply(table.play(move, _CHANCE), records, moved=True)


def advance(save: str, records: str | None) -> TableReply:
    return _reply(read_save(save).advance(_CHANCE), records, moved=True)


def next_deal(save: str, records: str | None) -> TableReply:
    table = read_save(save)
    if not isinstance(table, CardTable):
        raise IllegalMoveError("A dice game has no deals.")
    return _reply(table.next_deal(_CHANCE), records)


def take_back(save: str, records: str | None) -> TableReply:
    return _reply(read_save(save).take_back(), records)


def rewind(save: str, records: str | None, turn: int) -> TableReply:
    return _reply(read_save(save).rewind(turn), records)


def hint(save: str, records: str | None) -> TableReply:
    table, note = hints.hint(read_save(save), _CHANCE)
    return replace(_reply(table, records, revealed=True), coach=note)


def why(save: str, records: str | None, revealed: bool) -> TableReply:
    table, note = explanations.why(read_save(save))
    return replace(_reply(table, records, revealed=revealed), coach=note)


def set_aside_message(what: str, error: SevensError) -> str:
    newer = isinstance(error, NewerVersionError)
    cause = "came from a newer version of Sevens" if newer else "could not be read"
    return f"{what} {cause}."


@lru_cache(maxsize=1)
def stored_results(records: str | None) -> tuple[Results, str | None]:
    """The results; or none, and a message, if they cannot be read."""
    try:
        return {} if records is None else read_results(records), None
    except SevensError as error:
        return {}, set_aside_message("Your records", error)


def _reply(
    table: EitherTable, records: str | None, *, moved: bool = False, revealed: bool = False
) -> TableReply:
    before, problem = stored_results(records)
    results = counting(before, table) if moved else before
    return TableReply(
        save=write_save(table.record),
        view=table_view(table, results, revealed=revealed),
        records=write_results(results) if problem or results != before else None,
        bad_records=problem,
    )
