"""The shape of a review, for any game."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from sevens.game.board import Board
from sevens.game.ideas import MissedIdea
from sevens.text.numbers import percent, signed
from sevens.text.words import _

SLIM_CHANCE = 0.02  # an estimate gives no figure this near to 0% or 100%


class Mistake(NamedTuple):
    grade: str
    better: str
    detail: str
    idea: MissedIdea


class ComparedMove(NamedTuple):
    """One of the moves that a commentary compares. `role` says whether it was played, or better."""

    role: str
    move: str
    label: str
    figure: str
    detail: str
    good: bool


class Commentary(NamedTuple):
    """What the coach says about a move.

    If it compares `moves`, it is shown with the board from before the move, as the player saw it.
    """

    title: str
    text: str
    moves: tuple[ComparedMove, ...] = ()


class ReviewStep(NamedTuple):
    """The game after one move.

    `changes` holds the fields of the board that differ from the step before.
    `retry` is the turn to go back to, to play on from here. For a person's own move that is the
    turn before it, so that they can choose again.
    `forced_by` is the seat that can force a win from here, where that is known.
    """

    seat: int | None
    text: str
    chances: tuple[float, ...]
    figures: tuple[str, ...]
    retry: int | None
    changes: dict[str, object]
    mistake: Mistake | None = None
    commentary: Commentary | None = None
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
    bot: str | None
    summary: str
    graph: str
    key_step: int | None
    parts: tuple[Part, ...] = ()


class ListedMove(NamedTuple):
    """A move in the board's list. `node` names the position after it, which is move `number`."""

    node: int
    number: int
    seat: int
    event: str
    label: str


class Review(NamedTuple):
    """A finished round, move by move. `start` is its first board, with nothing hidden.

    The round began on the game's `first_turn`, from the `position` that is given as text. `line`
    holds the moves made from there.
    """

    estimate: bool
    method: str
    focus: int
    seats: tuple[ReviewSeat, ...]
    start: Board
    steps: tuple[ReviewStep, ...]
    heading: str = ""
    first_turn: int = 0
    position: str = ""
    line: tuple[ListedMove, ...] = ()


def changes_along(boards: Sequence[Board]) -> list[dict[str, object]]:
    """For each board, the fields that differ from the one before. A move changes few of them."""
    fields = [vars(board) for board in (boards[0], *boards)]
    return [
        {name: value for name, value in after.items() if value != before[name]}
        for before, after in pairwise(fields)
    ]


def parts_of(start: float, changes: Mapping[str, float]) -> tuple[Part, ...]:
    """A seat's chance at the start, and then each change to it under its label."""
    return (
        Part(_("Chance at the start"), start, percent(start)),
        *(Part(label, by, f"{signed(by * 100, 1, trim=False)}%") for label, by in changes.items()),
    )


def figure_of(chance: float, *, estimate: bool) -> str:
    return roughly(chance) if estimate else percent(chance)


def roughly(chance: float) -> str:
    """An estimate in words. It is rounded, and never reads as 0% or 100%."""
    if not SLIM_CHANCE <= chance <= 1 - SLIM_CHANCE:
        return _("under 2%") if chance < 0.5 else _("over 98%")
    return _("about {chance}", chance=percent(chance, 0))


def briefly(chance: float) -> str:
    """What `roughly` says, short enough for a card."""
    if chance < SLIM_CHANCE:
        return f"<{percent(SLIM_CHANCE, 0)}"
    return f">{percent(1 - SLIM_CHANCE, 0)}" if chance > 1 - SLIM_CHANCE else percent(chance, 0)
