"""A finished dice game, move by move, with its result split into luck and decisions."""

from dataclasses import dataclass

from sevens.dice.board import describe_step, dice_roll
from sevens.dice.game import DiceTable
from sevens.dice.solver.chances import is_exact, judge, win_chances
from sevens.dice.state import ROLL, STOP, State
from sevens.game import SevensError
from sevens.game.coaching import (
    Review,
    ReviewDice,
    ReviewMistake,
    ReviewPart,
    ReviewSeat,
    ReviewStep,
)
from sevens.table.coach.note import percent
from sevens.table.table import Step
from sevens.text.words import counted

# The win chance that a choice must give up to earn each grade.
GRADES = ((0.10, "Blunder"), (0.03, "Mistake"), (0.005, "Inaccuracy"))


@dataclass(frozen=True)
class _Swing:
    """How one move changed every seat's chance: by the choice, and then by the dice."""

    mover: int
    decision: tuple[float, ...]
    luck: tuple[float, ...]
    mistake: ReviewMistake | None


def review_dice(table: DiceTable) -> Review:
    if not table.state.is_over:
        raise SevensError("A game can be reviewed once it is over.")
    chances = [win_chances(state) for state in table.states]
    steps = [ReviewStep(None, "The start.", chances[0], 0, dice=_board(table.states[0], None))]
    swings = []
    for number, step in enumerate(table.steps()):
        swings.append(_swing(step, chances[number], chances[number + 1]))
        retry = number if step.before.mover in table.people else number + 1
        steps.append(
            ReviewStep(
                step.before.mover,
                describe_step(step, table.names),
                chances[number + 1],
                retry if retry < table.turn else None,
                swings[-1].mistake,
                dice=_board(step.after, step),
            )
        )
    exact = is_exact(table.record.rules)
    return Review(
        estimate=not exact,
        method=f"{'Exact' if exact else 'Estimated'} chances, with best play from each move on.",
        focus=next(iter(table.people), 0),
        seats=tuple(
            _story(table, seat, chances[0][seat], swings) for seat in range(len(table.names))
        ),
        steps=tuple(steps),
    )


def _board(state: State, step: Step[State] | None) -> ReviewDice:
    roll = dice_roll(step) if step and step.event != STOP else None
    return ReviewDice(state.scores, state.turn_score, roll)


def _swing(step: Step[State], before: tuple[float, ...], after: tuple[float, ...]) -> _Swing:
    mover, stopped = step.before.mover, step.event == STOP
    change = [new - old for old, new in zip(before, after, strict=True)]
    advice = judge(step.before)
    cost, mistake = 0.0, None
    if advice.stop is not None and (advice.best == STOP) != stopped:
        cost = abs(advice.roll - advice.stop)
        if grade := next((grade for least, grade in GRADES if cost >= least), None):
            detail = f"Rolling wins {percent(advice.roll)}, stopping {percent(advice.stop)}."
            mistake = ReviewMistake(grade, (ROLL if stopped else STOP).capitalize(), detail)
    if stopped:
        decision = change
    else:
        # What the mover gave up goes to the others, in proportion to their chances.
        others = sum(before) - before[mover]
        decision = [cost * chance / others if others else cost for chance in before]
        decision[mover] = -cost
    luck = tuple(whole - part for whole, part in zip(change, decision, strict=True))
    return _Swing(mover, tuple(decision), luck, mistake)


def _story(table: DiceTable, seat: int, start: float, swings: list[_Swing]) -> ReviewSeat:
    own = [swing for swing in swings if swing.mover == seat]
    others = [swing for swing in swings if swing.mover != seat]
    parts = (
        ReviewPart("Chance at the start", start),
        ReviewPart("Luck: own rolls", sum(swing.luck[seat] for swing in own)),
        ReviewPart("Luck: rivals’ rolls", sum(swing.luck[seat] for swing in others)),
        ReviewPart("Decisions: own", sum(swing.decision[seat] for swing in own)),
        ReviewPart("Decisions: rivals’", sum(swing.decision[seat] for swing in others)),
    )
    slips = [number for number, swing in enumerate(swings) if swing.mover == seat and swing.mistake]
    worst = min(slips, key=lambda number: swings[number].decision[seat], default=None)
    luck, name = parts[1].change + parts[2].change, table.names[seat]
    dice = f"The dice {'added' if luck >= 0 else 'took away'} {abs(luck) * 100:.0f} points"
    if slips:
        cost = f"{-parts[3].change * 100:.1f} points of win chance"
        summary = f"{name} made {counted(len(slips), 'mistake')}; decisions cost {cost}. {dice}."
    else:
        summary = f"{name} made no real mistake. {dice} of win chance."
    return ReviewSeat(name, summary, None if worst is None else worst + 1, parts)
