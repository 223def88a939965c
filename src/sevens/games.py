"""The games that a table can run."""

from typing import TYPE_CHECKING, Any

from sevens.cards.game import CardGame
from sevens.dice.game import DiceGame
from sevens.game.checks import require_choice
from sevens.game.interface import Game, GameName
from sevens.game.options import RuleSet
from sevens.text.words import N_

if TYPE_CHECKING:
    from sevens.game.puzzles import Puzzler

AnyGame = Game[Any, Any]
GAMES: dict[GameName, AnyGame] = {game.name: game for game in (DiceGame(), CardGame())}


def game_named(name: str) -> AnyGame:
    return GAMES[require_choice(N_("The game"), name, list(GAMES))]


def game_of(rules: RuleSet) -> AnyGame:
    return next(game for game in GAMES.values() if isinstance(rules, game.rules))


def puzzler_of(name: GameName) -> "Puzzler[Any]":
    """Loaded when first asked for, so that a table starts without the puzzles."""
    from sevens.cards.puzzles.puzzler import CardPuzzler
    from sevens.dice.puzzles.puzzler import DicePuzzler

    return DicePuzzler() if name == "dice" else CardPuzzler()
