"""The side of a sweep that always makes its best move."""

import numpy as np

from sevens.dice.rules import Rules
from sevens.dice.steps import Steps
from sevens.dice.sweep import TOLERANCE, Floats, Ints, Line, Pairs, Player


def best_player(rules: Rules) -> Player:
    return BestUnderBust(rules) if rules.bust else BestUnderClassic(rules)


class BestUnderClassic(Player):
    """Nothing is ever lost, so a turn in progress is worth the same however it got there."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        # By kind of last roll (plain, special), `ahead`, the rival's need, and the need left.
        self._midturn = np.zeros((2, 2, rules.target + 1, self.steps.most + rules.target + 1))
        self._midturn[:, 0] = 1

    def line(self, pairs: Pairs, blank: Floats | None) -> Line:
        gain = np.zeros(len(pairs.need))
        for midturn, chances in zip(
            self._midturn, (self.steps.plain, self.steps.special), strict=True
        ):
            for points in np.flatnonzero(chances):
                left = pairs.need - points + self.steps.most
                gain += chances[points] * midturn[pairs.ahead, pairs.rival, left]
        return Line(gain, np.full(len(gain), 1 - self.steps.fail))

    def settled(self, pairs: Pairs, values: Floats) -> None:
        for ahead in (0, 1):
            roll = special = values + (pairs.ahead - ahead)
            best = np.maximum(roll, self.waiting.at(ahead, pairs.rival, pairs.need))
            if self.steps.safe:
                failed = self.waiting.at(ahead, pairs.rival - self.rules.gift_points, pairs.need)
                special = np.maximum(best, roll + self.steps.fail * (best - failed))
            self._midturn[:, ahead, pairs.rival, pairs.need + self.steps.most] = best, special


class BestUnderBust(Player):
    """A turn's value is piecewise linear in that of a blank turn, so secants find it exactly."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._moves = np.full(rules.target + 1, 0.5)
        self._tried = self._found = np.empty(0)

    def line(self, pairs: Pairs, blank: Floats | None) -> Line:
        self._tried = self._guess(pairs) if blank is None else blank
        self._found = self._values(pairs, self._tried)
        moves = self._moves[pairs.rival]
        return Line(self._found - (1 - moves) * self._tried, moves)

    def refine(self, pairs: Pairs, line: Line, blank: Floats) -> bool:
        moved = np.flatnonzero(np.abs(blank - self._tried) > TOLERANCE * np.abs(blank))
        if not len(moved):
            self._moves[pairs.rival] = line.moves
            return True
        blank = blank[moved]
        found = self._values(pairs.at(moved), blank)
        slope = np.clip((found - self._found[moved]) / (blank - self._tried[moved]), 0, 1 - 1e-6)
        line.gain[moved], line.moves[moved] = found - slope * blank, 1 - slope
        self._tried[moved], self._found[moved] = blank, found
        return False

    def _guess(self, pairs: Pairs) -> Floats:
        """Extends the trend of the nearest settled pairs."""
        gap = self.steps.least
        near, far = (
            self.waiting.at(pairs.ahead, pairs.rival, np.maximum(pairs.need - back, 0))
            for back in (gap, 2 * gap)
        )
        guess: Floats = np.clip(2 * near - far, -pairs.ahead, 1 - pairs.ahead)
        return guess

    def _values(self, pairs: Pairs, blank: Floats) -> Floats:
        dice = self.steps
        failed = blank + dice.wipe / dice.fail * (self.wiped[pairs.rival] - pairs.ahead - blank)
        values = failed.copy()
        for group in _by_depth(pairs.need):
            depth = int(pairs.need[group].max())
            banked = self.waiting.after_banking(pairs.at(group), depth + dice.most + dice.least)
            gains = np.subtract(banked.T, failed[group], order="C")
            values[group] += roll_back(dice, gains, depth)
        return values


def _by_depth(depths: Ints) -> list[Ints]:
    """Groups of like depth, so that short turns do not wait through the rows of long ones."""
    classes = depths // 128
    return [np.flatnonzero(classes == each) for each in np.unique(classes)]


def roll_back(dice: Steps, gains: Floats, depth: int) -> Floats:
    """Best play in many bust turns at once, one a column. Returns what each first roll gains.

    `gains[t]` comes in as what stopping on t gains over failing, and leaves as what best play
    does. From `depth` on it must be right already.
    """
    least, most = dice.least, dice.most
    # A roll scores at least `least`, so that many rows can be worked out together.
    to_plain, to_special = (_band(chances, least) for chances in (dice.plain, dice.special))
    special = gains * dice.survives_forced if dice.has_special else gains
    for start in range((depth - 1) // least * least, -1, -least):
        here, onward = slice(start, start + least), slice(start + least, start + least + most)
        roll: Floats = to_plain @ gains[onward]
        if dice.has_special:
            roll += to_special @ special[onward]
        best = np.maximum(gains[here], roll, out=gains[here])
        if dice.has_special:
            special[here] = np.maximum(best, roll + dice.fail * best) if dice.safe else roll
    first: Floats = roll[0]
    return first


def _band(chances: tuple[float, ...], least: int) -> Floats:
    band = np.zeros((least, len(chances) - 1))
    for row in range(least):
        band[row, row : row + len(chances) - least] = chances[least:]
    return band
