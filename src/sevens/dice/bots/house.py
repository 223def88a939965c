"""The house computer of the dice game."""

from sevens.dice.state import ROLL, STOP, Move, View

STOP_AT = 25
STOP_AT_WHEN_AHEAD = 15
GOOD_LEAD = 20


def house(view: View) -> Move:
    if not view.rules.bust:
        return ROLL
    wins = view.score + view.turn_score >= view.rules.target
    return STOP if wins or view.turn_score >= threshold(view) else ROLL


def threshold(view: View) -> int:
    return STOP_AT_WHEN_AHEAD if view.score - view.best_rival >= GOOD_LEAD else STOP_AT
