"""The middle layer: runs a game of either kind from its record, for any front end."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from sevens.game import IllegalMoveError, NotationError, SevensError
from sevens.table.record import MAX_EVENTS, GameName, Mark, Record, RulesT
from sevens.table.seats import display_names, in_sentence
from sevens.text.words import quoted


class Moment(Protocol):
    @property
    def mover(self) -> int: ...

    @property
    def is_over(self) -> bool: ...


MomentT = TypeVar("MomentT", bound=Moment)


class Step(NamedTuple, Generic[MomentT]):
    before: MomentT
    event: str
    after: MomentT


@dataclass(frozen=True)
class Table(ABC, Generic[RulesT, MomentT]):
    """Immutable: every change returns a new table. `states[n]` follows the first n events."""

    game: ClassVar[GameName]
    record: Record[RulesT]
    states: tuple[MomentT, ...]

    @classmethod
    def replay(cls, record: Record[RulesT]) -> Self:
        states = [cls._start(record.rules)]
        for number, event in enumerate(record.events, 1):
            try:
                states.append(cls._after(states[-1], event))
            except SevensError as error:
                raise NotationError(f"Move {number}, {quoted(event)}: {error}") from None
        return cls(record, tuple(states))

    @property
    def state(self) -> MomentT:
        return self.states[-1]

    @property
    def turn(self) -> int:
        return len(self.record.events)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(map(in_sentence, display_names(self.record.seats)))

    @cached_property
    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.record.seats) if seat.bot is None)

    @property
    def bot_to_move(self) -> str | None:
        return self.record.seats[self.state.mover].bot if self.awaits_move else None

    @property
    def person_to_move(self) -> bool:
        return self.awaits_move and self.state.mover in self.people

    @property
    def awaits_move(self) -> bool:
        return not self.state.is_over

    def step(self, number: int) -> Step[MomentT]:
        return Step(self.states[number], self.record.events[number], self.states[number + 1])

    def steps(self) -> Iterator[Step[MomentT]]:
        return map(self.step, range(self.turn))

    def play(self, move: str, rng: Random) -> Self:
        """The table after a person's move, given as text."""
        self.require_person_to_move()
        return self._moved(move, rng)

    def advance(self, rng: Random) -> Self:
        """The table after one move by the bot whose turn it is."""
        if self.bot_to_move is None:
            raise IllegalMoveError("It is not a computer’s turn.")
        return self._moved(self._bot_move(self.bot_to_move, rng), rng)

    def require_person_to_move(self) -> None:
        if self.bot_to_move:
            raise IllegalMoveError(f"Wait: it is {self.names[self.state.mover]}’s turn.")
        if not self.awaits_move:
            raise IllegalMoveError(f"The {'game' if self.state.is_over else 'deal'} is over.")

    def marked(self, mark: Mark) -> Self:
        if mark in self.record.marks:
            return self
        return replace(self, record=replace(self.record, marks=(*self.record.marks, mark)))

    def with_id(self, game_id: str) -> Self:
        return replace(self, record=replace(self.record, id=game_id))

    def last_move_by(self, seats: tuple[int, ...]) -> int | None:
        """The number of the latest event that one of these seats made in the current round."""
        numbers = range(self.turn - 1, self.round_start - 1, -1)
        return next((number for number in numbers if self.states[number].mover in seats), None)

    def take_back(self) -> Self:
        number = self.last_move_by(self.people)
        if number is None:
            raise IllegalMoveError("There is no move to take back.")
        return self.rewind(number)

    def rewind(self, turn: int) -> Self:
        """The table as it stood after `turn` events, marked as taken back."""
        if not self.first_turn <= turn < self.turn:
            raise IllegalMoveError(f"This game cannot go back to move {turn}.")
        record = replace(self.record, events=self.record.events[:turn])
        return replace(self, record=record, states=self.states[: turn + 1]).marked("take-back")

    def _with(self, event: str) -> Self:
        if self.turn >= MAX_EVENTS:
            raise IllegalMoveError(f"A game is limited to {MAX_EVENTS:,} moves. Start a new one.")
        after = self._after(self.state, event)
        record = replace(self.record, events=(*self.record.events, event))
        return replace(self, record=record, states=(*self.states, after))

    @property
    def first_turn(self) -> int:
        """How many events come before anyone moves."""
        return 0

    @property
    def round_start(self) -> int:
        """The turn that take-backs stop at."""
        return 0

    @property
    @abstractmethod
    def winners(self) -> tuple[int, ...]: ...

    @property
    @abstractmethod
    def pause(self) -> float:
        """Seconds before a bot's next move, at the normal pace."""

    @staticmethod
    @abstractmethod
    def _start(rules: RulesT) -> MomentT: ...

    @staticmethod
    @abstractmethod
    def _after(state: MomentT, event: str) -> MomentT: ...

    @abstractmethod
    def _moved(self, move: str, rng: Random) -> Self:
        """Settles any chance in the move, and records what happened."""

    @abstractmethod
    def _bot_move(self, bot: str, rng: Random) -> str: ...


AnyTable = Table[Any, Any]
