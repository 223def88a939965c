"""A game as it is kept: the rules, the seats, and every move and outcome as text."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from sevens.game.options import RuleSet
from sevens.table.seats import Seat
from sevens.text.words import N_

Mark = Literal["hint", "take-back", "link", "replay", "position"]
Occasion = Literal["shuffled", "winnable", "daily"]

MARKS: dict[Mark, str] = {
    "hint": N_("hints"),
    "take-back": N_("take-backs"),
    "link": N_("from a link"),
    "replay": N_("a deal played before"),
    "position": N_("a set position"),
}
OCCASIONS: tuple[Occasion, ...] = ("shuffled", "winnable", "daily")
MAX_EVENTS = 20_000
FIRST_DAILY = date(2026, 1, 1)


@dataclass(frozen=True, slots=True)
class Record:
    id: str
    rules: RuleSet
    seats: tuple[Seat, ...]
    events: tuple[str, ...] = ()
    # A marked game stays out of the results.
    marks: tuple[Mark, ...] = ()
    # Rolls that were taken back, or a daily's, as (seat, roll). That seat gets them in this order.
    kept_rolls: tuple[tuple[int, str], ...] = ()
    occasion: Occasion = "shuffled"
    day: date | None = None  # of a daily
    rotation: int = 0  # how many seats the deal has moved on in the games before this one


def daily_number(day: date) -> int:
    return max(0, (day - FIRST_DAILY).days + 1)
