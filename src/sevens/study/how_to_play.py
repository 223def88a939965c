"""The rules in force, in plain words: for the page's tables and guides, and for any other host."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from sevens.cards.guide import how_to_play as cards
from sevens.dice.guide import how_to_play as dice
from sevens.game.interface import GameName
from sevens.game.options import RuleSet
from sevens.games import game_of

_LINES: dict[GameName, Callable[[Any], Iterable[str]]] = {"dice": dice.lines, "cards": cards.lines}


class HowToPlay(NamedTuple):
    title: str
    lines: tuple[str, ...]


def how_to_play(rules: RuleSet) -> HowToPlay:
    return HowToPlay(str(rules), tuple(_LINES[game_of(rules).name](rules)))
