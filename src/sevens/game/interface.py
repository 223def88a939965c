"""What a game offers to a table. Nothing above this needs to know which game it is running."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple

from sevens.game.history import History, StateT
from sevens.game.options import Choice, RulesT

if TYPE_CHECKING:
    from sevens.game.coaching import Coach

GameName = Literal["dice", "cards"]


class Board:
    """What one seat sees of a game, ready to draw. Each game has a dataclass of this kind."""


class Ending(NamedTuple):
    headline: str
    detail: str
    winners: tuple[int, ...]


class Game(ABC, Generic[RulesT, StateT]):
    """A move is what a player asks for, such as `roll`. An event is what came of it: `5-3`."""

    name: GameName
    title: str
    rules: type[RulesT]
    bots: Mapping[str, Choice]  # those on the menu
    best_title: str
    hides_hands: bool

    @abstractmethod
    def start(self, rules: RulesT, number: int) -> StateT:
        """The state before any event. `number` rounds were played at this table before."""

    @abstractmethod
    def after(self, state: StateT, event: str) -> StateT: ...

    @abstractmethod
    def position(self, state: Any) -> str:
        """The event that sets out this state of the library's, in place of the usual start."""

    def deal(self, state: StateT, rng: Random, winner: int | None = None) -> str | None:
        """The event that begins a round, if the game has one. Best play wins it for `winner`."""
        return None

    @abstractmethod
    def event_for(self, state: StateT, move: str, rng: Random) -> str:
        """Settles any chance in the move."""

    def is_luck(self, event: str) -> bool:
        """Whether chance chose this event, so that taking it back must not buy another."""
        return False

    def awaits_move(self, state: StateT) -> bool:
        """False between rounds, and at the end."""
        return not state.is_over

    @abstractmethod
    def winners(self, state: StateT) -> tuple[int, ...]: ...

    @abstractmethod
    def bot(self, name: str, rng: Random | None = None) -> object:
        """The built-in bot of this name, or a refusal that lists them."""

    @abstractmethod
    def bot_move(self, state: StateT, name: str, rng: Random) -> str: ...

    @abstractmethod
    def pause(self, state: StateT) -> float:
        """Seconds before a bot's next move, at the normal pace."""

    @abstractmethod
    def feats(self, history: History[StateT], seat: int) -> list[int]:
        """What this seat has done that could be a personal best."""

    @abstractmethod
    def best_of(self, rules: RulesT, feats: list[int]) -> int | None: ...

    @abstractmethod
    def board(self, history: History[StateT], seat: int | None) -> Board:
        """Holds nothing that `seat` may not see. A spectator is no seat."""

    @abstractmethod
    def news(self, history: History[StateT]) -> str:
        """What has just happened."""

    @abstractmethod
    def ending(self, history: History[StateT]) -> Ending:
        """How the round ended."""

    @abstractmethod
    def coach(self) -> "Coach[StateT]":
        """Loaded when first asked for, so that a table starts without it."""
