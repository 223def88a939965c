"""What a game offers to a table. Nothing above this needs to know which game it is running."""

from collections.abc import Mapping
from datetime import date
from random import Random
from typing import Any, Literal, NamedTuple, Protocol

from sevens.game.coaching import Coach
from sevens.game.history import History, StateT
from sevens.game.options import Choice, RuleSet, RulesT

GameName = Literal["dice", "cards"]


class Board:
    """What one seat sees of a game, ready to draw. Each game has a dataclass of this kind."""


class Ending(NamedTuple):
    headline: str
    detail: str
    winners: tuple[int, ...]


class Daily(NamedTuple):
    """A day's game, the same for everyone. `rolls` are those that each seat will get, in order."""

    rules: RuleSet
    opponent: str
    events: tuple[str, ...] = ()
    rolls: tuple[tuple[int, str], ...] = ()


class Forced(NamedTuple):
    """A move that could be made for a person. It `ends` if no decision is left in the round."""

    move: str
    passes: bool
    ends: bool


class Remarks(NamedTuple):
    """What a bot may say when it has won, and when it has lost."""

    won: tuple[str, ...]
    lost: tuple[str, ...]


class Game(Protocol[RulesT, StateT]):
    """A move is what a player asks for, such as `roll`. An event is what came of it: `5-3`."""

    name: GameName
    title: str
    rules: type[RulesT]
    bots: Mapping[str, Choice]  # those on the menu
    remarks: Mapping[str, Remarks]
    best_title: str
    daily_title: str
    hides_hands: bool

    def start(self, rules: RulesT, number: int) -> StateT:
        """The state before any event. `number` rounds were played at this table before."""

    def after(self, state: StateT, event: str) -> StateT: ...

    def position(self, state: Any) -> str:
        """The event that sets out this state of the library's, in place of the usual start."""

    def deal(self, state: StateT, rng: Random, winner: int | None = None) -> str | None:
        """The event that begins a round, if the game has one. Best play wins it for `winner`."""
        return None

    def daily(self, day: date) -> Daily:
        """The person is in seat 0."""

    def event_for(self, state: StateT, move: str, rng: Random) -> str:
        """Settles any chance in the move."""

    def is_luck(self, event: str) -> bool:
        """Whether chance chose this event, so that taking it back must not buy another."""
        return False

    def awaits_move(self, state: StateT) -> bool:
        """False between rounds, and at the end."""
        return not state.is_over

    def forced(self, state: StateT) -> Forced | None:
        """The mover's move, if there is nothing to decide. It rests on nothing hidden from them."""

    def winners(self, state: StateT) -> tuple[int, ...]: ...

    def bot(self, name: str, rng: Random | None = None) -> object:
        """The built-in bot of this name, or a refusal that lists them."""

    def ladder(self, rules: RulesT) -> tuple[str, ...]:
        """The bots to climb, weakest first. Of those that play alike here, it names one."""

    def bot_move(self, state: StateT, name: str, rng: Random) -> str: ...

    def pause(self, state: StateT) -> float:
        """Seconds before a bot's next move, at the normal pace."""

    def feats(self, history: History[StateT], seat: int) -> list[int]:
        """What this seat has done that could be a personal best."""

    def best_of(self, rules: RulesT, feats: list[int]) -> int | None: ...

    def board(self, history: History[StateT], seat: int | None) -> Board:
        """Holds nothing that `seat` may not see. A spectator is no seat."""

    def news(self, history: History[StateT]) -> str:
        """What has just happened."""

    def ending(self, history: History[StateT]) -> Ending:
        """How the round ended."""

    def coach(self) -> Coach[StateT]:
        """Loaded when first asked for, so that a table starts without it."""
