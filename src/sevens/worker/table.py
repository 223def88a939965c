"""Routes for playing on one device."""

from random import SystemRandom
from typing import NamedTuple

from sevens.game import SevensError
from sevens.game.coaching import CoachNote
from sevens.game.interface import GameName
from sevens.games import GAMES
from sevens.ledger.dailies import DailyOutcome
from sevens.ledger.desk import Desk
from sevens.ledger.device import Device
from sevens.ledger.entry import read_day
from sevens.ledger.screen import shown_view
from sevens.ledger.shelf import Shelved
from sevens.ledger.showing import desk_view, outcome
from sevens.ledger.stored.desk_keys import require_game
from sevens.table import starting
from sevens.table.commands import BotMove, Chance, Hint, Rematch, Rewind, TableCommand, apply
from sevens.table.links import read_link
from sevens.table.save import FIRST_DAILY, Occasion
from sevens.table.save_json import read_save, write_save
from sevens.table.seats import Seat, clean_name
from sevens.table.setup import DEFAULT_SEATS, TableSetup, read_setup
from sevens.table.table import Table
from sevens.table.view import TableView
from sevens.text.words import _
from sevens.worker.visit import Stored, Update, Visit

# In the browser this draws from crypto.getRandomValues.
_RNG = SystemRandom()


class TableReply(NamedTuple):
    """The table as it now is. `shelved` is the key of an unfinished game that has just made way.

    `offered` is the save of a game that is only on offer. The page then stores nothing.
    """

    update: Update
    view: TableView
    coach: CoachNote | None
    daily: DailyOutcome | None
    has_shelf: bool
    shelved: str
    offered: str = ""


class ShelfLine(NamedTuple):
    """A game under Earlier games. It has no view if its save cannot be read."""

    key: str
    title: str
    players: str
    finished: bool
    on: str
    view: TableView | None


class ShelfReply(NamedTuple):
    update: Update
    view: tuple[ShelfLine, ...]


class SaveReply(NamedTuple):
    update: Update
    save: str


def resume(stored: Stored, game: GameName, revealed: bool = False) -> TableReply:
    """The game on the table, or a standard new one if there is none."""
    visit = _seated(stored, game)
    return _reply(visit, visit.device, game, revealed=revealed)


def play(
    stored: Stored, game: GameName, command: TableCommand, revealed: bool = False
) -> TableReply:
    """Applies a command to the game on the table. A `revealed` hand stays so until a move."""
    visit = _seated(stored, game)
    before = _table(visit.device, game)
    table, note = apply(before, command, Chance(_RNG))
    if isinstance(command, Rematch | Rewind):
        return _brought(visit, table, keep_finished=isinstance(command, Rewind))
    device = visit.device.played(table, visit.now, by_a_person=not isinstance(command, BotMove))
    revealed = isinstance(command, Hint) or (revealed and table.turn == before.turn)
    return _reply(visit, device, game, revealed=revealed, coach=note)


def start(stored: Stored, setup: TableSetup, occasion: Occasion = "shuffled") -> TableReply:
    visit = Visit(stored)
    rules, seats = read_setup(setup)
    table = starting.new_table(rules, seats, _RNG, occasion, visit.now.day)
    return _brought(visit, visit.device.admitted(table) if table.save.day else table)


def offer(stored: Stored, setup: TableSetup, save: str = "", bot_moves: bool = False) -> TableReply:
    """A variant, ready to play: the game on the table if it is one of these, and not over.

    Otherwise it is a new game, or the one in `save`, which is on offer until `accept` is called.
    """
    visit = Visit(stored)
    rules, seats = read_setup(setup)
    game = GAMES[setup["game"]]
    desk = visit.device.desks[game.name]
    own = desk.table
    if own and not own.state.is_over and game.variant(own.save.rules) == game.variant(rules):
        return resume(stored, game.name)
    table = read_save(save) if save else starting.new_table(rules, seats, _RNG)
    if bot_moves:
        table, _note = apply(table, BotMove(), Chance(_RNG))
    view = desk_view(visit.device.ledger, Desk(table), table, revealed=False)
    return TableReply(
        visit.leaving(),
        # A move that made itself would accept the offer for the player.
        view._replace(forced=None),
        coach=None,
        daily=None,
        has_shelf=bool(desk.shelf),
        shelved="",
        offered=write_save(table.save),
    )


def accept(stored: Stored, save: str) -> TableReply:
    """Brings an offered game to the table. No unfinished game is lost, even from a full shelf."""
    return _brought(Visit(stored), read_save(save), spare_all=True)


def daily(stored: Stored, game: GameName, day: str, name: str = "") -> TableReply:
    """A day's daily: as it ended, as it was left, or from its start."""
    visit = Visit(stored)
    wanted = read_day(day)
    if wanted > visit.now.day:
        raise SevensError(_("That daily is not out yet."))
    if wanted < min(FIRST_DAILY, visit.now.day):
        raise SevensError(_("There was no daily before 2026."))
    table = starting.daily_table(GAMES[game], wanted, Seat(clean_name(name)))
    return _brought(visit, visit.device.admitted(table))


def open_link(stored: Stored, game: GameName, token: str) -> TableReply:
    visit = Visit(stored)
    table = require_game(game, read_link(token))
    if not table.turn:
        # With no event in it, it is only a choice of rules: a new game each time.
        table = starting.new_table(table.save.rules, table.save.seats, _RNG)
    return _brought(visit, visit.device.admitted(table))


def try_again(stored: Stored, save: str, turn: int) -> TableReply:
    """Brings any game to the table as it stood after `turn` events."""
    table, _note = apply(read_save(save), Rewind(turn), Chance(_RNG))
    return _brought(Visit(stored), table)


def restore(stored: Stored, game: GameName, key: str) -> TableReply:
    """Brings a game back from the shelf."""
    visit = Visit(stored)
    for each in visit.device.desks[game].shelf:
        if each.key == key:
            return _brought(visit, require_game(game, read_save(each.save)))
    raise SevensError(_("That game is no longer among your latest."))


def shelf(stored: Stored, game: GameName) -> ShelfReply:
    visit = Visit(stored)
    return ShelfReply(visit.leaving(), tuple(map(_shelf_line, visit.device.desks[game].shelf)))


def save(stored: Stored, game: GameName) -> SaveReply:
    """The whole save of the game on the table, to review or to share."""
    visit = _seated(stored, game)
    return SaveReply(visit.leaving(), write_save(_table(visit.device, game).save))


def ladder(setup: TableSetup) -> tuple[str, ...]:
    rules, _seats = read_setup(setup)
    return GAMES[setup["game"]].ladder(rules)


def _seated(stored: Stored, game: GameName) -> Visit:
    """A visit to a device that has a game on this table, with any mark that it has come to need."""
    visit = Visit(stored)
    table = visit.device.desks[game].table
    if table is None:
        table = starting.new_table(GAMES[game].rules(), DEFAULT_SEATS, _RNG)
        visit.device = visit.device.bringing(table, visit.now.day)
    elif (judged := visit.device.judged(table)) is not table:
        visit.device = visit.device.played(judged, visit.now, by_a_person=False)
    return visit


def _table(device: Device, game: GameName) -> Table:
    table = device.desks[game].table
    assert table is not None
    return table


def _brought(
    visit: Visit, table: Table, *, keep_finished: bool = False, spare_all: bool = False
) -> TableReply:
    game = table.game.name
    today = visit.now.day
    device = visit.device.bringing(table, today, keep_finished=keep_finished, spare_all=spare_all)
    before = visit.device.desks[game].shelf
    added = (it for it in device.desks[game].shelf if it not in before and not it.finished)
    reply = _reply(visit, device.entered(visit.now), game)
    return reply._replace(shelved=next((it.key for it in added), ""))


def _reply(
    visit: Visit,
    device: Device,
    game: GameName,
    *,
    revealed: bool = False,
    coach: CoachNote | None = None,
) -> TableReply:
    desk = device.desks[game]
    table = _table(device, game)
    view = desk_view(device.ledger, desk, table, revealed=revealed)
    day = outcome(device.ledger, desk, table, visit.now.day)
    return TableReply(visit.leaving(device), view, coach, day, bool(desk.shelf), shelved="")


def _shelf_line(game: Shelved) -> ShelfLine:
    try:
        view = shown_view(read_save(game.save))
    except SevensError:
        view = None
    return ShelfLine(game.key, game.title, game.players, game.finished, game.on, view)
