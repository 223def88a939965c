"""What the page paints before the engine has loaded. The build writes it into the site."""

from random import Random
from typing import NamedTuple

from sevens.cards.rules import Rules as CardRules
from sevens.game.interface import GameName
from sevens.games import GAMES, AnyGame
from sevens.table.backup import MAX_BACKUP_LENGTH
from sevens.table.form import Choice, RuleField, choices, rule_field
from sevens.table.setup import DEFAULT_SEATS, TableSetup, write_setup
from sevens.table.starting import new_table
from sevens.table.view import TableView
from sevens.text.words import _


class GameOffer(NamedTuple):
    title: str
    view: TableView
    standard: TableSetup
    seats: tuple[int, int]
    bots: tuple[Choice, ...]
    rules: tuple[RuleField, ...]


class Opening(NamedTuple):
    games: dict[GameName, GameOffer]
    max_import_length: int


class LocalGame(NamedTuple):
    title: str
    setup: TableSetup


# The form of the card game that those who speak a language are likeliest to know.
_LOCAL_PRESETS = {"ja": "shichinarabe", "hi": "badam-satti"}


def local_game(language: str) -> LocalGame | None:
    if language not in _LOCAL_PRESETS:
        return None
    rules = CardRules(preset=_LOCAL_PRESETS[language], seats=4)
    return LocalGame(
        _(rules.details.title), write_setup(rules, [*DEFAULT_SEATS, *DEFAULT_SEATS[1:] * 2])
    )


def opening() -> Opening:
    return Opening({name: _offer(game) for name, game in GAMES.items()}, MAX_BACKUP_LENGTH)


def _offer(game: AnyGame) -> GameOffer:
    table, rules = new_table(game.rules(), DEFAULT_SEATS, Random(0)), dict(game.rules.options())
    view = table.view(None if game.hides_hands else 0)._replace(id="")
    if game.hides_hands:
        seats = tuple(seat._replace(to_move=False) for seat in view.seats)
        view = view._replace(phase="bot", note=_("Shuffling…"), prompt="", seats=seats)
    span = rules.pop("seats").span
    fields = tuple(map(rule_field, rules, rules.values()))
    return GameOffer(_(game.title), view, view.setup, span, choices(game.bots), fields)
