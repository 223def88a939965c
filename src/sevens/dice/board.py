"""The dice game as a seat sees it. Nothing is hidden, so seats differ only in what they may do."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from sevens.dice.state import STOP, State, banked
from sevens.dice.words import DiceRoll, captioned, turn_result
from sevens.game.history import History
from sevens.game.interface import Board
from sevens.text.words import _


class DiceTurn(NamedTuple):
    """One line of the log. `ending` is empty while the turn goes on."""

    seat: int
    rolls: tuple[DiceRoll, ...]
    ending: str


@dataclass(frozen=True)
class DiceBoard(Board):
    target: int
    dice: int
    scores: tuple[int, ...]
    needs: tuple[int, ...]
    turn_score: int
    can_stop: bool
    reminder: str
    roll: DiceRoll | None
    rolls_thrown: int
    log: tuple[DiceTurn, ...]
    game: Literal["dice"] = "dice"


def board(history: History[State], seat: int | None) -> DiceBoard:
    state, rules, log = history.state, history.state.rules, _log(history)
    return DiceBoard(
        target=rules.target,
        dice=rules.variant.dice,
        scores=state.scores,
        needs=tuple(max(0, rules.target - score) for score in state.scores),
        turn_score=state.turn_score,
        can_stop=seat == state.mover and STOP in state.legal_moves(),
        reminder=_reminder(state),
        roll=_on_the_tray(history, log[-1].rolls[-1]) if log and log[-1].rolls else None,
        rolls_thrown=sum(len(turn.rolls) for turn in log),
        log=log,
    )


def _on_the_tray(history: History[State], roll: DiceRoll) -> DiceRoll:
    before, event, after = history.step(history.turn - 1)
    if event != STOP:
        return roll
    return DiceRoll(roll.faces, "plain", _("Banked {n}", n=banked(before, after)))


def _log(history: History[State]) -> tuple[DiceTurn, ...]:
    turns, rolls, players = [], [], history.players
    for step in history.steps():
        if step.event != STOP:
            rolls.append(captioned(step))
        if result := turn_result(step, players):
            turns.append(DiceTurn(step.before.mover, tuple(rolls), result))
            rolls = []
    if rolls:
        turns.append(DiceTurn(history.state.mover, tuple(rolls), ""))
    return tuple(turns)


def _reminder(state: State) -> str:
    if state.must_roll:
        return _("Doubles: roll again before stopping")
    if state.safe:
        return _("The next roll is safe")
    enough = state.scores[state.mover] + state.turn_score >= state.rules.target
    return _("Enough to win, once banked") if enough and not state.is_over else ""
