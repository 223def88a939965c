"""Why a dice move is best, in words for the player who has to make it."""

from sevens.dice.odds import worth_of_rolling
from sevens.dice.state import STOP, Move, State
from sevens.dice.steps import rolling_is_free
from sevens.game import counted

CLOSE_CALL = 0.01


def reason(state: State, best: Move, roll: float, stop: float | None) -> str:
    if stop is None:
        if state.must_roll:
            return "After doubles you must roll again before you may stop."
        return "Every turn begins with a roll, and you have nothing to bank yet."
    if _short_by(state) <= 0:
        return f"Stop and you win: banking {state.turn_score} takes you to the target."
    if state.safe:
        return "Your doubles made this roll safe, so it can only help you."
    if rolling_is_free(state.rules):
        return "A seven banks your points just as stopping would, so rolling costs you nothing."
    why = _why_stop(state) if best == STOP else _why_roll(state)
    # Measured against what is still at stake, or every move in a decided game would be close.
    if abs(roll - stop) < CLOSE_CALL * min(max(roll, stop), 1 - min(roll, stop)):
        return f"{why} It is a close call, though."
    return why


def _why_stop(state: State) -> str:
    stake = counted(state.turn_score, "point")
    if _gift_would_win(state):
        return f"A seven would hand the next player the game, so bank your {stake}."
    if not state.rules.bust:
        return "A seven's gift would help the next player more than another roll would help you."
    if _worth(state) <= 0:
        bank = state.rules.game == "two-dice-pig" and state.scores[state.mover]
        at_risk = f"{stake}, and your bank on a double 1," if bank else stake
        return f"With {at_risk} at stake, another roll risks at least as much as it stands to gain."
    if (lead := _lead(state)) > 0:
        return f"Banking puts you {lead} ahead, and that lead is worth more than another roll."
    if state.rules.gift:
        return f"A seven would cost you {stake} and give some away too, so bank them."
    return f"Banking {stake} does more for your chances than risking them on another roll."


def _why_roll(state: State) -> str:
    rules, short = state.rules, _short_by(state)
    enough = sum(o.points >= short and not o.next_is_forced for o in rules.outcomes)
    if 2 * enough >= len(rules.outcomes):
        return (
            f"You are only {counted(short, 'point')} short, "
            f"and {enough} of the {len(rules.outcomes)} possible rolls get you there."
        )
    rival_needs = rules.target - state.view().best_rival
    if _gift_would_win(state):
        return (
            "A seven would hand the next player the game, "
            "but they are so close that stopping gives you even less hope."
        )
    if not rules.bust:
        return "A seven still banks your points, and another roll is worth the risk of the gift."
    if (worth := _worth(state)) > 0:
        return (
            f"You have only {counted(state.turn_score, 'point')} at stake this turn, "
            f"so another roll gains {worth:.1f} on average."
        )
    if (lead := _lead(state)) < 0:
        return (
            f"Banking would leave you {-lead} behind a rival who needs {rival_needs}, "
            "so the risk is worth taking."
        )
    return (
        f"You are {short} short and a rival needs {rival_needs}: "
        "pressing on wins more often than handing over the dice."
    )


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
