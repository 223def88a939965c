"""A built-in dice bot as tables that turn one random number into one whole turn.

How a turn ends depends only on where the bot would stop, and many scores share one such plan.
Each plan gets its exact distribution, worked out from `rules.outcomes` when it is first used.
"""

from array import array
from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from sevens.dice.bots.policy import policy
from sevens.dice.rules import Rules
from sevens.dice.solver.steps import steps

# An ending is the points banked, shifted past two flags.
FAILED, WIPED, POINTS_SHIFT = 1, 2, 2
DRAW_BITS, CELL_BITS = 32, 9
NEGLIGIBLE = 2.0 ** -(DRAW_BITS + 8)
_UNKNOWN = -1


class TurnTables:
    """For a bot that plays a larger table as it would play its best rival alone."""

    def __init__(self, rules: Rules, name: str) -> None:
        self._rules, self._policy = rules, policy(replace(rules, seats=2), name)
        self._plan_of = self._policy.plan_of.ravel()
        self._row_of = np.full(len(self._policy.stops), _UNKNOWN, dtype=np.int32)
        # A draw's top bits pick a cell of a row, which nearly always settles the ending. Where
        # one ending gives way to the next within a cell, the draw is looked up among the bounds.
        self._cells, self._bounds, self._endings = array("h"), array("q"), array("h")
        self._lock = Lock()

    def endings(
        self, scores: NDArray[np.int16], rivals: NDArray[np.int16], draws: NDArray[np.uint32]
    ) -> NDArray[np.int16]:
        """How each of many turns ends. A higher draw never banks less."""
        plans = self._plan_of.take(scores.astype(np.int32) * self._rules.target + rivals)
        with self._lock:
            rows = self._row_of.take(plans)
            if rows.min() == _UNKNOWN:
                for plan in np.unique(plans[rows == _UNKNOWN]):
                    self._add_row(plan)
                rows = self._row_of.take(plans)
            cells = rows << CELL_BITS | (draws >> DRAW_BITS - CELL_BITS).view(np.int32)
            endings: NDArray[np.int16] = np.asarray(self._cells).take(cells)
            split = np.flatnonzero(endings == _UNKNOWN)
            keys = rows[split].astype(np.int64) << DRAW_BITS | draws[split]
            found = np.searchsorted(self._bounds, keys, side="right")
            endings[split] = np.asarray(self._endings)[found]
        return endings

    def _add_row(self, plan: int) -> None:
        stops = (self._policy.stops[plan].T * self._policy.stop_chance).tolist()
        endings, chances = zip(*sorted(ending_chances(self._rules, stops).items()), strict=True)
        bounds = np.rint(np.cumsum(chances) / sum(chances) * 2**DRAW_BITS).astype(np.int64)
        starts = np.arange(2**CELL_BITS + 1) << DRAW_BITS - CELL_BITS
        first = np.searchsorted(bounds, starts[:-1], side="right")
        last = np.searchsorted(bounds, starts[1:] - 1, side="right")
        row = len(self._cells) >> CELL_BITS
        self._cells.extend(np.where(first == last, np.take(endings, first), _UNKNOWN).tolist())
        self._bounds.extend((bounds + (row << DRAW_BITS)).tolist())
        self._endings.extend(endings)
        self._row_of[plan] = row


@lru_cache(maxsize=32)
def turn_tables(rules: Rules, name: str) -> TurnTables:
    return TurnTables(rules, name)


def ending_chances(rules: Rules, stops: list[list[float]]) -> dict[int, float]:
    """`stops[turn_score][safe]` is the chance of stopping, and its last entry runs on for ever."""
    dice = steps(rules)
    rolls = [(points, dice.plain[points], dice.special[points]) for points in range(dice.most + 1)]
    rolls = [roll for roll in rolls if any(roll[1:])]
    # The chances of reaching each turn score by a plain roll, and by one that is safe or forced.
    plain, special = defaultdict[int, float](float, {0: 1}), defaultdict[int, float](float)
    chances = defaultdict[int, float](float)
    while plain:
        score = min(plain)
        after_plain, after_special = plain.pop(score), special.pop(score, 0)
        if after_plain + after_special < NEGLIGIBLE:
            continue
        stop, stop_when_safe = stops[min(score, len(stops) - 1)] if score else (0, 0)
        stopped = after_special * stop_when_safe if dice.safe else 0
        rolling = after_special - stopped
        if dice.safe:
            after_plain += rolling * dice.fail
        at_risk = after_plain * (1 - stop) + (0 if dice.safe else rolling)
        rolling += after_plain * (1 - stop)
        banked = min(score, rules.target) << POINTS_SHIFT
        failed = FAILED | (0 if rules.bust else banked)
        chances[banked] += stopped + after_plain * stop
        chances[failed] += at_risk * (dice.fail - dice.wipe)
        chances[failed | WIPED] += at_risk * dice.wipe
        for points, to_plain, to_special in rolls if rolling else ():
            plain[score + points] += rolling * to_plain
            special[score + points] += rolling * to_special
    return {ending: chance for ending, chance in chances.items() if chance}
