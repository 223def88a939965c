"""Why a roll or a stop is right: what is special about the position, then the arithmetic."""

from functools import lru_cache
from typing import NamedTuple

from sevens.dice.rules import Rules
from sevens.dice.solver.chances import Verdict, win_chances
from sevens.dice.solver.endings import endings, holding_at
from sevens.dice.solver.odds import fail_chance, worth_of_rolling
from sevens.dice.solver.steps import steps
from sevens.dice.state import ROLL, State
from sevens.text.numbers import decimal, percent
from sevens.text.words import N_, _

_THEMES = {
    "last-turn": N_(
        "Your rival needs only {needs}, and makes that in one turn {theirs} of the time. "
        "Points that you bank may never be used."
    ),
    "nearly-there": N_(
        "You are only {short} short. Rolling on gets you there {yours} of the time, "
        "and your rival never sees the dice again."
    ),
    "cheap-roll": N_(
        "Too little is at stake: with {turn} on this turn, "
        "one more roll still gains {worth} points on average."
    ),
    "behind": N_(
        "Banking would leave you {behind} behind, with your rival to roll. "
        "From there you need a big turn, and this one is already under way."
    ),
    "race": N_(
        "The game is won by reaching {target}, not by scoring well on average. "
        "Rolling on makes the {short} that you lack {yours} of the time, "
        "and stopping gives your rival a {theirs} chance to finish first."
    ),
    "gift": N_("A seven would cost you {turn} and give your rival 7 as well."),
    "bank": N_(
        "More is at stake than the {turn} on this turn: two 1s would wipe your banked {score} too."
    ),
    "time": N_(
        "There is no hurry. Your rival needs {needs}, and makes that in one turn only {theirs} "
        "of the time, so you should get to use the {turn} that you bank."
    ),
    "stake": N_(
        "Too much is at stake: with {turn} on this turn, "
        "one more roll loses {worth} points on average."
    ),
    "safety": N_(
        "One more roll would not lose points on average, but here the {turn} that you have "
        "do more for your chances than the points that you might add."
    ),
}


class _Facts(NamedTuple):
    """The figures from which a puzzle's reason is written.

    `yours` and `theirs` are each side's chance of rolling all the way in one turn.
    """

    short: int
    needs: int
    yours: float
    theirs: float
    worth: float


def theme(state: State, verdict: Verdict) -> str:
    rules = state.rules
    facts = _facts(state)
    fitting: dict[str, bool]
    if verdict.best == ROLL:
        fitting = {
            "nearly-there": facts.yours >= max(0.6, facts.theirs),
            "last-turn": facts.theirs >= 0.5,
            "cheap-roll": facts.worth >= 0.5,
            "behind": facts.short > facts.needs,
            "race": True,
        }
    else:
        fitting = {
            "bank": rules.wipes and state.scores[0] >= state.turn_score,
            "gift": rules.gift and state.turn_score < 55,
            "time": facts.theirs <= 0.2 and facts.short <= 30,
            "stake": facts.worth <= -0.1,
            "safety": True,
        }
    return next(name for name, fits in fitting.items() if fits)


def why(state: State, verdict: Verdict) -> str:
    facts = _facts(state)
    told = _(
        _THEMES[theme(state, verdict)],
        target=state.rules.target,
        score=state.scores[0],
        turn=state.turn_score,
        short=facts.short,
        needs=facts.needs,
        behind=facts.short - facts.needs,
        yours=percent(facts.yours, 0),
        theirs=percent(facts.theirs, 0),
        worth=decimal(abs(facts.worth), 1),
    )
    return f"{told} {_arithmetic(state, verdict)}"


def hint(state: State) -> str:
    facts = _facts(state)
    told = N_(
        "You are {short} short, and rolling on would get you there {yours} of the time. "
        "Your rival needs {needs}, and makes that in one turn {theirs} of the time."
    )
    yours = percent(facts.yours, 0)
    theirs = percent(facts.theirs, 0)
    return _(told, short=facts.short, needs=facts.needs, yours=yours, theirs=theirs)


def _arithmetic(state: State, verdict: Verdict) -> str:
    """The chance on rolling, split between the rolls that end the turn and the rest."""
    outcomes = state.rules.outcomes
    failed = [win_chances(state.roll(*each.faces))[0] for each in outcomes if each.ends_turn]
    scored = (verdict.roll * len(outcomes) - sum(failed)) / (len(outcomes) - len(failed))
    told = N_(
        "If you roll, {bad_roll} (a chance of {bad} in {ways}) leaves you winning {failed} "
        "of games, and any other roll makes that {scored} on average."
    )
    odds = fail_chance(state.rules)
    return _(
        told,
        bad_roll=_(state.rules.variant.bad_roll),
        bad=odds.numerator,
        ways=odds.denominator,
        failed=percent(sum(failed) / len(failed), 0),
        scored=percent(scored, 0),
    )


def _facts(state: State) -> _Facts:
    rules = state.rules
    (score, rival) = state.scores
    short = rules.target - score - state.turn_score
    needs = rules.target - rival
    worth = float(worth_of_rolling(rules, state.turn_score, score))
    return _Facts(short, needs, _in_one_turn(rules, short), _in_one_turn(rules, needs), worth)


@lru_cache(maxsize=1024)
def _in_one_turn(rules: Rules, points: int) -> float:
    """The chance of reaching a score in one turn.

    It is `hold_at(...).reaches` in floats, as fractions are too slow for a distant target.
    """
    return sum(end.stopped for end in endings(steps(rules), holding_at(points)))
