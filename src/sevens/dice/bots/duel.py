"""Exact results for fixed strategies: one against another, and the best reply to one."""

from dataclasses import dataclass

import numpy as np

from sevens.dice.bots.policy import Policy, policy
from sevens.dice.rules import Rules
from sevens.dice.solver.best import best_player
from sevens.dice.solver.endings import NEGLIGIBLE, endings
from sevens.dice.solver.steps import steps
from sevens.dice.solver.sweep import Floats, Line, OnProgress, Pairs, Player, start_chance, sweep
from sevens.dice.state import Bot
from sevens.game import SevensError
from sevens.game.options import require_rules

ENDLESS = 1e-9


@dataclass(frozen=True)
class BestReply:
    """How often the strategy that best exploits a bot beats it."""

    moving_first: float
    moving_second: float


def exact_wins(rules: Rules, first: Bot | str, second: Bot | str) -> float:
    """The chance that `first`, which sits in seat 0 and moves first, beats `second`."""
    sides = [_Fixed(rules, policy(rules, bot, seat)) for seat, bot in enumerate((first, second))]
    wins = sweep(sides)
    if all(side.can_stall for side in sides) and sweep(sides, stalemate=1) - wins > ENDLESS:
        raise SevensError("A game between these bots can go on for ever, as neither will bank.")
    return wins


def best_reply(rules: Rules, bot: Bot | str, progress: OnProgress | None = None) -> BestReply:
    rules = require_rules(rules, Rules)
    report = progress or (lambda done: None)
    second = policy(rules, bot, seat=1)
    first = policy(rules, bot, seat=0)
    sides = [best_player(rules), _Fixed(rules, second)]
    if np.array_equal(first.plan_of, second.plan_of) and np.array_equal(first.stops, second.stops):
        return BestReply(sweep(sides, report), 1 - start_chance(sides[::-1]))
    moving_first = sweep(sides, lambda done: report(done / 2))
    sides = [_Fixed(rules, first), best_player(rules)]
    return BestReply(moving_first, 1 - sweep(sides, lambda done: report((1 + done) / 2)))


class _Fixed(Player):
    """The side of a sweep that follows a bot's plans.

    Each plan's turn is played out once; a position then weighs its results.
    """

    def __init__(self, rules: Rules, policy: Policy) -> None:
        super().__init__(rules)
        self._plan_of = policy.plan_of
        self._stopped, self._failed = _turn_endings(rules, policy)
        self._wiped = self._failed.sum(axis=1) * self.steps.wipe / self.steps.fail
        if rules.bust:
            self._failed = self._failed[:, :0]
        self._failed[:, :1] = 0
        self._moves = self._stopped.sum(axis=1) + self._failed.sum(axis=1) + self._wiped
        scoring = self._stopped > 0
        scoring[:, : self._failed.shape[1]] |= self._failed > 0
        self._lengths = (scoring * np.arange(1, scoring.shape[1] + 1)).max(axis=1)
        self.can_stall = not rules.gift and not scoring.any(axis=1).all()

    def line(self, pairs: Pairs, blank: Floats | None) -> Line:
        target = self.rules.target
        plans = self._plan_of[target - pairs.need, target - pairs.rival]
        length = int(self._lengths[plans].max())
        gain = self._wiped[plans] * (self.wiped[pairs.rival] - pairs.ahead)
        for chances, gift in ((self._stopped, 0), (self._failed, self.rules.gift_points)):
            if chances.size:
                values = self.waiting.after_banking(pairs, length, gift)
                gain += np.einsum("ij,ij->i", chances[plans, :length], values)
        return Line(gain, self._moves[plans])


def _turn_endings(rules: Rules, policy: Policy) -> tuple[Floats, Floats]:
    """By plan and turn score, the chances of stopping and of failing. The target caps the score."""
    stopped, failed = np.zeros((2, rules.target + 1, len(policy.stops)))
    plans = np.ascontiguousarray(policy.stops.transpose(1, 2, 0)) * policy.stop_chance

    def follows(score: int, rolling: Floats) -> bool:
        # Up to a plan's last stop any chance counts, as a bot may have no other way to win.
        return bool(rolling.max() > (0 if score < plans.shape[1] else NEGLIGIBLE))

    for end in endings(steps(rules), plans, follows):
        stopped[min(end.score, rules.target)] += end.stopped
        failed[min(end.score, rules.target)] += end.failed
    return np.ascontiguousarray(stopped.T), np.ascontiguousarray(failed.T)
