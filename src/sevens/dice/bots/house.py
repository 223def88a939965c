"""The house computer of the dice game."""

from sevens.dice.state import ROLL, STOP, Move, View

STOP_AT = 25
STOP_AT_WHEN_AHEAD = 15
COMFORTABLE_LEAD = 20


def house(view: View) -> Move:
    if not view.rules.bust:
        return ROLL
    return STOP if _banking_wins(view) or view.turn_score >= _threshold(view) else ROLL


def explain_house(view: View) -> str:
    """The arithmetic behind `house(view)`."""
    if not view.rules.bust:
        return "A seven banks the turn under the classic rule, so the house computer never stops."
    if _banking_wins(view):
        total = view.score + view.turn_score
        return (
            f"{view.score} banked + {view.turn_score} this turn = {total}, "
            f"which reaches {view.rules.target}, so it stops and wins."
        )
    lead = view.score - view.best_rival
    standing = f"{lead} ahead" if lead > 0 else f"{-lead} behind" if lead else "level"
    verdict = "is enough, so it stops" if house(view) == STOP else "is short, so it rolls"
    return (
        f"It stops at {STOP_AT}, or at {STOP_AT_WHEN_AHEAD} when {COMFORTABLE_LEAD} or more ahead. "
        f"At {view.score} against {view.best_rival} it is {standing}, so it wants "
        f"{_threshold(view)}. A turn score of {view.turn_score} {verdict}."
    )


def _banking_wins(view: View) -> bool:
    return view.score + view.turn_score >= view.rules.target


def _threshold(view: View) -> int:
    return STOP_AT_WHEN_AHEAD if view.score - view.best_rival >= COMFORTABLE_LEAD else STOP_AT
