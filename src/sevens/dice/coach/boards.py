"""The boards of a dice game's review."""

from dataclasses import replace
from typing import Any

from sevens.dice.board import DiceBoard, banked_roll, board, needs
from sevens.dice.state import STOP, State
from sevens.dice.words import captioned
from sevens.game.history import History


def boards_along(history: History[State], start: int) -> list[DiceBoard]:
    """The board at turn `start` and after each move, as an onlooker sees it, without the log."""
    bare = replace(board(history, None), first_turn=0, log=(), sheet=(), roll=None, rolls_thrown=0)
    boards = [_at(bare, history.states[start])]
    for step in history.steps(start):
        last = boards[-1]
        if step.event == STOP:
            roll = last.roll and banked_roll(last.roll, step)
            boards.append(_at(last, step.after, roll=roll))
        else:
            thrown = last.rolls_thrown + 1
            boards.append(_at(last, step.after, roll=captioned(step), rolls_thrown=thrown))
    return boards


def _at(shown: DiceBoard, state: State, **tray: Any) -> DiceBoard:
    return replace(
        shown,
        scores=state.scores,
        needs=needs(state),
        turn_score=state.turn_score,
        winner=state.winner,
        **tray,
    )
