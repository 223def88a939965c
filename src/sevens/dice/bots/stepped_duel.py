"""The exact duel as the page needs it: in steps, and without NumPy.

It has the plans and the endings of `duel.py`, whose sweep is several times quicker.
"""

from functools import cache, partial
from math import log
from operator import mul
from typing import NamedTuple

from sevens.dice.bots.plans import Interview, Plan
from sevens.dice.rules import Rules
from sevens.dice.solver.endings import endings
from sevens.dice.solver.steps import steps
from sevens.dice.state import Bot

TOLERANCE = 1e-8
PAIRS_A_STEP = 5000


class _Banks(NamedTuple):
    """A turn's chances by the points that it banks: on a stop, from `least` up, and on failing."""

    least: int
    stops: list[float]
    fails: list[float]
    wipe: float


def _banks(rules: Rules, plan: Plan) -> _Banks:
    dice = steps(rules)
    ends = list(endings(steps(rules), plan))
    stops, fails = ([0.0] * (ends[-1].score + 1) for _ in range(2))
    for end in ends:
        stops[end.score] = end.stopped
        fails[0 if rules.bust else end.score] += end.failed
    wipe = fails[0] * dice.wipe / dice.fail
    least = next((end.score for end in ends if end.stopped), 0)
    return _Banks(least, stops[least:], [fails[0] - wipe] if rules.bust else fails, wipe)


class SteppedDuel:
    """Works out an exact match in small steps and without NumPy, for the page.

    Call `advance` until `progress` is 1. A step that raises can be tried again.
    """

    def __init__(self, rules: Rules, bots: tuple[Bot, Bot]) -> None:
        self._rules = rules
        target = rules.target
        self._interviews = [Interview(rules, bot, seat) for seat, bot in enumerate(bots)]
        self._banks_of = cache(partial(_banks, rules))
        # [its score][seat][the other's]: how a seat's turn ends.
        self._turns: list[list[list[_Banks]]] = []
        # [seat][its score][the other's]: its win chance as its turn starts. A gift can pass the
        # target, so there are rows for a seat that has won.
        self._wins = [
            [[float(me >= target)] * target for me in range(target + rules.gift_points)]
            for _ in bots
        ]
        self._row = target - 1
        self._last_start = (0.0, 0.0)
        self.progress = 0.0

    @property
    def wins(self) -> tuple[float, float]:
        """The first bot's chance of winning when it starts, and when the other does."""
        return self._wins[0][0][0], 1 - self._wins[1][0][0]

    def advance(self) -> None:
        target = self._rules.target
        score = len(self._turns)
        if score < target:
            plans = (interview.plans(score) for interview in self._interviews)
            self._turns.append([list(map(self._banks_of, each)) for each in plans])
            self.progress = (score + 1) / target * (0.5 if self._rules.wipes else 0.9)
        elif self.progress < 1:
            for _ in range(min(self._row + 1, PAIRS_A_STEP // target)):
                for other in reversed(range(target)):
                    self._solve(self._row, other)
                self._row -= 1
            if self._row < 0:
                self._end_sweep()

    def _end_sweep(self) -> None:
        """A wiped bank leads back to scores not yet solved, so sweep until nothing changes."""
        change = max(abs(now - last) for now, last in zip(self.wins, self._last_start, strict=True))
        self._last_start = self.wins
        self._row = self._rules.target - 1
        settled = log(max(change, TOLERANCE)) / log(TOLERANCE) if self._rules.wipes else 1
        self.progress = max(self.progress, (1 + settled) / 2)

    def _solve(self, first: int, second: int) -> None:
        """A turn that banks nothing hands the same scores back: two equations in two unknowns."""
        row = self._wins[0][first]
        other_row = self._wins[1][second]
        row[second] = other_row[first] = 0.0
        mine, my_return = self._turn(0, first, second)
        theirs, their_return = self._turn(1, second, first)
        row[second] = (mine - my_return * theirs) / (1 - my_return * their_return)
        other_row[first] = theirs - their_return * row[second]

    def _turn(self, seat: int, me: int, opponent: int) -> tuple[float, float]:
        """The mover's chance but for the turns that change nothing, and how likely those are."""
        ends = self._turns[me][seat][opponent]
        gift = self._rules.gift_points
        replies = self._wins[1 - seat][opponent]
        after_gift = self._wins[1 - seat][opponent + gift]
        lowest = me + ends.least
        loses = sum(map(mul, ends.stops, replies[lowest : lowest + len(ends.stops)]))
        loses += sum(map(mul, ends.fails, after_gift[me : me + len(ends.fails)]))
        loses += ends.wipe * replies[0]
        return 1 - loses, 0.0 if gift else ends.fails[0] + (0.0 if me else ends.wipe)
