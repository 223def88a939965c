"""The dice game as a seat sees it. Nothing is hidden, so seats differ only in what they may do."""

from dataclasses import dataclass
from typing import Literal

from sevens.dice.log import DiceEntry, DiceTurn, latest_turns, totals
from sevens.dice.rules import DOUBLES, Rules
from sevens.dice.state import STOP, State, banked
from sevens.dice.words import DiceRoll
from sevens.game.board import Board
from sevens.game.history import History, Step
from sevens.text.words import _


@dataclass(frozen=True)
class DiceBoard(Board):
    """The dice table from one seat.

    `first_turn`, `log` and `sheet` are the latest turns, as in `DiceTurns`. The page asks for
    earlier ones. `stop_note` says why stopping cannot help, where it is allowed and that is so.
    """

    target: int
    dice: int
    scores: tuple[int, ...]
    needs: tuple[int, ...]
    turn_score: int
    can_stop: bool
    reminder: str
    roll: DiceRoll | None
    rolls_thrown: int
    first_turn: int
    log: tuple[DiceTurn, ...]
    sheet: tuple[DiceEntry, ...]
    stop_note: str
    house_rules: tuple[str, ...]
    winner: int | None
    game: Literal["dice"] = "dice"


def board(history: History[State], seat: int | None) -> DiceBoard:
    state = history.state
    rules = state.rules
    latest = latest_turns(history)
    can_stop = seat == state.mover and STOP in state.legal_moves()
    return DiceBoard(
        target=rules.target,
        dice=rules.variant.dice,
        scores=state.scores,
        needs=needs(state),
        turn_score=state.turn_score,
        can_stop=can_stop,
        reminder=_reminder(state),
        roll=_on_the_tray(history, latest.log),
        rolls_thrown=totals(history).rolls,
        first_turn=latest.first_turn,
        log=latest.log,
        sheet=latest.sheet,
        stop_note=_stop_note(state) if can_stop else "",
        house_rules=_house_rules(rules),
        winner=state.winner,
    )


def _on_the_tray(history: History[State], log: tuple[DiceTurn, ...]) -> DiceRoll | None:
    if not log or not log[-1].rolls:
        return None
    roll = log[-1].rolls[-1]
    step = history.step(history.turn - 1)
    return banked_roll(roll, step) if step.event == STOP else roll


def banked_roll(roll: DiceRoll, stop: Step[State]) -> DiceRoll:
    """After a stop the last roll stays on the tray, and its caption says what was banked."""
    return DiceRoll(roll.faces, "plain", _("Banked {n}", n=banked(stop.before, stop.after)))


def needs(state: State) -> tuple[int, ...]:
    return tuple(max(0, state.rules.target - score) for score in state.scores)


def _house_rules(rules: Rules) -> tuple[str, ...]:
    gift = Rules.options()["gift"].tag if rules.gift else ""
    return tuple(_(tag) for tag in (gift, DOUBLES[rules.doubles].tag) if tag)


def _has_enough(state: State) -> bool:
    return state.scores[state.mover] + state.turn_score >= state.rules.target


def _stop_note(state: State) -> str:
    """Under gift a stop can help even in classic, since it keeps a seven's points from a rival."""
    if _has_enough(state):
        return ""
    if state.safe:
        return _("Stopping cannot help: the next roll is safe.")
    if state.rules.bust or state.rules.gift:
        return ""
    return _("Stopping cannot help: a seven banks it too.")


def _reminder(state: State) -> str:
    if state.must_roll:
        return _("Doubles: roll again before stopping")
    if state.safe:
        return _("The next roll is safe")
    return _("Enough to win, once banked") if _has_enough(state) and not state.is_over else ""
