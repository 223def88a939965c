"""What the page paints before the engine has loaded. The build writes it into the site."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from sevens.game.interface import GameName
from sevens.game.options import RuleSet
from sevens.games import GAMES, AnyGame
from sevens.ledger.stored.desk_keys import desk_keys
from sevens.ledger.stored.export import MAX_EXPORT_LENGTH
from sevens.ledger.stored.first_rolls import FIRST_ROLLS
from sevens.ledger.stored.storage import PREFIXES
from sevens.ledger.stored.texts import SET_ASIDE
from sevens.table.form import Choice, RuleField, choices, rule_field
from sevens.table.seats import Seat
from sevens.table.setup import DEFAULT_SEATS, TableSetup
from sevens.table.starting import new_table
from sevens.table.view import TableView
from sevens.text.words import _
from sevens.worker.visit import FORGOTTEN


class GameOffer(NamedTuple):
    title: str
    view: TableView
    standard: TableSetup
    seats: tuple[int, int]
    bots: tuple[Choice, ...]
    rules: tuple[RuleField, ...]


class StorageTerms(NamedTuple):
    """All that the page knows of the device's stored texts.

    The engine is sent each key that begins with one of `prefixes`. Every move of a game changes
    one of its `move_keys`. The refusal `forgotten` asks for all the texts again. The page
    writes one key itself, `first_rolls`.
    """

    prefixes: tuple[str, ...]
    move_keys: dict[GameName, tuple[str, ...]]
    forgotten: str
    first_rolls: str


class Opening(NamedTuple):
    games: dict[GameName, GameOffer]
    max_import_length: int
    storage: StorageTerms


def opening() -> Opening:
    offers = {name: _offer(game) for name, game in GAMES.items()}
    move_keys: dict[GameName, tuple[str, ...]] = {
        name: (desk_keys(name).table, desk_keys(name).old_table) for name in GAMES
    }
    move_keys["dice"] += (FIRST_ROLLS,)
    storage = StorageTerms((*PREFIXES, SET_ASIDE), move_keys, FORGOTTEN, FIRST_ROLLS)
    return Opening(offers, MAX_EXPORT_LENGTH, storage)


def opening_view(rules: RuleSet, seats: Sequence[Seat]) -> TableView:
    """How a new table looks until the engine has started its game. It has no id, and no hand."""
    table = new_table(rules, seats, Random(0))
    if not table.game.hides_hands:
        return table.view(0)._replace(id="")
    view = table.view(None)
    waiting = tuple(replace(seat, to_move=False) for seat in view.seats)
    return view._replace(id="", phase="bot", note=_("Shuffling…"), prompt="", seats=waiting)


def _offer(game: AnyGame) -> GameOffer:
    view = opening_view(game.rules(), DEFAULT_SEATS)
    rules = dict(game.rules.options())
    span = rules.pop("seats").span
    fields = tuple(map(rule_field, rules, rules.values()))
    return GameOffer(_(game.title), view, view.setup, span, choices(game.bots), fields)
