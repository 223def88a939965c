"""The dice of the day: the same rolls for everyone, with plenty to decide."""

from datetime import date
from random import Random

from sevens.dice.bots.roster import strong
from sevens.dice.rules import Faces, Rules
from sevens.dice.state import STOP, decide, new_game
from sevens.game.interface import Daily

_RULES = Rules(bust=True)
_ROLLS_EACH = 80  # A game that outlasts them goes on with fresh dice.
_TEMPTING = 20
_TEMPTATIONS = 9
_STOPS = 2


def daily(day: date) -> Daily:
    rng = Random(day.toordinal())
    faces = [each.faces for each in _RULES.outcomes]
    while True:
        # Only `random()` is promised to give the same numbers in every Python.
        rolls = [[faces[int(rng.random() * 36)] for _ in range(_ROLLS_EACH)] for _seat in range(2)]
        if _makes_a_game(rolls):
            script = ((seat, "{}-{}".format(*roll)) for seat in range(2) for roll in rolls[seat])
            return Daily(_RULES, "strong", rolls=tuple(script))


def _makes_a_game(rolls: list[list[Faces]]) -> bool:
    """Whether a good player is often tempted to stop short of the target, and sometimes should."""
    state = new_game(_RULES)
    coming = [iter(each) for each in rolls]
    choices = []
    while not state.is_over:
        move = decide(state, strong)
        need = _RULES.target - state.scores[0]
        if state.mover == 0 and _TEMPTING <= state.turn_score < need:
            choices.append(move)
        if move == STOP:
            state = state.stop()
        elif roll := next(coming[state.mover], None):
            state = state.roll(*roll)
        else:
            return False
    return len(choices) >= _TEMPTATIONS and choices.count(STOP) >= _STOPS
