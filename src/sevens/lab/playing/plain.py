"""A game between bots, played through `Game` as a table plays it, an event at a time.

Trials and replays are played this way. The loops in `fast` give the same results sooner.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any

from sevens import dice
from sevens.dice.bots.playing import turn_limit
from sevens.games import game_of
from sevens.lab.entrants.kinds import Function
from sevens.lab.entrants.referee import Activity
from sevens.lab.playing.batches import Rules
from sevens.lab.playing.fast.dice_loop import DiceLoop


class Luck:
    """The chance in one game. Every game with the same `key` gets the same cards."""

    def __init__(self, rules: Rules, key: str) -> None:
        self._game = game_of(rules)
        self._rng = Random(key)

    def deal(self, state: Any) -> str | None:
        return self._game.deal(state, self._rng)

    def event_for(self, state: Any, move: str) -> str | None:
        """What comes of a move, or None if the game has gone on too long and is drawn."""
        return self._game.event_for(state, move, self._rng)


class DiceLuck(Luck):
    """Every game with the same `key` gets the same rolls in its n-th turn, whoever stops early."""

    def __init__(self, rules: dice.Rules, key: str) -> None:
        super().__init__(rules, key)
        loop = DiceLoop(rules, Activity())
        self._turns = islice(loop.turns(loop.rolls(key)), turn_limit(rules))
        self._rolls = iter(b"")

    def event_for(self, state: dice.State, move: str) -> str | None:
        if move == dice.STOP:
            return move
        if not state.turn_score:
            turn = next(self._turns, None)
            if turn is None:
                return None
            self._rolls = iter(b"".join(turn))
        faces = state.rules.outcomes[next(self._rolls)].faces
        return "-".join(map(str, faces))


def play_events(rules: Rules, key: str, bots: Sequence[Function]) -> Iterator[str]:
    """Plays the game that `key` deals, with a bot for each seat, and yields its events."""
    game = game_of(rules)
    luck = DiceLuck(rules, key) if isinstance(rules, dice.Rules) else Luck(rules, key)
    state = game.start(rules, 0)
    while not state.is_over:
        if deal := luck.deal(state):
            state = game.after(state, deal)
            yield deal
        while game.awaits_move(state):
            event = luck.event_for(state, game.ask(state, bots[state.mover]))
            if event is None:
                return
            state = game.after(state, event)
            yield event
