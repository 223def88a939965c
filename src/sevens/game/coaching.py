"""What a game's coach is asked, and the shapes of its answers."""

from random import Random
from typing import NamedTuple, Protocol

from sevens.game.history import History, StateT
from sevens.game.review import Review


class CoachOption(NamedTuple):
    move: str
    label: str
    figure: str
    detail: str
    good: bool


class CoachNote(NamedTuple):
    """`basis` says how far the figures can be trusted, and `second_opinion` is best play's."""

    headline: str
    reason: str
    options: tuple[CoachOption, ...] = ()
    estimate: bool = False
    second_opinion: str = ""
    basis: str = ""


class Decision(NamedTuple):
    """A choice that mattered, in win chance: how much hung on it, and how much was given up."""

    turn: int
    stake: float
    cost: float


class Coach(Protocol[StateT]):
    def hint(self, history: History[StateT], rng: Random) -> CoachNote: ...

    def decisions(self, history: History[StateT], seat: int) -> list[Decision]:
        """In the present round, with a cost only where the review marks a mistake.

        Empty at a table where they cannot be judged quickly.
        """

    def why(self, history: History[StateT], turn: int) -> CoachNote:
        """The house computer's arithmetic for the move that it made on this turn."""

    def review(self, history: History[StateT], number: int | None = None) -> Review:
        """Round `number`, from 1; by default the latest."""
