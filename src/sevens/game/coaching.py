"""The shape of a review, for both games."""

from dataclasses import dataclass

from sevens.cards.board import CardLayout
from sevens.dice.board import DiceRoll


@dataclass(frozen=True)
class ReviewMistake:
    grade: str
    better: str
    detail: str


@dataclass(frozen=True)
class ReviewDice:
    scores: tuple[int, ...]
    turn_score: int
    roll: DiceRoll | None


@dataclass(frozen=True)
class ReviewCards:
    layout: CardLayout
    hands: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class ReviewStep:
    """The game after one move. `retry` is the turn to go back to, to play on from here.

    For a person's own move that is the turn before it, so that they can choose again.
    """

    seat: int | None
    text: str
    chances: tuple[float, ...]
    retry: int | None
    mistake: ReviewMistake | None = None
    dice: ReviewDice | None = None
    cards: ReviewCards | None = None


@dataclass(frozen=True)
class ReviewPart:
    label: str
    change: float


@dataclass(frozen=True)
class ReviewSeat:
    """One seat's story. `parts` add up from the starting chance to the result."""

    name: str
    summary: str
    key_step: int | None
    parts: tuple[ReviewPart, ...] = ()


@dataclass(frozen=True)
class Review:
    estimate: bool
    method: str
    focus: int
    seats: tuple[ReviewSeat, ...]
    steps: tuple[ReviewStep, ...]
    heading: str = ""
