"""The lab's routes."""

from typing import TypedDict

from sevens.dice.rules import Doubles, Game, Rules

__all__ = ["describe"]


class LabRules(TypedDict):
    game: Game
    target: int
    bust: bool
    gift: bool
    doubles: Doubles


def describe(rules: LabRules) -> str:
    return str(Rules(**rules))
