"""All that can be entered on a sheet."""

from dataclasses import dataclass
from typing import Literal

from sevens.game.commands import Command


@dataclass(frozen=True)
class Face(Command, tag="face"):
    """One die, as it fell. The last die of a roll enters the roll."""

    face: int


@dataclass(frozen=True)
class Stop(Command, tag="stop"):
    """The player whose turn it is banks."""


@dataclass(frozen=True)
class Undo(Command, tag="undo"):
    """Takes back the latest die, roll or stop."""


@dataclass(frozen=True)
class Correct(Command, tag="correct"):
    """Puts these rolls or stops in the place of one entry, which is counted from 0.

    If that changes other entries too, it waits until the keeper is `sure`.
    """

    entry: int
    events: tuple[str, ...]
    sure: bool = False


@dataclass(frozen=True)
class TapCard(Command, tag="card"):
    """Puts a card in a hand, or takes it out again."""

    seat: int
    card: str


@dataclass(frozen=True)
class TypeIn(Command, tag="type"):
    """A hand's total or its passes, as typed so far."""

    seat: int
    field: Literal["total", "passes"]
    text: str


@dataclass(frozen=True)
class Place(Command, tag="place"):
    """Gives a seat the next place in the finishing order, or takes its place away."""

    seat: int


@dataclass(frozen=True)
class EnterDeal(Command, tag="enter"):
    """Scores the deal that is being entered or corrected."""


@dataclass(frozen=True)
class Reopen(Command, tag="reopen"):
    """Starts to correct a deal, which is counted from 0. With none, it gives the correction up."""

    deal: int | None


@dataclass(frozen=True)
class RemoveDeal(Command, tag="remove"):
    """Strikes out the deal that is being corrected."""


DiceCommand = Face | Stop | Undo | Correct
CardCommand = TapCard | TypeIn | Place | EnterDeal | Reopen | RemoveDeal
SheetCommand = DiceCommand | CardCommand
