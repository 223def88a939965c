"""The page's review of a finished game, as the library gives it for one seat."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from sevens.game import SevensError
from sevens.game.history import History, Player
from sevens.game.ideas import MissedIdea
from sevens.game.interface import GameName
from sevens.game.position_text import analysis_link
from sevens.game.review import Review
from sevens.text.numbers import percent
from sevens.text.words import counted


class _Written(Protocol):
    def text(self) -> str: ...


StateT = TypeVar("StateT", bound=_Written)
MoveT = TypeVar("MoveT")


@dataclass(frozen=True)
class SeatMistake(Generic[StateT, MoveT]):
    """A move that gave something away. `state` is the game just before it.

    `number` counts every seat's moves from 1. `cost`, from 0 to 1, is the win chance given up, or
    in a scored card game the worth. `link` opens `state` on the analysis board.
    `idea` has the `title` of the idea that it missed, and a `text` that says how.
    """

    number: int
    state: StateT
    played: MoveT
    best: MoveT
    cost: float
    grade: str
    detail: str
    idea: MissedIdea
    link: str

    def __str__(self) -> str:
        return (
            f"Move {self.number}, {self.played}: {self.grade}, costing {percent(self.cost)}. "
            f"Best was {self.best}. {self.detail}"
        )


@dataclass(frozen=True, repr=False)
class SeatReview(Generic[StateT, MoveT]):
    """One seat's game. `chances` has its win chance at the start and after each move."""

    seat: int
    summary: str
    mistakes: tuple[SeatMistake[StateT, MoveT], ...]
    chances: tuple[float, ...]
    exact: bool
    method: str

    @property
    def costliest(self) -> SeatMistake[StateT, MoveT] | None:
        """The mistake that cost most, and of equals the last, which was never made good."""
        return max(reversed(self.mistakes), key=lambda mistake: mistake.cost, default=None)

    def __str__(self) -> str:
        lines = [self.summary, *map(str, self.mistakes)]
        return "\n".join(lines if self.exact else [*lines, "The figures are estimates."])

    def __repr__(self) -> str:
        return f"<review of seat {self.seat}: {counted(len(self.mistakes), 'mistake')}>"


def numbered_players(seats: int) -> tuple[Player, ...]:
    return tuple(Player(f"Seat {seat}", None, is_you=False) for seat in range(seats))


def require_finished(is_over: bool, has_moves: bool) -> None:
    if not is_over:
        raise SevensError("A game can be reviewed once it is over. Until then, ask for advice.")
    if not has_moves:
        raise SevensError("This game has none of its moves, so there is nothing to review.")


def for_seat(
    game: GameName,
    history: History[Any],
    review: Review,
    seat: int,
    judged: Callable[[int], tuple[StateT, MoveT, MoveT, float]],
) -> SeatReview[StateT, MoveT]:
    """The seat's side of a review.

    `judged` takes a mistake's turn, and gives its state, the move played, the best and the cost.
    """
    mistakes = []
    # Counted from the end, since a review may leave out the start of a very long game.
    for turn, step in enumerate(review.steps, history.turn - len(review.steps)):
        if step.mistake and step.seat == seat:
            state, played, best, cost = judged(turn)
            mistake = SeatMistake(
                number=turn,
                state=state,
                played=played,
                best=best,
                cost=cost,
                grade=step.mistake.grade,
                detail=step.mistake.detail,
                idea=step.mistake.idea,
                link=analysis_link(game, state.text()),
            )
            mistakes.append(mistake)
    return SeatReview(
        seat=seat,
        summary=review.seats[seat].summary,
        mistakes=tuple(mistakes),
        chances=tuple(step.chances[seat] for step in review.steps),
        exact=not review.estimate,
        method=review.method,
    )
