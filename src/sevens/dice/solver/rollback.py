"""Best play within many bust turns at once.

Rolling every turn back from the target would cost the cube of the target. Two facts spare most
of that, and lose nothing. Against a given rival, the better a failed turn is, the more rolling
gains on stopping. So above some value of failing a turn simply races to the target; and a
barrier of scores at which one turn stops holds for any turn with more to lose.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np

from sevens.dice.rules import Rules
from sevens.dice.solver.steps import Steps, steps
from sevens.dice.solver.sweep import Flags, Floats, Ints, Pairs, Waiting

# Turns of like depth go together, so that short ones do not wait through the rows of long ones.
DEPTH_CLASSES = (100, 250)


class BustTurns:
    def __init__(self, rules: Rules, waiting: Waiting, wiped: Floats) -> None:
        self._steps = steps(rules)
        self._waiting = waiting
        self._wiped = wiped
        self._reach = _race_chances(rules)
        size = rules.target + 1
        # By `ahead` and the rival's need: the least value of failing at which it pays to race,
        # and the most at which there is a barrier where `_floor` points are still needed.
        self._races_from = np.full((2, size), -np.inf)
        self._holds_to = np.full((2, size), -np.inf)
        self._floor = np.zeros(size, np.intp)
        self._learned: list[tuple[Pairs, Floats, Ints]] = []

    def values(self, pairs: Pairs, blank: Floats, learn: bool = False) -> tuple[Floats, Flags]:
        """Each turn's value, and whether it is a race. `learn` looks for nearer barriers."""
        failed = self._failed(pairs, blank)
        values = failed + self._reach[pairs.need] * (1 - pairs.ahead - failed)
        racing = failed >= self._races_from[pairs.ahead, pairs.rival]
        for group, depth in self._groups(pairs, failed, racing):
            if learn:
                gain, _ = self._roll_back_and_learn(pairs.at(group), failed[group], depth)
            else:
                gain = _roll_back(
                    self._steps, self._gains(pairs.at(group), failed[group], depth), depth
                )
            values[group] = failed[group] + gain
        return values, racing

    def stops(self, pairs: Pairs, blank: Floats) -> Iterator[tuple[Ints, Flags]]:
        """Groups of the pairs that do not race, each with a row of its stopping turn scores."""
        failed = self._failed(pairs, blank)
        racing = failed >= self._races_from[pairs.ahead, pairs.rival]
        for group, depth in self._groups(pairs, failed, racing):
            _, rolls = self._roll_back_and_learn(pairs.at(group), failed[group], depth)
            yield group, ~rolls.T

    def racing_moves(self, need: Ints) -> Floats:
        """The chance that a race for this many points ends in anything but a blank turn."""
        blank = (1 - self._reach[need]) * (1 - self._steps.wipe / self._steps.fail)
        return np.maximum(1 - blank, self._reach[need])

    def settled(self, pairs: Pairs) -> None:
        reach = self._reach[pairs.need]
        for ahead in (0, 1):
            stopping = self._waiting.at(ahead, pairs.rival, pairs.need)
            tie = (stopping - reach * (1 - ahead)) / (1 - reach)
            np.maximum.at(self._races_from[ahead], pairs.rival, tie)
        for some, failed, floors in self._learned:
            self._floor[some.rival] = np.maximum(floors, 0)
            for ahead in (0, 1):
                self._holds_to[ahead][some.rival] = failed + (some.ahead - ahead)
        self._learned.clear()

    def _roll_back_and_learn(
        self, pairs: Pairs, failed: Floats, depth: int
    ) -> tuple[Floats, Flags]:
        on_stopping = self._gains(pairs, failed, depth)
        best = on_stopping.copy()
        gain = _roll_back(self._steps, best, depth)
        rolls = best > on_stopping
        self._learned.append((pairs, failed, pairs.need - _barrier_depths(self._steps, rolls)))
        return gain, rolls

    def _failed(self, pairs: Pairs, blank: Floats) -> Floats:
        if not self._steps.wipe:
            return blank
        wiped = self._wiped[pairs.rival] - pairs.ahead
        return blank + self._steps.wipe / self._steps.fail * (wiped - blank)

    def _groups(self, pairs: Pairs, failed: Floats, racing: Flags) -> Iterator[tuple[Ints, int]]:
        holds = failed <= self._holds_to[pairs.ahead, pairs.rival]
        depths = pairs.need - holds * self._floor[pairs.rival]
        classes = np.where(racing, -1, np.searchsorted(DEPTH_CLASSES, depths))
        for each in range(classes.max() + 1):
            if len(group := np.flatnonzero(classes == each)):
                yield group, int(depths[group].max())

    def _gains(self, pairs: Pairs, failed: Floats, depth: int) -> Floats:
        banked = self._waiting.after_banking(pairs, depth + self._steps.most + self._steps.least)
        gains = np.ascontiguousarray(banked.T)
        gains -= failed
        return gains


def _roll_back(dice: Steps[float], gains: Floats, depth: int) -> Floats:
    """What the first roll of each turn, one a column, gains over failing.

    `gains[t]` comes in as what stopping on t gains over failing, and leaves as what best play
    does. From `depth` on it must be right already.
    """
    least = dice.least
    most = dice.most
    has_special = dice.has_special
    # A roll scores at least `least`, so that many rows can be worked out together.
    to_plain = _band(dice.plain, least)
    to_special = _band(dice.special, least)
    special = gains * dice.survives_forced if has_special else gains
    for end in range(-(-depth // least) * least, 0, -least):
        roll: Floats = to_plain.dot(gains[end : end + most])
        if has_special:
            roll += to_special.dot(special[end : end + most])
        best = gains[end - least : end]
        np.maximum(best, roll, out=best)
        if has_special:
            special[end - least : end] = roll + dice.fail * best if dice.safe else roll
    first: Floats = roll[0]
    return first


def _barrier_depths(dice: Steps[float], rolls: Flags) -> Ints:
    """For each column, the turn score from which the rest of the turn cannot matter."""
    blocked = np.concatenate([rolls, np.zeros((dice.barrier, rolls.shape[1]), bool)])
    blocked[: dice.least] = True
    span = 1
    while span < dice.barrier:
        step = min(span, dice.barrier - span)
        blocked = blocked[:-step] | blocked[step:]
        span += step
    depths: Ints = blocked.argmin(axis=0) + (dice.barrier if dice.has_special else 0)
    return depths


@cache
def _band(chances: tuple[float, ...], least: int) -> Floats:
    band = np.zeros((least, len(chances) - 1))
    for row in range(least):
        band[row, row : row + len(chances) - least] = chances[least:]
    return band


@cache
def _race_chances(rules: Rules) -> Floats:
    """By need, the chance of banking that many points in one turn."""
    dice = steps(rules)
    needs = np.arange(rules.target + 1)
    scores = np.arange(rules.target + dice.most + dice.least)
    return _roll_back(dice, (scores[:, None] >= needs).astype(np.float64), rules.target)
