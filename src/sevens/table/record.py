"""A game as it is kept: the rules, the seats, and every move and outcome as text."""

from dataclasses import dataclass
from typing import Generic, Literal, TypeVar, get_args

from sevens.cards.rules import Rules as CardRules
from sevens.dice.rules import Rules as DiceRules
from sevens.table.seats import Seat

GameName = Literal["dice", "cards"]
Mark = Literal["hint", "take-back", "link"]
RulesT = TypeVar("RulesT", DiceRules, CardRules)

GAME_NAMES: tuple[GameName, ...] = get_args(GameName)
MARKS: tuple[Mark, ...] = get_args(Mark)
MAX_EVENTS = 20_000


@dataclass(frozen=True, slots=True)
class Record(Generic[RulesT]):
    id: str
    rules: RulesT
    seats: tuple[Seat, ...]
    events: tuple[str, ...] = ()
    # A marked game stays out of the win-loss record.
    marks: tuple[Mark, ...] = ()
    # Rolls that were taken back, as (seat, roll). That seat gets them again, in this order.
    kept_rolls: tuple[tuple[int, str], ...] = ()
    # What is special about the deal, such as "Daily deal, 2026-12-25".
    occasion: str = ""
