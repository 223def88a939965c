"""Routes for playing on one device."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import SystemRandom
from typing import TypedDict

from sevens.game import NotationError, SevensError
from sevens.game.coaching import CoachNote
from sevens.game.interface import GameName
from sevens.games import GAMES
from sevens.table import starting
from sevens.table.device import Device
from sevens.table.journal import read_day
from sevens.table.links import read_link
from sevens.table.record import Occasion
from sevens.table.results import write_results
from sevens.table.saves import read_save, write_save
from sevens.table.seats import Seat, clean_name
from sevens.table.setup import DEFAULT_SEATS, SeatSetup, TableSetup, read_setup
from sevens.table.table import Table
from sevens.table.tries import read_tries, write_tries
from sevens.table.view import TableView
from sevens.text.words import _
from sevens.worker.kept import Reply, opened, stored_results

# In the browser this draws from crypto.getRandomValues.
_CHANCE = SystemRandom()


class Kept(TypedDict):
    save: str | None
    records: str | None
    tried: str | None


@dataclass(frozen=True)
class TableReply(Reply):
    view: TableView
    coach: CoachNote | None = None


def resume(game: GameName, kept: Kept, revealed: bool = False) -> TableReply:
    """The saved game, or a standard new one if there is none that can be read."""
    unreadable: dict[str, str] = {}
    table = opened("save", kept["save"], lambda text: _of(game, read_save(text)), unreadable)
    table = table or starting.new_table(GAMES[game].rules(), DEFAULT_SEATS, _CHANCE)
    reply = _reply(table, kept, revealed=revealed)
    return replace(reply, unreadable=reply.unreadable | unreadable)


def start(kept: Kept, setup: TableSetup, occasion: Occasion = "shuffled") -> TableReply:
    return _reply(starting.new_table(*read_setup(setup), _CHANCE, occasion), kept)


def daily(
    game: GameName, kept: Kept, today: str, day: str, name: str = "", earlier: tuple[str, ...] = ()
) -> TableReply:
    """`earlier` are the saves of games that made way, among which a daily may be resumed."""
    if read_day(day) > read_day(today):
        raise SevensError(_("That daily is not out yet."))
    table = starting.daily_table(GAMES[game], read_day(day), Seat(clean_name(name)))
    return _admitted(table, kept, earlier)


def rematch(kept: Kept, seats: list[SeatSetup] | None = None) -> TableReply:
    chosen = [Seat(**seat) for seat in seats or ()]
    return _reply(starting.rematch(_saved(kept), _CHANCE, chosen), kept)


def open_link(game: GameName, kept: Kept, token: str, earlier: tuple[str, ...] = ()) -> TableReply:
    table = _of(game, read_link(token))
    if not table.turn:
        # With no event in it, it is only a choice of rules: a new game each time.
        table = starting.new_table(table.record.rules, table.record.seats, _CHANCE)
    return _admitted(table, kept, earlier)


def move(kept: Kept, seat: int, turn: int, move: str) -> TableReply:
    return _reply(_saved(kept).play(seat, move, turn, _CHANCE), kept, moved=True)


def advance(kept: Kept) -> TableReply:
    table = _saved(kept).advance(_CHANCE)
    return _reply(table, kept, moved=table.state.is_over)


def next_deal(kept: Kept) -> TableReply:
    return _reply(_saved(kept).next_deal(_CHANCE), kept)


def take_back(kept: Kept) -> TableReply:
    return _reply(_saved(kept).take_back(), kept)


def rewind(kept: Kept, turn: int) -> TableReply:
    return _reply(_saved(kept).rewind(turn), kept)


def hint(kept: Kept) -> TableReply:
    table = _saved(kept)
    table, note = table.hint(table.state.mover, _CHANCE)
    return replace(_reply(table, kept, revealed=True), coach=note)


def why(kept: Kept, revealed: bool) -> TableReply:
    table, note = _saved(kept).why()
    return replace(_reply(table, kept, revealed=revealed), coach=note)


def ladder(setup: TableSetup) -> tuple[str, ...]:
    return GAMES[setup["game"]].ladder(read_setup(setup)[0])


def _saved(kept: Kept) -> Table:
    return _device(kept, {}).judge(read_save(kept["save"] or ""))


def _of(game: GameName, table: Table) -> Table:
    if table.game.name != game:
        raise NotationError(_("That is a game of the other kind."))
    return table


def _device(kept: Kept, unreadable: dict[str, str]) -> Device:
    tries = opened("tried", kept["tried"], read_tries, unreadable) or {}
    return Device(stored_results(kept["records"], unreadable), tries)


def _admitted(table: Table, kept: Kept, earlier: tuple[str, ...]) -> TableReply:
    alike, signs = [], [str(it) for it in (*table.events[:1], table.record.day) if it]
    for save in (kept["save"] or "", *earlier):
        # Only a save of the same deal or day is worth replaying.
        with suppress(SevensError):
            alike += [read_save(save)] if any(sign in save for sign in signs) else []
    return _reply(_device(kept, {}).admit(table, alike), kept)


def _reply(table: Table, kept: Kept, *, moved: bool = False, revealed: bool = False) -> TableReply:
    unreadable: dict[str, str] = {}
    before = _device(kept, unreadable)
    table = before.judge(table)
    device, keep = before.noting(table, moved=moved), {}
    if "records" in unreadable or device.results != before.results:
        keep["records"] = write_results(device.results)
    if "tried" in unreadable or device.tries != before.tries:
        keep["tried"] = write_tries(device.tries)
    if (save := write_save(table.record)) != kept["save"]:
        keep["save"] = save
    return TableReply(keep, unreadable, device.screen(table, revealed=revealed))
