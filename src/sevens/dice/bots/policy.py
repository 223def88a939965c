"""A bot's every two-seat decision as arrays, for exact results and fast simulation."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from sevens.dice.bots import roster as bots
from sevens.dice.bots.plans import ROLLS, STOPS, Interview, Plan, Row, is_built_in
from sevens.dice.rules import Rules
from sevens.dice.solver.rollback import BustTurns
from sevens.dice.solver.solve import require_two_seats
from sevens.dice.solver.source import source
from sevens.dice.solver.steps import rolling_is_free, steps
from sevens.dice.solver.sweep import Flags, Ints, Waiting, batches
from sevens.dice.solver.turn import Turn
from sevens.dice.state import Bot

Plans = Iterator[tuple[int, int, Plan]]


@dataclass(frozen=True, eq=False)
class Policy:
    """Where a bot stops, as arrays.

    Read it as `stops[plan_of[score, rival], safe, turn_score]`. The last column stands for every
    higher turn score.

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
    return _built_in(rules, bot) if is_built_in(bot) else _gathered(rules, _asked(rules, bot, seat))


@lru_cache(maxsize=8)
def _built_in(rules: Rules, bot: Bot) -> Policy:
    if bot is not bots.perfect:
        return _gathered(rules, _asked(rules, bot, 0))
    return _gathered(rules, _perfect_bust(rules) if rules.bust else _perfect_classic(rules))


def _gathered(rules: Rules, plans: Plans) -> Policy:
    numbers: dict[Plan, int] = {}
    plan_of = [[0] * rules.target for _ in range(rules.target)]
    for score, rival, plan in plans:
        plan_of[score][rival] = numbers.setdefault(plan, len(numbers))
    width = max(len(row) for plan in numbers for row in plan)
    cells = b"".join(row.ljust(width, row[-1:]) for plan in numbers for row in plan)
    return Policy(np.array(plan_of, np.intp), np.frombuffer(cells, bool).reshape(-1, 2, width))


def _asked(rules: Rules, bot: Bot, seat: int) -> Plans:
    interview = Interview(rules, bot, seat)
    for score in range(rules.target):
        for rival, plan in enumerate(interview.plans(score)):
            yield score, rival, plan


def _perfect_plan(rules: Rules, need: int, row: Row | None) -> Plan:
    dice = steps(rules)
    racing = ROLLS * max(need, dice.least) + STOPS
    if row is None:
        return racing, racing
    row = (ROLLS * dice.least + row[dice.least : need]) + STOPS * dice.barrier
    row = row[: row.index(STOPS * dice.barrier) + 1]
    return row, racing if dice.safe else row


def _perfect_classic(rules: Rules) -> Plans:
    """Where best play stops under classic.

    Here a decision turns only on the points left, so one turn from zero shows them all.
    """
    target = rules.target
    for rival in range(target):
        row = ROLLS * target
        if not rolling_is_free(rules):
            turn = Turn(rules, source().lookup(rules), target, (target - rival,))
            row = bytes(turn.should_stop(turn_score) for turn_score in range(target))
        for score in range(target):
            yield score, rival, _perfect_plan(rules, target - score, row[score:])


def _perfect_bust(rules: Rules) -> Plans:
    target = rules.target
    dice = steps(rules)
    lookup = source().lookup(rules)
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
