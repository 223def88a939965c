"""The worth of rolling and of stopping all through one turn, from start-of-turn chances."""

import sys
from collections.abc import Sequence
from math import exp
from operator import mul

from sevens.dice.rules import Rules
from sevens.dice.solver.estimate import against_all, combined
from sevens.dice.solver.lookup import Lookup
from sevens.dice.solver.steps import rolling_is_free, steps

if sys.version_info >= (3, 12):
    from math import sumprod
else:

    def sumprod(left: Sequence[float], right: Sequence[float], /) -> float:
        total: float = sum(map(mul, left, right))
        return total


class Turn:
    """One backward pass over a turn. `rivals` are the others' needs, the next to play first.

    Lists run over the points still needed after banking. For a favourite they hold the win
    chance less one, so that a tiny risk of losing is not rounded away.
    """

    def __init__(self, rules: Rules, lookup: Lookup, need: int, rivals: tuple[int, ...]) -> None:
        self._rules = rules
        self._steps = steps(rules)
        self._lookup = lookup
        self._need = need
        rivals_odds = against_all(rules, lookup, rivals, need)
        self._base = 1.0 if rivals_odds[-1] < 0 else 0.0
        self._won = 1 - self._base
        self._stop = self._values(rivals_odds)
        self._fail = self._after_failing(rivals)
        self._roll = self._roll_back()

    def chances(self, turn_score: int, safe: bool = False) -> tuple[float, float]:
        """The win chance on rolling, and on stopping."""
        left = max(0, self._need - turn_score)
        roll = self._roll[left]
        stop = self._stop[left]
        if safe:
            roll += self._steps.fail * (max(roll, stop) - self._fail[left])
        return min(1.0, max(0.0, self._base + roll)), self._base + stop

    def should_stop(self, turn_score: int, safe: bool = False) -> bool:
        left = self._need - turn_score
        if left <= 0:
            return True
        if safe or rolling_is_free(self._rules):
            return False
        return self._stop[left] > self._roll[left]

    def _values(self, rivals_odds: Sequence[float]) -> list[float]:
        if self._base:
            return [self._won, *[-1 / (1 + exp(-odds)) for odds in rivals_odds]]
        return [self._won, *[1 / (1 + exp(odds)) for odds in rivals_odds]]

    def _after_failing(self, rivals: tuple[int, ...]) -> list[float]:
        rules = self._rules
        need = self._need
        gifted = (rivals[0] - rules.gift_points, *rivals[1:])
        if gifted[0] <= 0:
            banked = [self._won] + [-self._base] * need
        elif rules.gift:
            banked = self._values(against_all(rules, self._lookup, gifted, need))
        else:
            banked = self._stop
        if not rules.bust:
            return banked
        lost = banked[need]
        if self._steps.wipe:
            odds = [self._lookup.row(rival)[rules.target - 1] for rival in rivals]
            _, wiped = self._values([combined(rules, odds, rules.target, min(rivals))])
            lost += (wiped - lost) * self._steps.wipe / self._steps.fail
        return [lost] * (need + 1)

    def _roll_back(self) -> list[float]:
        dice = self._steps
        stops = self._stop
        fails = self._fail
        to_plain = dice.plain[:0:-1]
        to_special = dice.special[:0:-1]
        fail_chance = dice.fail
        most = dice.most
        has_special = dice.has_special
        kept = dice.survives_forced
        plain = [self._won] * most
        special = [kept * self._won + (1 - kept) * fails[0]] * most
        rolls = [fail_chance * fails[0] + sumprod(to_plain, plain) + sumprod(to_special, special)]
        for stop, fail in zip(stops[1:], fails[1:], strict=True):
            roll = fail_chance * fail + sumprod(to_plain, plain[-most:])
            if has_special:
                roll += sumprod(to_special, special[-most:])
                forgiven = fail_chance * (max(roll, stop) - fail) if dice.safe else 0.0
                special.append(roll + forgiven)
            plain.append(stop if stop > roll else roll)
            rolls.append(roll)
        return rolls
