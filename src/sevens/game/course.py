"""A lesson of the course, as its game writes it: one idea, and a few positions that turn on it."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from sevens.game.options import RuleSet


class Problem(NamedTuple):
    """After `events`, the learner in seat 0 makes a move, or else picks one of the `answers`."""

    rules: RuleSet
    events: tuple[str, ...]
    asked: str
    right: str
    why: Mapping[str, str]  # for each move or answer
    answers: Mapping[str, str] = MappingProxyType({})  # the label of each
    rivals: tuple[str, ...] = ()  # their names, where there are several
    marks: Mapping[str, str] = MappingProxyType({})  # what each move counts, to show on it
    revealed: Callable[[Any], Any] = lambda board: board  # the board with the idea pointed out


class Lesson(NamedTuple):
    """`idea` is told over the first problem, `line` over the rest, and `holds` at the end."""

    slug: str
    title: str
    line: str
    idea: str
    holds: str
    problems: tuple[Problem, ...]
    opponent: str | None = None  # the bot that plays by this idea
