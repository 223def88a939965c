"""What the analysis board asks of a game, and the shapes of the answers."""

from random import Random
from typing import Any, Literal, NamedTuple, Protocol

from sevens.game.board import Board
from sevens.game.history import History, StateT

Unknown = tuple[int, ...]  # the seats whose hands were not given, and so are made up
Rivals = tuple[str | None, ...]  # the bot that each seat is taken to be, or None for best play


class MoveVerdict(NamedTuple):
    """What a legal move is worth. `mark` fits on a card, and `figure` is the same in words."""

    move: str
    label: str
    tone: Literal["good", "fair", "bad", "plain"]
    mark: str
    figure: str
    detail: str = ""


class Verdicts(NamedTuple):
    """Every legal move, the best first. `basis` says how far the figures can be trusted."""

    moves: tuple[MoveVerdict, ...]
    basis: str
    estimate: bool


class Analyst(Protocol[StateT]):
    def read(self, text: str) -> tuple[StateT, Unknown]:
        """The position in this text, or a refusal that says what is wrong with it."""

    def text(self, state: StateT, unknown: Unknown) -> str:
        """What `read` reads."""

    def secrets(self, state: StateT, seat: int) -> Unknown:
        """The hands that this seat could not work out."""
        return ()

    def moves(self, state: StateT, unknown: Unknown) -> tuple[str, ...]:
        """The legal moves. For an unknown hand, they are all that it might make."""

    def after(self, state: StateT, event: str, unknown: Unknown) -> StateT:
        """The state that an event leads to. It refuses one that could not happen."""

    def label(self, event: str) -> str:
        """An event as a list of moves shows it."""

    def board(self, history: History[StateT], unknown: Unknown) -> Board:
        """The board with all that is known face up."""

    def verdicts(self, state: StateT, unknown: Unknown, rivals: Rivals) -> Verdicts:
        """The mover's moves, judged by what that seat can see."""

    def to_play(self, state: StateT, unknown: Unknown, rng: Random) -> Any:
        """The library's state for a table to start from, with any unknown hands dealt."""

    def gives_away(self, line: list[StateT], unknown: Unknown, live: History[StateT]) -> bool:
        """Whether to study this line of positions is to look up that game in progress."""
