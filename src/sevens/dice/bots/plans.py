"""Where a bot would stop in a turn, at each pair of scores, found by asking it."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, log

from sevens.dice.bots import roster
from sevens.dice.bots.house import house
from sevens.dice.bots.playing import read_move
from sevens.dice.rules import Rules
from sevens.dice.solver.endings import NEGLIGIBLE
from sevens.dice.solver.steps import steps
from sevens.dice.state import STOP, Bot, View
from sevens.game import IllegalMoveError, SevensError
from sevens.text.words import quoted

# Doubles and free rolls make long turns likelier than the mean turn alone would say.
TAIL_MARGIN = 1.25
ROLLS = b"\0"
STOPS = b"\1"

Row = bytes
"""A decision for each turn score from 0. The last one holds for all higher scores."""
Plan = tuple[Row, Row]
"""The rows for when the next roll is at risk, and for when it is safe."""

_BUILT_IN = (house, roster.easy, roster.strong, roster.rule_of_thumb, roster.perfect)


def is_built_in(bot: Bot) -> bool:
    return isinstance(bot, roster.HoldAt) or any(bot is each for each in _BUILT_IN)


class Interview:
    """Asks a bot about every turn score that it has more than a negligible chance to reach."""

    def __init__(self, rules: Rules, bot: Bot, seat: int) -> None:
        self._rules = rules
        self._bot = bot
        self._seat = seat
        self._steps = steps(rules)
        # How far past the target to ask. A built-in bot banks a win at its first chance.
        longest = ceil(-log(NEGLIGIBLE) * self._steps.mean / self._steps.fail * TAIL_MARGIN)
        self._overshoot = self._steps.least if is_built_in(bot) else longest

    def plans(self, score: int) -> list[Plan]:
        """The bot's plan on this score against each of its rival's."""
        is_steady = is_built_in(self._bot) and self._bot is not roster.perfect
        return list(self._by_edges(score) if is_steady else self._in_full(score))

    def _in_full(self, score: int) -> Iterator[Plan]:
        for rival in range(self._rules.target):
            plan = self._plan(score, rival)
            if score == rival and plan != self._plan(score, rival):
                raise SevensError(
                    f"On {score} against {rival} this bot gave two answers to one question. "
                    "An exact result needs a bot that depends on its view alone."
                )
            yield plan

    def _by_edges(self, score: int) -> Iterator[Plan]:
        """For a bot that only ever puts off a stop as the rival's score grows."""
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
            yield plan

    def _plan(self, score: int, rival: int) -> Plan:
        barrier = self._steps.barrier
        least = self._steps.least
        need = self._rules.target - score
        # Under classic, a turn that reaches the target wins however it ends.
        end, ending = (need + self._overshoot, b"") if self._rules.bust else (need, STOPS)
        at_risk = bytearray(least)
        run = 0
        for turn_score in range(least, end):
            stops = self._stops(score, rival, turn_score, False)
            at_risk.append(stops)
            run = run + 1 if stops else 0
            if run == barrier:
                break
        safe = at_risk
        if self._steps.safe:
            asked = range(least, len(at_risk))
            safe = bytearray(least) + bytes(self._stops(score, rival, t, True) for t in asked)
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


def _trimmed(row: Row) -> Row:
    return row.rstrip(row[-1:]) + row[-1:]
