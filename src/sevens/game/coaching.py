"""What a game's coach is asked, and the shapes of its answers."""

from collections.abc import Mapping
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
    """What the coach says when it is asked.

    A hint has a `line` of why, short enough for the table. The rest is there on request: `basis`
    says how far the figures can be trusted, and `second_opinion` is best play's, if that differs.
    """

    headline: str
    reason: str
    options: tuple[CoachOption, ...] = ()
    estimate: bool = False
    second_opinion: str = ""
    basis: str = ""
    line: str = ""


class Decision(NamedTuple):
    """A choice that mattered, in win chance: how much hung on it, and how much was given up.

    If it had a cost, `idea` is the name of the idea that it missed. `stake` is 0 at a table where
    the coach studies only the suspect choices, since those alone would not give a fair accuracy.
    """

    turn: int
    stake: float
    cost: float
    idea: str = ""


class Coach(Protocol[StateT]):
    ideas: Mapping[str, str]  # by name, the title of each idea that a mistake can miss

    def hint(self, history: History[StateT]) -> CoachNote: ...

    def decisions(self, history: History[StateT], seat: int) -> list[Decision]:
        """The seat's choices in the present round. Those that the review marks have a cost."""

    def why(self, history: History[StateT], turn: int) -> CoachNote:
        """The house computer's arithmetic for the move that it made on this turn."""

    def review(self, history: History[StateT], number: int | None = None) -> Review:
        """Round `number`, from 1; by default the latest."""
