"""All that can be done at a table. The worker, a room and the terminal do it through `apply`."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from sevens.game.coaching import CoachNote
from sevens.game.commands import Command
from sevens.table.seats import Seat
from sevens.table.starting import rematch
from sevens.table.table import Table


@dataclass(frozen=True)
class Move(Command, tag="move"):
    """A person's move. `turn` is the one that they were shown, so that a stale tap is refused."""

    seat: int
    turn: int
    move: str


@dataclass(frozen=True)
class BotMove(Command, tag="bot-move"):
    """One move by the bot whose turn it is. One that thinks elsewhere says what it has `chosen`."""

    chosen: str = ""


@dataclass(frozen=True)
class NextDeal(Command, tag="next-deal"):
    """Deals again, between the deals of a match."""


@dataclass(frozen=True)
class TakeBack(Command, tag="take-back"):
    """Undoes the latest move by a person, and all that followed it."""


@dataclass(frozen=True)
class Rewind(Command, tag="rewind"):
    """Goes back to how things stood after `turn` events."""

    turn: int


@dataclass(frozen=True)
class Hint(Command, tag="hint"):
    """Asks the coach on behalf of the person to move."""


@dataclass(frozen=True)
class Aid(Command, tag="aid"):
    """Switches the coach's marks on the cards on or off. Either way the game has had help."""

    on: bool


@dataclass(frozen=True)
class Why(Command, tag="why"):
    """Asks for the house computer's arithmetic for its last move."""


@dataclass(frozen=True)
class Rematch(Command, tag="rematch"):
    """Starts another game by the same rules, with the same seats unless others are given."""

    seats: tuple[Seat, ...] = ()


TableCommand = Move | BotMove | NextDeal | TakeBack | Rewind | Hint | Aid | Why | Rematch


class Chance(NamedTuple):
    """Where a command's luck comes from.

    A roll is the one `thrown` elsewhere, such as `5-3` on real dice. Without that it is the next
    in the table's own list, which holds a daily's rolls and those taken back. All else is `rng`'s.
    """

    rng: Random
    thrown: str = ""


class Applied(NamedTuple):
    """The table after a command, and what the coach said if it was asked."""

    table: Table
    note: CoachNote | None = None


def apply(table: Table, command: TableCommand, chance: Chance) -> Applied:
    """Carries out a command, or raises a `SevensError` that says why it cannot be done."""
    match command:
        case Move(seat, turn, move):
            return Applied(table.play(seat, move, turn, chance.rng, chance.thrown))
        case BotMove(chosen):
            return Applied(table.advance(chance.rng, chance.thrown, chosen))
        case NextDeal():
            return Applied(table.next_deal(chance.rng))
        case TakeBack():
            return Applied(table.take_back())
        case Rewind(turn):
            return Applied(table.rewind(turn))
        case Hint():
            return Applied(*table.hint(table.state.mover))
        case Aid(on):
            return Applied(table.aided(on))
        case Why():
            return Applied(*table.why())
        case Rematch(seats):
            return Applied(rematch(table, chance.rng, seats))
