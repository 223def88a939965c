"""Many single turns. The game itself plays them, so they test the theory rather than repeat it."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from random import Random

from sevens.dice.rules import Rules
from sevens.dice.state import STOP, State, new_game


def play_turns(rules: Rules, stop_at: int, turns: int, rng: Random) -> Iterator[int]:
    """What each turn banks."""
    start = _moment(new_game(rules), stop_at)
    for _ in range(turns):
        moment = start
        while moment.banked is None:
            moment = rng.choice(moment.after_rolling)
        yield moment.banked


class _Moment:
    """A moment of a turn, which asks the game only once what can follow it."""

    def __init__(self, state: State, stop_at: int) -> None:
        if state.turn_score >= stop_at and not state.safe and STOP in state.legal_moves():
            state = state.stop()
        self._state = state
        self._stop_at = stop_at
        self.banked = state.scores[0] if state.mover or state.is_over else None

    @cached_property
    def after_rolling(self) -> "list[_Moment]":
        state = self._state
        return [_moment(state.roll(*each.faces), self._stop_at) for each in state.rules.outcomes]


_moment = lru_cache(maxsize=1024)(_Moment)
