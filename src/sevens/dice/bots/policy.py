"""A bot's every two-seat decision as arrays, for exact results and fast simulation."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import ceil, log

import numpy as np

from sevens.dice.bots import roster as bots
from sevens.dice.bots.house import house
from sevens.dice.bots.playing import read_move
from sevens.dice.rules import Rules
from sevens.dice.solver.rollback import BustTurns
from sevens.dice.solver.solve import require_two_seats
from sevens.dice.solver.source import source
from sevens.dice.solver.steps import rolling_is_free, steps
from sevens.dice.solver.sweep import Flags, Ints, Waiting, batches
from sevens.dice.solver.turn import Turn
from sevens.dice.state import STOP, Bot, View
from sevens.game import IllegalMoveError, SevensError
from sevens.text.words import quoted

NEGLIGIBLE = 1e-12
# Doubles and free rolls make long turns likelier than the mean turn alone would say.
TAIL_MARGIN = 1.25
ROLLS, STOPS = b"\0", b"\1"

Row = bytes
"""A decision for each turn score from 0. The last one holds for all higher scores."""
Plan = tuple[Row, Row]
"""The rows for when the next roll is at risk, and for when it is safe."""
Plans = Iterator[tuple[int, int, Plan]]


@dataclass(frozen=True, eq=False)
class Policy:
    """`stops[plan_of[score, rival], safe, turn_score]`, where the last column runs on for ever.

    A marked stop is made with `stop_chance`, which is 1 for every bot but `random`.
    """

    plan_of: Ints
    stops: Flags
    stop_chance: float = 1.0


def policy(rules: Rules, bot: Bot | str, seat: int = 0) -> Policy:
    """The policy of a built-in bot, or of any bot that is a pure function of its view."""
    require_two_seats(rules)
    bot = bots.bot(bot) if isinstance(bot, str) else bot
    if isinstance(bot, bots.CoinFlip):
        plan_of = np.zeros((rules.target, rules.target), np.intp)
        return Policy(plan_of, np.array([[[False, True]] * 2]), stop_chance=0.5)
    if isinstance(bot, bots.HoldAt) or any(bot is each for each in _BUILT_IN):
        return _built_in(rules, bot)
    return _gathered(rules, _Interview(rules, bot, seat).in_full())


_BUILT_IN = (house, bots.easy, bots.strong, bots.rule_of_thumb, bots.perfect)


@lru_cache(maxsize=8)
def _built_in(rules: Rules, bot: Bot) -> Policy:
    if bot is not bots.perfect:
        return _gathered(rules, _Interview(rules, bot, 0).by_edges())
    return _gathered(rules, _perfect_bust(rules) if rules.bust else _perfect_classic(rules))


def _gathered(rules: Rules, plans: Plans) -> Policy:
    numbers: dict[Plan, int] = {}
    plan_of = [[0] * rules.target for _ in range(rules.target)]
    for score, rival, plan in plans:
        plan_of[score][rival] = numbers.setdefault(plan, len(numbers))
    width = max(len(row) for plan in numbers for row in plan)
    cells = b"".join(row.ljust(width, row[-1:]) for plan in numbers for row in plan)
    return Policy(np.array(plan_of, np.intp), np.frombuffer(cells, bool).reshape(-1, 2, width))


class _Interview:
    """Asks a bot about every turn score that it has more than a negligible chance to reach."""

    def __init__(self, rules: Rules, bot: Bot, seat: int) -> None:
        self._rules, self._bot, self._seat, self._steps = rules, bot, seat, steps(rules)
        self._overshoot = overshoot(rules) if rules.bust else 0

    def in_full(self) -> Plans:
        for score in range(self._rules.target):
            for rival in range(self._rules.target):
                plan = self._plan(score, rival)
                if score == rival and plan != self._plan(score, rival):
                    raise SevensError(
                        f"On {score} against {rival} this bot gave two answers to one question. "
                        "An exact result needs a bot that depends on its view alone."
                    )
                yield score, rival, plan

    def by_edges(self) -> Plans:
        """For the built-in bots, which only ever put off a stop as the rival's score grows."""
        for score in range(self._rules.target):
            edges: list[tuple[int, bool]] = []
            for rival in range(self._rules.target):
                if not rival or not all(self._stops(score, rival, *edge) for edge in edges):
                    plan = self._plan(score, rival)
                    edges = [
                        (turn_score, bool(safe))
                        for safe in range(1 + self._steps.safe)
                        for turn_score, pair in enumerate(pairwise(plan[safe]), 1)
                        if pair == (False, True) and score + turn_score < self._rules.target
                    ]
                yield score, rival, plan

    def _plan(self, score: int, rival: int) -> Plan:
        barrier, least = self._steps.barrier, self._steps.least
        at_risk = bytearray(least)
        run = 0
        for turn_score in range(least, self._rules.target - score + self._overshoot):
            stops = self._stops(score, rival, turn_score, False)
            at_risk.append(stops)
            run = run + 1 if stops else 0
            if run == barrier:
                break
        safe = at_risk
        if self._steps.safe:
            asked = range(least, len(at_risk))
            safe = bytearray(least) + bytes(self._stops(score, rival, t, True) for t in asked)
        # Under classic, a turn that reaches the target wins however it ends.
        ending = b"" if self._rules.bust else STOPS
        return _trimmed(bytes(at_risk) + ending), _trimmed(bytes(safe) + ending)

    def _stops(self, score: int, rival: int, turn_score: int, safe: bool) -> bool:
        scores = (rival, score) if self._seat else (score, rival)
        view = View(self._rules, self._seat, scores, score, rival, turn_score, safe)
        answer = self._bot(view)
        try:
            return read_move(answer, view) is STOP
        except IllegalMoveError:
            raise IllegalMoveError(
                f"On {score} against {rival} with a turn score of {turn_score}, "
                f"the bot answered {quoted(answer)}. A move is roll or stop."
            ) from None


def overshoot(rules: Rules) -> int:
    """So many points that a turn has a negligible chance of adding them."""
    dice = steps(rules)
    mean_turn = dice.mean / dice.fail
    return ceil(-log(NEGLIGIBLE) * mean_turn * TAIL_MARGIN)


def _trimmed(row: Row) -> Row:
    return row.rstrip(row[-1:]) + row[-1:]


def _perfect_plan(rules: Rules, need: int, row: Row | None) -> Plan:
    dice = steps(rules)
    racing = ROLLS * max(need, dice.least) + STOPS
    if row is None:
        return racing, racing
    row = (ROLLS * dice.least + row[dice.least : need]) + STOPS * dice.barrier
    row = row[: row.index(STOPS * dice.barrier) + 1]
    return row, racing if dice.safe else row


def _perfect_classic(rules: Rules) -> Plans:
    """Here a decision turns only on the points left, so one turn from zero shows them all."""
    target = rules.target
    for rival in range(target):
        row = ROLLS * target
        if not rolling_is_free(rules):
            turn = Turn(rules, source().lookup(rules), target, (target - rival,))
            row = bytes(turn.should_stop(turn_score) for turn_score in range(target))
        for score in range(target):
            yield score, rival, _perfect_plan(rules, target - score, row[score:])


def _perfect_bust(rules: Rules) -> Plans:
    target, dice, lookup = rules.target, steps(rules), source().lookup(rules)
    log_odds = np.array([lookup.row(need)[:target] for need in range(1, target + 1)])
    waiting = Waiting(rules)
    wiped = np.concatenate([[0], 1 / (1 + np.exp(log_odds[:, -1]))])
    turns = BustTurns(rules, waiting, wiped)
    for pairs, _ in batches(target, dice.least):
        sign = 1 - 2 * pairs.ahead
        odds = log_odds[pairs.need - 1, pairs.rival - 1]
        waiting.record(pairs, sign / (1 + np.exp(-sign * odds)))
        blank = waiting.at(pairs.ahead, pairs.rival - rules.gift_points, pairs.need)
        rows = {
            index: row.tobytes()
            for group, stops in turns.stops(pairs, blank)
            for index, row in zip(group.tolist(), np.ascontiguousarray(stops), strict=True)
        }
        turns.settled(pairs)
        for index, (need, rival) in enumerate(
            zip(pairs.need.tolist(), pairs.rival.tolist(), strict=True)
        ):
            yield target - need, target - rival, _perfect_plan(rules, need, rows.get(index))
