"""Each seat's rolls so far, against the range that chance allows."""

from collections import Counter
from dataclasses import dataclass
from math import exp, lgamma, log
from typing import NamedTuple

from sevens.dice.notation import parse_roll
from sevens.dice.state import STOP, State
from sevens.game import SevensError
from sevens.game.history import History
from sevens.text.words import _, ngettext

TAIL = 0.025


@dataclass(frozen=True)
class FairCount:
    label: str
    count: int
    expected: float
    low: int
    high: int
    usual: bool


class FairSeat(NamedTuple):
    name: str
    rolls: int
    counts: tuple[FairCount, ...]


class FairReport(NamedTuple):
    verdict: str
    seats: tuple[FairSeat, ...]


def fairness(history: History[State]) -> FairReport:
    if not isinstance(history.state, State):
        raise SevensError("A card game has no dice.")
    seats = tuple(_seat(history, seat) for seat in range(len(history.players)))
    counts = [count for seat in seats if seat.rolls for count in seat.counts]
    unusual = sum(not count.usual for count in counts)
    if not counts:
        verdict = _("No dice have been rolled yet.")
    elif not unusual:
        verdict = _("Every count is inside the range that fair dice give 19 times in 20.")
    else:
        verdict = ngettext(
            "{n} count of {all} fell outside the usual range. Fair dice do that to up to 1 in 20.",
            "{n} counts of {all} fell outside the usual range. Fair dice do that to up to 1 in 20.",
            unusual,
            all=len(counts),
        )
    return FairReport(verdict, seats)


def usual_range(rolls: int, chance: float) -> tuple[int, int]:
    """The counts left when at most 2.5% is cut from each end of the binomial distribution."""
    low = 0
    below = 0.0
    for count in range(rolls + 1):
        ways = lgamma(rolls + 1) - lgamma(count + 1) - lgamma(rolls - count + 1)
        below += exp(ways + count * log(chance) + (rolls - count) * log(1 - chance))
        if below <= TAIL:
            low = count + 1
        if below >= 1 - TAIL:
            return low, count
    return low, rolls


def _seat(history: History[State], seat: int) -> FairSeat:
    outcomes = history.state.rules.outcomes
    events = (event for before, event, _after in history.steps() if before.mover == seat)
    rolls = [parse_roll(event) for event in events if event != STOP]
    ways = Counter(label for outcome in outcomes for label in _labels(outcome.faces))
    seen = Counter(label for faces in rolls for label in _labels(faces))
    counts = []
    for label in sorted(ways, key=lambda label: (len(label), label)):
        chance = ways[label] / len(outcomes)
        low, high = usual_range(len(rolls), chance)
        count = seen[label]
        counts.append(FairCount(label, count, chance * len(rolls), low, high, low <= count <= high))
    return FairSeat(history.players[seat].name, len(rolls), tuple(counts))


def _labels(faces: tuple[int, ...]) -> list[str]:
    return [str(sum(faces)), *([_("Doubles")] if faces[1:] == faces[:1] else [])]
