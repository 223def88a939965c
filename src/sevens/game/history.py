"""A game so far, as a game's boards, words and coach read it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, cast
from unicodedata import bidirectional

from sevens.text.words import _

# How the events that are nobody's move begin.
DEAL = "deal "
POSITION = "position "


class Player(NamedTuple):
    """Whoever has a seat, as the game's sentences name them.

    `is_you` marks the reader. On a shared device, that is a lone person who gave no name.
    """

    name: str
    bot: str | None
    is_you: bool

    def __str__(self) -> str:
        """Isolates a right-to-left name, which would otherwise pull nearby numbers round it."""
        if any(bidirectional(letter) in ("R", "AL") for letter in self.name):
            return f"\u2068{self.name}\u2069"
        return self.name

    def wins(self) -> str:
        return _("You win") if self.is_you else _("{name} wins", name=self)


class Moment(Protocol):
    @property
    def mover(self) -> int: ...

    @property
    def is_over(self) -> bool: ...


StateT = TypeVar("StateT", bound=Moment)
T = TypeVar("T")
# For each function given to `History.fold`: how many events it has seen, and what they came to.
Folds = dict[object, tuple[int, Any]]


class Step(NamedTuple, Generic[StateT]):
    before: StateT
    event: str
    after: StateT


class History(ABC, Generic[StateT]):
    """A game's events, and its states: `states[n]` follows the first n events.

    A round is a deal, or a whole game of dice.
    """

    states: Sequence[StateT]
    folds: Folds

    @property
    @abstractmethod
    def events(self) -> Sequence[str]: ...

    @property
    @abstractmethod
    def players(self) -> tuple[Player, ...]: ...

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.bot is None)

    @cached_property
    def state(self) -> StateT:
        return self.states[-1]

    @cached_property
    def turn(self) -> int:
        return len(self.events)

    @cached_property
    def round_starts(self) -> tuple[int, ...]:
        """The turn on which each round's first move is made."""
        return self.fold(_with_round_start, ()) or (0,)

    def fold(self, add: "Callable[[T, History[StateT], int], T]", start: T) -> T:
        """A running total over the whole game: `add(total, history, turn)` for each event.

        The total is remembered and handed on with each move, so `add` sees an event only once.
        It must therefore look no further than that event, and leave the old total as it is.
        """
        seen, total = self.folds.get(add, (0, start))
        for turn in range(seen, self.turn):
            total = add(total, self, turn)
        self.folds[add] = (self.turn, total)
        return cast(T, total)

    def step(self, turn: int) -> Step[StateT]:
        return Step(self.states[turn], self.events[turn], self.states[turn + 1])

    def steps(self, since: int = 0) -> Iterator[Step[StateT]]:
        """The moves of the present round, or those of them that were made `since` some turn."""
        return map(self.step, range(max(since, self.round_starts[-1]), self.turn))


class Played(History[StateT]):
    """A game that is at no table. Given `people`, a review judges only those seats."""

    def __init__(
        self,
        events: Sequence[str],
        states: Sequence[StateT],
        players: tuple[Player, ...],
        people: tuple[int, ...] = (),
    ) -> None:
        self._events = events
        self._players = players
        self._people = people
        self.states = states
        self.folds = {}

    @property
    def events(self) -> Sequence[str]:
        return self._events

    @property
    def players(self) -> tuple[Player, ...]:
        return self._players

    @property
    def people(self) -> tuple[int, ...]:
        return self._people or super().people


def _with_round_start(starts: tuple[int, ...], history: History[Any], turn: int) -> tuple[int, ...]:
    return (*starts, turn + 1) if history.events[turn].startswith((DEAL, POSITION)) else starts
