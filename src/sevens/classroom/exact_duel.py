"""The exact result of one fixed strategy against another, in steps and without NumPy.

A strategy's choices at a pair of scores fix how that turn can end. Few of those ways differ, so
each is worked out once, and the win chances follow backwards from the target.
"""

from math import log
from operator import mul

from sevens.classroom.endings import Endings, endings
from sevens.dice.bots.roster import HoldAt
from sevens.dice.rules import Rules
from sevens.dice.solver.steps import steps
from sevens.dice.state import STOP, Bot, View
from sevens.game.checks import require_whole

HIGHEST_TARGET = 200
TOLERANCE = 1e-8


class ExactDuel:
    """Call `advance` until `progress` is 1. A step that raises can be tried again."""

    def __init__(self, rules: Rules, bots: tuple[Bot, Bot]) -> None:
        target = require_whole("The target of an exact duel", rules.target, 1, HIGHEST_TARGET)
        self._rules, self._bots = rules, bots
        # [seat][its score][the other's]: its win chance as its turn starts. A gift can pass the
        # target, so there are rows for a seat that has won.
        self._wins = [
            [[float(me >= target)] * target for me in range(target + rules.gift_points)]
            for _ in bots
        ]
        self._endings: dict[tuple[int, int, int], Endings] = {}
        self._row, self._sweeps = target - 1, 0
        self._last_start = (0.0, 0.0)
        self.progress = 0.0

    @property
    def wins(self) -> tuple[float, float]:
        """The first bot's chance of winning when it starts, and when the other does."""
        return self._wins[0][0][0], 1 - self._wins[1][0][0]

    def advance(self) -> None:
        if self.progress == 1:
            return
        target, wipes = self._rules.target, bool(steps(self._rules).wipe)
        # Later sweeps ask the bots nothing, so they can take many rows at a time.
        for _ in range(min(self._row + 1, 2 if not self._sweeps else 5000 // target)):
            for other in reversed(range(target)):
                self._solve(self._row, other)
            self._row -= 1
        if not self._sweeps:
            self.progress = (target - 1 - self._row) / target / (2 if wipes else 1)
        if wipes and self._row < 0:
            self._sweep_again()

    def _sweep_again(self) -> None:
        """A wiped bank leads back to scores not yet solved, so sweep until nothing changes."""
        change = max(abs(now - last) for now, last in zip(self.wins, self._last_start, strict=True))
        self._last_start, self._row, self._sweeps = self.wins, self._rules.target - 1, 1
        settled = log(max(change, TOLERANCE)) / log(TOLERANCE)
        self.progress = max(self.progress, (1 + settled) / 2)

    def _solve(self, first: int, second: int) -> None:
        """A turn that banks nothing hands the same scores back: two equations in two unknowns."""
        row, other_row = self._wins[0][first], self._wins[1][second]
        row[second] = other_row[first] = 0.0
        mine, my_return = self._turn(0, first, second)
        theirs, their_return = self._turn(1, second, first)
        row[second] = (mine - my_return * theirs) / (1 - my_return * their_return)
        other_row[first] = theirs - their_return * row[second]

    def _turn(self, seat: int, me: int, opponent: int) -> tuple[float, float]:
        """The mover's chance but for the turns that change nothing, and how likely those are."""
        key = (seat, 0 if isinstance(self._bots[seat], HoldAt) else opponent, me)
        ends = self._endings.get(key)
        if ends is None:
            ends = self._endings[key] = self._ask(seat, me, opponent)
        gift = self._rules.gift_points
        replies, after_gift = self._wins[1 - seat][opponent], self._wins[1 - seat][opponent + gift]
        lowest = me + ends.least_stop
        loses = sum(map(mul, ends.stops, replies[lowest : lowest + len(ends.stops)]))
        loses += sum(map(mul, ends.fails, after_gift[me : me + len(ends.fails)]))
        loses += ends.wipe * replies[0]
        return 1 - loses, 0.0 if gift else ends.fails[0] + (0.0 if me else ends.wipe)

    def _ask(self, seat: int, me: int, opponent: int) -> Endings:
        """Asks the bot about each turn score, until no roll could carry the turn any further."""
        rules, bot, dice = self._rules, self._bots[seat], steps(self._rules)
        scores, need = (opponent, me) if seat else (me, opponent), rules.target - me
        stops, safe_stops, furthest = [False], [False], dice.most
        for turn in range(1, need):
            if turn > furthest:
                break
            stop = bot(View(rules, seat, scores, me, opponent, turn, False)) is STOP
            stops.append(stop)
            if dice.safe:
                safe_stop = bot(View(rules, seat, scores, me, opponent, turn, True)) is STOP
                safe_stops.append(safe_stop)
                stop = stop and safe_stop
            if not stop or dice.forced:
                furthest = turn + dice.most
        return endings(rules, bytes(stops), bytes(safe_stops))
