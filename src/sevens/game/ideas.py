"""The idea that a mistake missed, for any game."""

from collections.abc import Mapping
from typing import NamedTuple

from sevens.text.words import _

READING = "reading"  # stands for no idea: only working the game out tells the two moves apart


class MissedIdea(NamedTuple):
    """`id` is its name, and `text` says how the idea tells the better move from the one played.

    `lesson` is what follows `#/course/`. It is empty where only reading ahead would have helped.
    """

    id: str
    title: str
    text: str
    lesson: str


def missed(game: str, titles: Mapping[str, str], name: str, text: str) -> MissedIdea:
    """The idea of this name, which `text` explains. `READING` brings its own words."""
    if name == READING:
        text = _("No rule of thumb picks the better move here. Only reading ahead does.")
        return MissedIdea(name, _("Reading ahead"), text, "")
    return MissedIdea(name, _(titles[name]), text, lesson_on(game, name))


def lesson_on(game: str, idea: str) -> str:
    return f"{game}/{idea}"
