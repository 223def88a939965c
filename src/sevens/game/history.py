"""A game so far, as a game's boards, words and coach read it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property
from typing import Generic, NamedTuple, Protocol, TypeVar
from unicodedata import bidirectional

from sevens.text.words import _

DEAL, POSITION = "deal ", "position "  # how the events that are nobody's move begin


class Player(NamedTuple):
    """`is_you`: the reader. On a shared device, that is a lone person who gave no name."""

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


class Step(NamedTuple, Generic[StateT]):
    before: StateT
    event: str
    after: StateT


class History(ABC, Generic[StateT]):
    """`states[n]` follows the first n events. A round is a deal, or a whole game of dice."""

    states: tuple[StateT, ...]

    @property
    @abstractmethod
    def events(self) -> tuple[str, ...]: ...

    @property
    @abstractmethod
    def players(self) -> tuple[Player, ...]: ...

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.bot is None)

    @property
    def state(self) -> StateT:
        return self.states[-1]

    @property
    def turn(self) -> int:
        return len(self.events)

    @cached_property
    def round_starts(self) -> list[int]:
        """The turn on which each round's first move is made."""
        events = enumerate(self.events, 1)
        return [turn for turn, event in events if event.startswith((DEAL, POSITION))] or [0]

    def step(self, turn: int) -> Step[StateT]:
        return Step(self.states[turn], self.events[turn], self.states[turn + 1])

    def steps(self) -> Iterator[Step[StateT]]:
        """The moves of the present round."""
        return map(self.step, range(self.round_starts[-1], self.turn))
