"""The solver's verdict with its reason, as the library offers it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from sevens.dice.coach.reasons import reason
from sevens.dice.rules import Rules
from sevens.dice.solver.chances import Verdict, judge, judge_by
from sevens.dice.solver.lookup import Lookup
from sevens.dice.state import State, View
from sevens.game import RulesError, SevensError
from sevens.game.options import require_rules
from sevens.text.words import quoted


@dataclass(frozen=True)
class Advice(Verdict):
    reason: str


def advise(moment: State | View) -> Advice:
    """The mover's best move, with the win chance on rolling and on stopping."""
    if isinstance(moment, View):
        moment = State(moment.rules, moment.scores, moment.seat, moment.turn_score, moment.safe)
    if not isinstance(moment, State):
        raise SevensError(f"Advice is for a dice State or View, not {quoted(moment)}.")
    return _explained(moment, judge(moment))


@dataclass(frozen=True, eq=False)
class Solution:
    """A game for two, solved."""

    rules: Rules
    first_player_wins: float
    lookup: Lookup = field(repr=False)

    def advise(self, state: State) -> Advice:
        if state.rules != self.rules:
            raise RulesError(f"This is the solution of {self.rules}, not of {state.rules}.")
        return _explained(state, judge_by(self.lookup, state, exact=True))


def solve(rules: Rules, progress: Callable[[float], None] | None = None) -> Solution:
    """Solves the game afresh. `progress` is called with the share done, from 0 to 1."""
    from sevens.dice.solver.solve import solved  # needs NumPy, which the page lacks

    rules = require_rules(rules, Rules)
    lookup = solved(rules, progress)
    return Solution(rules, lookup.first_player_wins, lookup)


def _explained(state: State, verdict: Verdict) -> Advice:
    return Advice(**vars(verdict), reason=reason(state, verdict))
