"""The dice game as a seat sees it. Nothing is hidden, so seats differ only in what they may do."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from sevens.dice.rules import DOUBLES, Rules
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


class DiceEntry(NamedTuple):
    """A seat's line on the score sheet, once a turn. `change` includes any gift since its last."""

    change: int
    total: int


@dataclass(frozen=True)
class DiceBoard(Board):
    """`stop_note` says why stopping cannot help, where it is allowed and that is so."""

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
    stop_note: str
    house_rules: tuple[str, ...]
    sheet: tuple[tuple[DiceEntry, ...], ...]
    winner: int | None
    game: Literal["dice"] = "dice"


def board(history: History[State], seat: int | None) -> DiceBoard:
    state, rules, log = history.state, history.state.rules, _log(history)
    can_stop = seat == state.mover and STOP in state.legal_moves()
    return DiceBoard(
        target=rules.target,
        dice=rules.variant.dice,
        scores=state.scores,
        needs=tuple(max(0, rules.target - score) for score in state.scores),
        turn_score=state.turn_score,
        can_stop=can_stop,
        reminder=_reminder(state),
        roll=_on_the_tray(history, log[-1].rolls[-1]) if log and log[-1].rolls else None,
        rolls_thrown=sum(len(turn.rolls) for turn in log),
        log=log,
        stop_note=_stop_note(state) if can_stop else "",
        house_rules=_house_rules(rules),
        sheet=_sheet(history),
        winner=state.winner,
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


def _sheet(history: History[State]) -> tuple[tuple[DiceEntry, ...], ...]:
    totals = [[score] for score in history.states[history.round_starts[-1]].scores]
    for before, _event, after in history.steps():
        if after.mover != before.mover or after.is_over:
            totals[before.mover].append(after.scores[before.mover])
    for column, score in zip(totals, history.state.scores, strict=True):
        if column[-1] != score:  # a gift, and no turn has ended since
            column.append(score)
    return tuple(tuple(DiceEntry(new - old, new) for old, new in pairwise(it)) for it in totals)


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
