"""Turns one random number into one whole turn of a built-in dice bot.

How a turn ends depends only on where the bot would stop, and many scores share one such plan.
Each plan's endings are laid out along the range of the draws when it is first used.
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
from sevens.dice.solver.endings import endings
from sevens.dice.solver.steps import steps

# An ending is the points banked, shifted past two flags.
FAILED = 1
WIPED = 2
POINTS_SHIFT = 2
DRAW_BITS = 32
CELL_BITS = 9
NEGLIGIBLE = 2.0 ** -(DRAW_BITS + 8)
_UNKNOWN = -1


class TurnDraws:
    """For a bot that plays a larger table as it would play its best rival alone."""

    def __init__(self, rules: Rules, name: str) -> None:
        self._rules = rules
        self._policy = policy(replace(rules, seats=2), name)
        self._plan_of = self._policy.plan_of.ravel()
        self._row_of = np.full(len(self._policy.stops), _UNKNOWN, dtype=np.int32)
        # A draw's top bits pick a cell of a row, which nearly always settles the ending. Where
        # one ending gives way to the next within a cell, the draw is looked up among the bounds.
        self._cells = array("h")
        self._bounds = array("q")
        self._endings = array("h")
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
            # Not `np.searchsorted`: a profiler may keep its frame, whose view stops the growing.
            found = np.asarray(self._bounds).searchsorted(keys, side="right")
            endings[split] = np.asarray(self._endings)[found]
        return endings

    def _add_row(self, plan: int) -> None:
        endings, chances = zip(*sorted(self._ending_chances(plan)), strict=True)
        bounds = np.rint(np.cumsum(chances) / sum(chances) * 2**DRAW_BITS).astype(np.int64)
        starts = np.arange(2**CELL_BITS + 1) << DRAW_BITS - CELL_BITS
        first = np.searchsorted(bounds, starts[:-1], side="right")
        last = np.searchsorted(bounds, starts[1:] - 1, side="right")
        row = len(self._cells) >> CELL_BITS
        self._cells.extend(np.where(first == last, np.take(endings, first), _UNKNOWN).tolist())
        self._bounds.extend((bounds + (row << DRAW_BITS)).tolist())
        self._endings.extend(endings)
        self._row_of[plan] = row

    def _ending_chances(self, plan: int) -> list[tuple[int, float]]:
        rules = self._rules
        dice = steps(self._rules)
        rows = (self._policy.stops[plan] * self._policy.stop_chance).tolist()
        chances = defaultdict[int, float](float)
        for end in endings(dice, rows, lambda _, rolling: rolling >= NEGLIGIBLE):
            banked = min(end.score, rules.target) << POINTS_SHIFT
            failed = FAILED | (0 if rules.bust else banked)
            wiped = end.failed * dice.wipe / dice.fail
            chances[banked] += end.stopped
            chances[failed] += end.failed - wiped
            chances[failed | WIPED] += wiped
        return [(ending, chance) for ending, chance in chances.items() if chance]


@lru_cache(maxsize=32)
def turn_draws(rules: Rules, name: str) -> TurnDraws:
    return TurnDraws(rules, name)
