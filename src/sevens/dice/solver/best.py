"""The side of a sweep that always makes its best move."""

import numpy as np

from sevens.dice.rules import Rules
from sevens.dice.solver.rollback import BustTurns
from sevens.dice.solver.sweep import Floats, Line, Pairs, Player

TOLERANCE = 1e-10


def best_player(rules: Rules) -> Player:
    return BestUnderBust(rules) if rules.bust else BestUnderClassic(rules)


class BestUnderClassic(Player):
    """Best play where a failed roll keeps the turn's points.

    Nothing is ever lost, so a turn in progress is worth the same however it got there.
    """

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
    """Best play where a failed roll loses the turn's points.

    A turn's value is piecewise linear in that of a blank turn, so secants find it exactly.
    """

    _sweeps = 0

    def begin(self, wiped: Floats) -> None:
        super().begin(wiped)
        self._sweeps += 1
        self._turns = BustTurns(self.rules, self.waiting, wiped)
        self._moves = np.full(self.rules.target + 1, 0.5)

    def line(self, pairs: Pairs, blank: Floats | None) -> Line:
        self._tried = self._guess(pairs) if blank is None else blank
        self._found, racing = self._turns.values(pairs, self._tried, learn=True)
        moves = np.where(racing, self._turns.racing_moves(pairs.need), self._moves[pairs.rival])
        return Line(self._found - (1 - moves) * self._tried, moves)

    def refine(self, pairs: Pairs, line: Line, blank: Floats) -> bool:
        moved = np.flatnonzero(np.abs(blank - self._tried) > TOLERANCE * np.abs(blank))
        if not len(moved):
            self._moves[pairs.rival] = line.moves
            return True
        blank = blank[moved]
        found, _ = self._turns.values(pairs.at(moved), blank)
        slope = np.clip((found - self._found[moved]) / (blank - self._tried[moved]), 0, 1 - 1e-6)
        line.gain[moved] = found - slope * blank
        line.moves[moved] = 1 - slope
        self._tried[moved] = blank
        self._found[moved] = found
        return False

    def settled(self, pairs: Pairs, values: Floats) -> None:
        self._turns.settled(pairs)

    def _guess(self, pairs: Pairs) -> Floats:
        """The value of a blank turn: the last sweep's, or by the trend of settled pairs."""
        if self._sweeps > 1:
            return self.waiting.at(pairs.ahead, pairs.rival, pairs.need)
        gap = self.steps.least
        # Values change most smoothly as both needs fall together, where there is room for that.
        inside = np.minimum(pairs.need, pairs.rival) > 3 * gap
        near, mid, far = (
            self.waiting.at(
                pairs.ahead, pairs.rival - back * inside, np.maximum(pairs.need - back, 0)
            )
            for back in (gap, 2 * gap, 3 * gap)
        )
        guess: Floats = np.clip(3 * (near - mid) + far, -pairs.ahead, 1 - pairs.ahead)
        return guess
