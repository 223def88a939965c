"""A dice game at a table. Its events are rolls (`5-3`) and `stop`."""

import re
from dataclasses import replace
from random import Random
from typing import Self

from sevens.dice.bots import roster as bots
from sevens.dice.rules import Faces, Rules
from sevens.dice.state import ROLL, STOP, State, decide, new_game, throw
from sevens.game import NotationError
from sevens.table.table import Step, Table
from sevens.text.words import quoted

PAUSE_BETWEEN_ROLLS = 0.8
PAUSE_AFTER_A_TURN = 1.2


def faces_of(event: str) -> Faces:
    if not re.fullmatch(r"[1-6](-[1-6])?", event):
        raise NotationError(f"{quoted(event)} is not a roll. Write one such as 5-3.")
    return tuple(map(int, event.split("-")))


def ends_turn(step: Step[State]) -> bool:
    return step.after.is_over or step.after.mover != step.before.mover


def banked(step: Step[State]) -> int:
    """How this step changed its mover's banked score."""
    seat = step.before.mover
    return step.after.scores[seat] - step.before.scores[seat]


class DiceTable(Table[Rules, State]):
    game = "dice"

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.state.winner is None else (self.state.winner,)

    @property
    def pause(self) -> float:
        return PAUSE_BETWEEN_ROLLS if self.state.turn_score else PAUSE_AFTER_A_TURN

    def rewind(self, turn: int) -> Self:
        earlier = super().rewind(turn)
        undone = map(self.step, range(turn, self.turn))
        rolls = tuple((step.before.mover, step.event) for step in undone if step.event != STOP)
        return earlier._keeping(rolls + self.record.kept_rolls)

    @staticmethod
    def _start(rules: Rules) -> State:
        return new_game(rules)

    @staticmethod
    def _after(state: State, event: str) -> State:
        return state.stop() if event == STOP else state.roll(*faces_of(event))

    def _moved(self, move: str, rng: Random) -> Self:
        if move == STOP:
            return self._with(STOP.value)
        if move != ROLL:
            raise NotationError(f"A move is roll or stop, not {quoted(move)}.")
        kept = self.record.kept_rolls
        for index, (seat, roll) in enumerate(kept):
            if seat == self.state.mover:
                return self._with(roll)._keeping(kept[:index] + kept[index + 1 :])
        return self._with("-".join(map(str, throw(self.record.rules, rng))))

    def _bot_move(self, bot: str, rng: Random) -> str:
        return decide(self.state, bots.bot(bot, rng))

    def _keeping(self, rolls: tuple[tuple[int, str], ...]) -> Self:
        return type(self)(replace(self.record, kept_rolls=rolls), self.states)
