"""A game as it is kept: the rules, the seats, and every move and outcome as text."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal

from sevens.game.options import RuleSet
from sevens.table.seats import Seat
from sevens.text.words import N_

Mark = Literal["hint", "aid", "take-back", "link", "replay", "position"]
Occasion = Literal["shuffled", "winnable", "daily"]

MARKS: dict[Mark, str] = {
    "hint": N_("hints"),
    "aid": N_("blocks marked"),
    "take-back": N_("take-backs"),
    "link": N_("from a link"),
    "replay": N_("a deal played before"),
    "position": N_("a set position"),
}
OCCASIONS: tuple[Occasion, ...] = ("shuffled", "winnable", "daily")
# Two-Dice Pig to 1,000 sets this. `benchmarks/game_length.py` measures how long that runs.
MAX_EVENTS = 250_000
FIRST_DAILY = date(2026, 1, 1)


@dataclass(frozen=True, slots=True)
class Save:
    id: str
    rules: RuleSet
    seats: tuple[Seat, ...]
    events: Sequence[str] = ()
    # A marked game stays out of the results.
    marks: tuple[Mark, ...] = ()
    # Rolls that were taken back, or a daily's, as (seat, roll). That seat gets them in this order.
    kept_rolls: tuple[tuple[int, str], ...] = ()
    occasion: Occasion = "shuffled"
    day: date | None = None  # of a daily
    rotation: int = 0  # how many seats the deal, or the first roll, has moved on in rematches


def daily_number(day: date) -> int:
    return max(0, (day - FIRST_DAILY).days + 1)
