"""Start-of-turn chances where there is no exact lookup: longer games, and more seats."""

from array import array
from collections.abc import Sequence
from functools import cache
from math import asin, atanh, copysign, exp, expm1, log, log1p, pi, sqrt, tanh

from sevens.dice.rules import Rules
from sevens.dice.solver.lookup import Lookup
from sevens.dice.solver.steps import steps

# Log-odds of z * sqrt(8 / pi + z**2 / 4) follow the normal curve at its centre and in its tails.
_CENTRE = 8 / pi
# A need this small is too fine to stretch; up to the second figure the two readings are blended.
_ENDGAME = 25
_ENDGAME_ENDS = 75
_SLOPE_SPAN = 20


class StretchedLookup:
    """A longer game, read from a shorter one's lookup.

    In a race k times as long, a lead k times as large is sqrt(k) times as many standard
    deviations, while having the move is sqrt(k) times as few.
    """

    def __init__(self, rules: Rules, lookup: Lookup, size: int) -> None:
        self._target = rules.target
        self._lookup = lookup
        self._size = size
        self._rows: dict[int, Sequence[float]] = {}

    def row(self, need: int) -> Sequence[float]:
        if need not in self._rows:
            rivals = range(1, self._target + 1)
            self._rows[need] = array("d", [self._odds(need, rival) for rival in rivals])
        return self._rows[need]

    def _odds(self, need: int, rival: int) -> float:
        stretched = self._stretched(need, rival)
        endgame = min(1.0, (_ENDGAME_ENDS - min(need, rival)) / (_ENDGAME_ENDS - _ENDGAME))
        if endgame <= 0 or max(need, rival) <= self._size:
            return stretched
        return stretched + endgame * (self._extended(need, rival) - stretched)

    def _extended(self, need: int, rival: int) -> float:
        """With one player nearly home the other must race, and each point costs the same odds."""
        edge, inside = (
            self._lookup.row(min(need, size))[min(rival, size) - 1]
            for size in (self._size, self._size - _SLOPE_SPAN)
        )
        return edge + (edge - inside) * (max(need, rival) - self._size) / _SLOPE_SPAN

    def _stretched(self, need: int, rival: int) -> float:
        stretch = max(need, rival) / self._size
        if stretch <= 1:
            return self._lookup.row(need)[rival - 1]
        mine = max(1, need / stretch)
        theirs = max(1, rival / stretch)
        moving = self._deviations(mine, theirs)
        waiting = -self._deviations(theirs, mine)
        z = ((moving + waiting) * sqrt(stretch) + (moving - waiting) / sqrt(stretch)) / 2
        return z * sqrt(_CENTRE + z * z / 4)

    def _deviations(self, need: float, rival: float) -> float:
        row = min(int(need), self._size - 1)
        column = min(int(rival), self._size - 1)
        near = self._lookup.row(row)
        far = self._lookup.row(row + 1)
        low = near[column - 1] + (near[column] - near[column - 1]) * (rival - column)
        high = far[column - 1] + (far[column] - far[column - 1]) * (rival - column)
        odds = low + (high - low) * (need - row)
        return copysign(sqrt(2 * (sqrt(_CENTRE**2 + odds**2) - _CENTRE)), odds)


class WipedLookup(StretchedLookup):
    """A long game of Two-Dice Pig, which goes to whoever first gets home with the bank intact.

    The race decides it only if both would. The model takes over as the target leaves the lookup.
    """

    # Fitted to the solved games to 250, 300 and 500.
    _HANDOVER = 80
    _SHARPENING = 1.3

    def __init__(self, rules: Rules, lookup: Lookup, size: int) -> None:
        super().__init__(rules, lookup, size)
        self._points_a_wipe = _points_a_wipe(rules)
        self._lookup_weight = exp((size - rules.target) / self._HANDOVER)

    def _odds(self, need: int, rival: int) -> float:
        odds = self._stretched(need, rival)
        mine = exp(-need / self._points_a_wipe)
        theirs = exp(-rival / self._points_a_wipe)
        # Each of these is the win chance less the chance of losing.
        modelled = mine - theirs + mine * theirs * tanh(self._SHARPENING * odds / 2)
        return 2 * atanh(modelled + self._lookup_weight * (tanh(odds / 2) - modelled))


def against_all(rules: Rules, lookup: Lookup, rivals: Sequence[int], most: int) -> Sequence[float]:
    """Log-odds that some rival wins, when all move first and we need 1, 2, ... `most` points."""
    if len(rivals) == 1:
        return lookup.row(rivals[0])[:most]
    nearest = min(rivals)
    columns = zip(*(lookup.row(rival)[:most] for rival in rivals), strict=True)
    return [combined(rules, odds, need, nearest) for need, odds in enumerate(columns, 1)]


def combined(rules: Rules, rivals_odds: Sequence[float], need: int, nearest: int) -> float:
    """Log-odds of losing to anyone, from the log-odds of losing to each.

    The duels share our own luck, the more so the further we have to go. A Gumbel copula joins
    them with that correlation.
    """
    ours = _way_to_go(rules, need)
    tie = 1 / (1 - 2 / pi * asin(ours / (ours + _way_to_go(rules, nearest))))
    hazards = [log1p(exp(odds)) for odds in rivals_odds]
    worst = max(hazards)
    return log(expm1(worst * sum([(hazard / worst) ** tie for hazard in hazards]) ** (1 / tie)))


def _way_to_go(rules: Rules, need: int) -> float:
    """In proportion to the turns that a need will take.

    Where a bank can be wiped, that is mostly the risk of having to start again.
    """
    return -expm1(-need / _points_a_wipe(rules)) if rules.wipes else need


@cache
def _points_a_wipe(rules: Rules) -> float:
    return steps(rules).mean / steps(rules).wipe
