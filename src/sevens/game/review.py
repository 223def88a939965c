"""The shape of a review, for any game."""

from typing import NamedTuple

from sevens.text.numbers import percent
from sevens.text.words import _


class OpenBoard:
    """A moment of a finished round, with nothing hidden. Each game has a dataclass of this kind."""


class Mistake(NamedTuple):
    grade: str
    better: str
    detail: str


class LessonMove(NamedTuple):
    """`role` says whether this is the move that was made, or a better one."""

    role: str
    move: str
    label: str
    figure: str
    detail: str
    good: bool


class MoveLesson(NamedTuple):
    """What a move teaches. With `moves` it is about a choice, so about the board before it."""

    title: str
    text: str
    moves: tuple[LessonMove, ...] = ()


class ReviewStep(NamedTuple):
    """The game after one move. `retry` is the turn to go back to, to play on from here.

    For a person's own move that is the turn before it, so that they can choose again.
    `forced_by` is the seat that can force a win from here, where that is known.
    """

    seat: int | None
    text: str
    chances: tuple[float, ...]
    figures: tuple[str, ...]
    retry: int | None
    board: OpenBoard
    mistake: Mistake | None = None
    lesson: MoveLesson | None = None
    second_opinion: str = ""
    forced_by: int | None = None


class Part(NamedTuple):
    label: str
    change: float
    figure: str


class ReviewSeat(NamedTuple):
    """One seat's story. `parts` add up from the starting chance to the result.

    `graph` says what this seat's chances mean, and `key_step` is the move that mattered most.
    """

    name: str
    summary: str
    graph: str
    key_step: int | None
    parts: tuple[Part, ...] = ()


class Review(NamedTuple):
    estimate: bool
    method: str
    focus: int
    seats: tuple[ReviewSeat, ...]
    steps: tuple[ReviewStep, ...]
    heading: str = ""


def figures_of(chances: tuple[float, ...], *, estimate: bool) -> tuple[str, ...]:
    """An estimate has no decimals to show, and is certain of nothing."""
    return tuple(map(roughly if estimate else percent, chances))


def roughly(chance: float) -> str:
    if not 0.02 <= chance <= 0.98:
        return _("under 2%") if chance < 0.5 else _("over 98%")
    return _("about {chance}", chance=percent(chance, 0))
