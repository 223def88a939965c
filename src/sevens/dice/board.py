"""The dice game as a screen shows it."""

from dataclasses import dataclass
from typing import Literal

from sevens.dice.game import DiceTable, banked, ends_turn, faces_of
from sevens.dice.rules import Faces
from sevens.dice.state import STOP, State
from sevens.table.seats import as_object, wins
from sevens.table.table import Step
from sevens.text.words import listed


@dataclass(frozen=True)
class DiceRoll:
    faces: Faces
    tone: Literal["plain", "doubles", "out"]
    caption: str


@dataclass(frozen=True)
class DiceTurn:
    """One line of the log. `ending` is empty while the turn goes on."""

    seat: int
    rolls: tuple[DiceRoll, ...]
    ending: str


@dataclass(frozen=True)
class DiceBoard:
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


def dice_board(table: DiceTable) -> DiceBoard:
    state, rules, log = table.state, table.record.rules, _log(table)
    return DiceBoard(
        target=rules.target,
        dice=len(rules.outcomes[0].faces),
        scores=state.scores,
        needs=tuple(max(0, rules.target - score) for score in state.scores),
        turn_score=state.turn_score,
        can_stop=table.person_to_move and STOP in state.legal_moves(),
        reminder=_reminder(state),
        roll=_on_the_tray(table, log[-1]) if log else None,
        rolls_thrown=sum(len(turn.rolls) for turn in log),
        log=log,
    )


def dice_roll(step: Step[State]) -> DiceRoll:
    rules, faces = step.before.rules, faces_of(step.event)
    outcome = rules.outcome(faces)
    assert outcome is not None
    if not outcome.ends_turn:
        if outcome.doubles:
            return DiceRoll(faces, "doubles", f"Doubles! +{outcome.points}")
        return DiceRoll(faces, "plain", f"+{outcome.points}")
    if step.before.safe:
        return DiceRoll(faces, "plain", "Seven, but safe")
    if rules.game == "sevens-out":
        return DiceRoll(faces, "out", "Seven!")
    return DiceRoll(faces, "out", "Two ones!" if outcome.wipes_bank else "A one!")


def describe_step(step: Step[State], names: tuple[str, ...]) -> str:
    name = names[step.before.mover]
    if step.event == STOP:
        return f"{name} stopped and banked {banked(step)}."
    roll = dice_roll(step)
    rolled = f"{name} rolled {listed(roll.faces)}"
    if ends_turn(step):
        return f"{rolled}. {roll.caption} {_ending(step, names)}."
    if step.after.turn_score == step.before.turn_score:
        return f"{rolled}: a seven, but the roll was safe."
    doubles = ", doubles" if roll.tone == "doubles" else ""
    return f"{rolled}{doubles}. Turn score {step.after.turn_score}."


def describe_result(table: DiceTable) -> tuple[str, str]:
    (winner,), scores = table.winners, table.state.scores
    others = sorted((score for seat, score in enumerate(scores) if seat != winner), reverse=True)
    return wins(table.names[winner]), f"{scores[winner]} to {listed(others)}."


def _on_the_tray(table: DiceTable, latest: DiceTurn) -> DiceRoll:
    step, roll = table.step(table.turn - 1), latest.rolls[-1]
    return DiceRoll(roll.faces, "plain", f"Banked {banked(step)}") if step.event == STOP else roll


def _log(table: DiceTable) -> tuple[DiceTurn, ...]:
    turns, rolls = [], []
    for step in table.steps():
        if step.event != STOP:
            rolls.append(dice_roll(step))
        if ends_turn(step):
            turns.append(DiceTurn(step.before.mover, tuple(rolls), _ending(step, table.names)))
            rolls = []
    if rolls:
        turns.append(DiceTurn(table.state.mover, tuple(rolls), ""))
    return tuple(turns)


def _ending(step: Step[State], names: tuple[str, ...]) -> str:
    before, after, change = step.before, step.after, banked(step)
    if step.event == STOP:
        return f"Stopped, banked {change}"
    if change > 0:
        ending = f"Banked {change}"
    elif change < 0:
        ending = f"Lost all {before.turn_score - change}"
    else:
        ending = f"Lost {before.turn_score}" if before.turn_score else "No score"
    if before.rules.gift and after.mover != before.mover:
        ending += f"; gift of {before.rules.gift_points} to {as_object(names[after.mover])}"
    return ending


def _reminder(state: State) -> str:
    if state.must_roll:
        return "Doubles: roll again before stopping"
    if state.safe:
        return "The next roll is safe"
    enough = state.scores[state.mover] + state.turn_score >= state.rules.target
    return "Enough to win, once banked" if enough and not state.is_over else ""
