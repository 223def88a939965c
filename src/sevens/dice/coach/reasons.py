"""Why a dice move is best, in words that suit a hint, and a review of anyone's move."""

from sevens.dice.solver.chances import Verdict
from sevens.dice.solver.odds import mean_full_turn, worth_of_rolling
from sevens.dice.solver.steps import rolling_is_free
from sevens.dice.state import STOP, State
from sevens.text.words import N_, _, ngettext, sentences

CLOSE_CALL = 0.01
_CLEAR_GAIN = 1  # points a roll. Below this, the scores are more of a reason than the average is.


def reason(state: State, verdict: Verdict) -> str:
    roll = verdict.roll
    stop = verdict.stop
    if stop is None:
        if state.must_roll:
            return _("After doubles, another roll must come before any stop.")
        return _("Every turn begins with a roll, and there is nothing to bank yet.")
    if _short_by(state) <= 0:
        return _("Stopping wins: banking {n} reaches the target.", n=state.turn_score)
    if state.safe:
        return _("The doubles made this roll safe, so it can only help.")
    if rolling_is_free(state.rules):
        return _("A seven banks the points just as stopping would, so rolling costs nothing.")
    why = _why_stop(state) if verdict.best == STOP else _why_roll(state)
    # Measured against what is still at stake, or every move in a decided game would be close.
    if abs(roll - stop) < CLOSE_CALL * min(max(roll, stop), 1 - min(roll, stop)):
        return sentences(why, _("It is a close call, though."))
    return why


def _why_stop(state: State) -> str:
    if _gift_would_win(state):
        why = N_("A seven would hand the next player the game, so it is best to bank {stake}.")
    elif not state.rules.bust:
        why = N_("A seven's gift would give away more than another roll stands to gain.")
    elif _worth(state) <= 0 and state.rules.wipes and state.scores[state.mover]:
        why = N_(
            "With {stake}, and the bank on a double 1, at stake, "
            "another roll risks at least as much as it stands to gain."
        )
    elif _worth(state) <= 0:
        why = N_("With {stake} at stake, another roll risks at least as much as it stands to gain.")
    elif _lead(state) > 0:
        why = N_("Banking gives a lead of {lead}, and that is worth more than another roll.")
    elif state.rules.gift:
        why = N_("A seven would cost {stake} and give some away too, so it is best to bank.")
    else:
        why = N_("Banking {stake} wins more often than risking them on another roll.")
    return _(why, stake=_points(state.turn_score), lead=_lead(state))


def _why_roll(state: State) -> str:
    rules = state.rules
    short = _short_by(state)
    worth = _worth(state)
    needs = rules.target - state.view().best_rival
    enough = sum(o.points >= short and not o.next_is_forced for o in rules.outcomes)
    if 2 * enough >= len(rules.outcomes):
        why = N_("With only {points} to go, {enough} of the {n} possible rolls get there.")
        return _(why, points=_points(short), enough=enough, n=len(rules.outcomes))
    if _gift_would_win(state):
        why = N_(
            "A seven would hand the next player the game, "
            "but they are so close that stopping leaves even less hope."
        )
    elif needs <= mean_full_turn(rules):
        why = N_(
            "A rival needs only {needs} and could well win next turn, "
            "so banking {stake} would not do enough."
        )
    elif not rules.bust:
        why = N_("A seven still banks the points, and another roll is worth the risk of the gift.")
    elif worth >= _CLEAR_GAIN:
        why = N_("With only {stake} at stake this turn, another roll gains {gain:.1f} on average.")
    elif _lead(state) < 0:
        why = N_(
            "Even after banking, a rival who needs {needs} would be {behind} ahead, "
            "so the risk is worth taking."
        )
    elif worth > 0 and short > mean_full_turn(rules):
        why = N_("With {stake} at stake, another roll still gains a little more than it risks.")
    else:
        why = N_(
            "With {short} to go and a rival who needs {needs}, "
            "pressing on wins more often than handing over the dice."
        )
    stake = _points(state.turn_score)
    return _(why, stake=stake, gain=worth, short=short, behind=-_lead(state), needs=needs)


def _points(number: int) -> str:
    return ngettext("{n} point", "{n} points", number)


def _short_by(state: State) -> int:
    return state.rules.target - state.scores[state.mover] - state.turn_score


def _lead(state: State) -> int:
    """The mover's lead over the best rival, after banking."""
    view = state.view()
    return view.score + view.turn_score - view.best_rival


def _worth(state: State) -> float:
    return float(worth_of_rolling(state.rules, state.turn_score, state.scores[state.mover]))


def _gift_would_win(state: State) -> bool:
    following = state.scores[(state.mover + 1) % len(state.scores)]
    return following + state.rules.gift_points >= state.rules.target
