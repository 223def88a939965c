"""Each seat's rolls so far, against the range that chance allows."""

from collections import Counter
from dataclasses import dataclass
from math import exp, lgamma, log

from sevens.dice.game import DiceTable, faces_of
from sevens.dice.state import STOP
from sevens.text.words import counted

TAIL = 0.025


@dataclass(frozen=True)
class FairCount:
    label: str
    count: int
    expected: float
    low: int
    high: int
    usual: bool


@dataclass(frozen=True)
class FairSeat:
    name: str
    rolls: int
    counts: tuple[FairCount, ...]


@dataclass(frozen=True)
class FairReport:
    verdict: str
    seats: tuple[FairSeat, ...]


def fairness(table: DiceTable) -> FairReport:
    seats = tuple(_seat(table, seat) for seat in range(table.record.rules.seats))
    counts = [count for seat in seats if seat.rolls for count in seat.counts]
    unusual = sum(not count.usual for count in counts)
    if not counts:
        verdict = "No dice have been rolled yet."
    elif not unusual:
        verdict = "Every count is inside the range that fair dice give 19 times in 20."
    else:
        verdict = (
            f"{counted(unusual, 'count')} of {len(counts)} fell outside the usual range. "
            "Fair dice do that to as many as 1 count in 20."
        )
    return FairReport(verdict, seats)


def usual_range(rolls: int, chance: float) -> tuple[int, int]:
    """The counts left when at most 2.5% is cut from each end of the binomial distribution."""
    low, below = 0, 0.0
    for count in range(rolls + 1):
        ways = lgamma(rolls + 1) - lgamma(count + 1) - lgamma(rolls - count + 1)
        below += exp(ways + count * log(chance) + (rolls - count) * log(1 - chance))
        if below <= TAIL:
            low = count + 1
        if below >= 1 - TAIL:
            return low, count
    return low, rolls


def _seat(table: DiceTable, seat: int) -> FairSeat:
    outcomes = table.record.rules.outcomes
    rolls = [
        faces_of(step.event)
        for step in table.steps()
        if step.before.mover == seat and step.event != STOP
    ]
    ways = Counter(label for outcome in outcomes for label in _labels(outcome.faces))
    seen = Counter(label for faces in rolls for label in _labels(faces))
    counts = []
    for label in sorted(ways, key=lambda label: (len(label), label)):
        chance = ways[label] / len(outcomes)
        low, high = usual_range(len(rolls), chance)
        count = seen[label]
        counts.append(FairCount(label, count, chance * len(rolls), low, high, low <= count <= high))
    return FairSeat(table.names[seat], len(rolls), tuple(counts))


def _labels(faces: tuple[int, ...]) -> list[str]:
    return [str(sum(faces)), *(["Doubles"] if faces[1:] == faces[:1] else [])]
