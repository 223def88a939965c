"""A guided game, as its game writes it: where it starts, and what is said at each moment."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from sevens.game.history import History
from sevens.game.options import RuleSet

LOCKED = "locked"  # in place of a move: a tap on something that the rules do not allow yet


class Words(NamedTuple):
    """One idea, and then what to do about it."""

    told: str
    asked: str = ""


class Cue(NamedTuple):
    """With nothing `told`, the last words stay up, so that a bot's turn never hurries a reader."""

    words: Words
    moves: tuple[str, ...] = ()  # the learner's moves that are played
    replies: Mapping[str, Words] = MappingProxyType({})  # and those that are only answered
    advised: tuple[str, ...] = ()
    luck: str = ""  # the event that chance chooses next
    take_back: bool = False  # the last move lost the game, and what is `asked` labels the way back


class NextGame(NamedTuple):
    title: str
    line: str
    rules: RuleSet


class Script(NamedTuple):
    """The learner has seat 0 of `start`, against the house computer."""

    start: Any
    cue: Callable[[History[Any]], Cue]
    next_games: tuple[NextGame, ...]
    fitted: Callable[[Any], Any] = lambda board: board  # the board, as the guided game shows it
