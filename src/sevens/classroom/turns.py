"""Plays many single turns quickly."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from sevens.dice.rules import Rules
from sevens.dice.state import STOP, State, new_game


def play_turns(rules: Rules, stop_at: int, turns: int, rng: Random) -> Iterator[int]:
    """What each turn banks."""
    moments = _moments_of(rules, stop_at)
    for _ in range(turns):
        moment = 0
        while (banked := moments.banked[moment]) is None:
            moment = rng.choice(moments.after_rolling(moment))
        yield banked


class _Moments:
    """Numbers the moments of a turn, so that the game is asked only once what follows each.

    The game itself plays these turns, so they test the theory rather than repeat it.
    """

    def __init__(self, rules: Rules, stop_at: int) -> None:
        self._stop_at = stop_at
        self._states: list[State] = []
        self._numbers: dict[State, int] = {}
        self._after: dict[int, list[int]] = {}
        self.banked: list[int | None] = []
        self._number(new_game(rules))

    def _number(self, state: State) -> int:
        if state.turn_score >= self._stop_at and STOP in state.legal_moves():
            state = state.stop()
        if state not in self._numbers:
            self._numbers[state] = len(self._states)
            self._states.append(state)
            self.banked.append(state.scores[0] if state.mover or state.is_over else None)
        return self._numbers[state]

    def after_rolling(self, moment: int) -> list[int]:
        if moment not in self._after:
            state = self._states[moment]
            throws = (outcome.faces for outcome in state.rules.outcomes)
            self._after[moment] = [self._number(state.roll(*faces)) for faces in throws]
        return self._after[moment]


_moments_of = lru_cache(maxsize=1)(_Moments)
