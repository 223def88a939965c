"""The best move and each seat's chances, at any moment of a dice game."""

from dataclasses import dataclass
from functools import lru_cache
from math import exp

from sevens.dice.rules import Rules
from sevens.dice.solver.estimate import combined
from sevens.dice.solver.lookup import Lookup
from sevens.dice.solver.source import source
from sevens.dice.solver.steps import rolling_is_free, steps
from sevens.dice.solver.turn import Turn
from sevens.dice.state import ROLL, STOP, Move, State, View, position
from sevens.game import IllegalMoveError


@dataclass(frozen=True)
class Verdict:
    """The mover's win chance on each move. `stop` is None when stopping is not legal."""

    best: Move
    roll: float
    stop: float | None
    exact: bool


def judge(state: State) -> Verdict:
    """What the mover should do, if everyone plays as well as they can from here on."""
    return judge_by(source().lookup(state.rules), state, exact=is_exact(state.rules))


def judge_by(lookup: Lookup, state: State, *, exact: bool) -> Verdict:
    if state.is_over:
        raise IllegalMoveError("The game is over, so there is no move to advise.")
    turn = _turn(state.rules, lookup, state.scores, state.mover)
    roll, stop = turn.chances(state.turn_score, state.safe)
    if STOP not in state.legal_moves():
        return Verdict(ROLL, roll, None, exact)
    best = STOP if turn.should_stop(state.turn_score, state.safe) else ROLL
    # Rounding or an estimate must not rank the other move above one that is known to be best.
    roll = max(roll, stop) if best == ROLL else min(roll, stop)
    return Verdict(best, roll, stop, exact)


def best_move(view: View) -> Move:
    """The move of `judge`, found with less work."""
    if view.score + view.turn_score >= view.rules.target:
        return STOP
    if view.safe or rolling_is_free(view.rules):
        return ROLL
    turn = _turn(view.rules, source().lookup(view.rules), view.scores, view.seat)
    return STOP if turn.should_stop(view.turn_score) else ROLL


def win_chances(state: State) -> tuple[float, ...]:
    """Each seat's chance of winning. The mover's is that of the advised move."""
    seats = range(len(state.scores))
    if state.is_over:
        return tuple(float(seat == state.winner) for seat in seats)
    verdict = judge(state)
    mover = max(verdict.roll, verdict.stop or 0.0)
    shares = _rivals_shares(state) if len(seats) > 2 else {1 - state.mover: 1.0}
    return tuple(mover if seat == state.mover else (1 - mover) * shares[seat] for seat in seats)


def is_exact(rules: Rules) -> bool:
    """Whether advice under these rules is exact here, rather than an estimate."""
    return source().is_exact(rules)


def first_stop(rules: Rules, me: int, opponent: int) -> int:
    """The lowest turn score at which best play stops. Every other seat is on `opponent`."""
    scores = position(rules, me, *[opponent] * (rules.seats - 1)).scores
    need = rules.target - me
    if rolling_is_free(rules):
        return need
    turn = _turn(rules, source().lookup(rules), scores, 0)
    return next(
        (score for score in range(steps(rules).least, need) if turn.should_stop(score)), need
    )


@lru_cache(maxsize=256)
def _turn(rules: Rules, lookup: Lookup, scores: tuple[int, ...], mover: int) -> Turn:
    need, *rivals = (rules.target - score for score in scores[mover:] + scores[:mover])
    return Turn(rules, lookup, need, tuple(rivals))


def _rivals_shares(state: State) -> dict[int, float]:
    """How the games that the mover loses are split among the others."""
    rules = state.rules
    lookup = source().lookup(state.rules)
    order = [(state.mover + step) % rules.seats for step in range(1, rules.seats + 1)]
    needs = [rules.target - state.scores[seat] for seat in order]
    weights = {}
    for place, need in enumerate(needs[:-1]):
        before = needs[:place]
        after = needs[place + 1 :]
        odds = [lookup.row(other)[need - 1] for other in before]
        odds += [-lookup.row(need)[other - 1] for other in after]
        losing = combined(rules, odds, need, min(before + after))
        weights[order[place]] = 1 / (1 + exp(losing))
    total = sum(weights.values())
    return {seat: weight / total for seat, weight in weights.items()}
