"""How a turn ends, given where its player stops. In floats, for when fractions are too slow."""

from dataclasses import dataclass
from functools import lru_cache

from sevens.dice.rules import Rules
from sevens.dice.solver.steps import steps


@dataclass(frozen=True, slots=True)
class Endings:
    """The chances of a turn that does not win: by points banked on a stop and on a failed roll."""

    least_stop: int
    stops: list[float]
    fails: list[float]
    wipe: float

    @property
    def mean(self) -> float:
        ways = (*enumerate(self.stops, self.least_stop), *enumerate(self.fails))
        return sum(points * chance for points, chance in ways)


@lru_cache(maxsize=8192)
def endings(rules: Rules, stops: bytes, safe_stops: bytes) -> Endings:
    """`stops[t]` is the choice on a turn score of t. Past the last, the turn has enough to win."""
    dice, size = steps(rules), len(stops)
    plain, special = [0.0] * (size + dice.most), [0.0] * (size + dice.most)
    plain[0] = 1.0
    banked, fails = [0.0] * size, [0.0] * size
    for turn, stop in enumerate(stops):
        safe = special[turn] if dice.safe else 0.0
        if safe and safe_stops[turn]:
            banked[turn], safe = safe, 0.0
        at_risk = plain[turn] + safe * dice.fail
        if stop:
            banked[turn], at_risk = banked[turn] + at_risk, 0.0
        at_risk += special[turn] if dice.forced else 0.0
        fails[turn] = at_risk * dice.fail
        if rolling := at_risk + safe:
            for points in range(dice.least, dice.most + 1):
                plain[turn + points] += rolling * dice.plain[points]
                special[turn + points] += rolling * dice.special[points]
    wipe = 0.0
    if rules.bust:
        lost = sum(fails) + sum(special[size:]) * (1 - dice.survives_forced)
        wipe = lost * dice.wipe / dice.fail
        fails = [lost - wipe]
    least = next((turn for turn, chance in enumerate(banked) if chance), size)
    return Endings(least, banked[least:], fails, wipe)
