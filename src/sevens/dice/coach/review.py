"""A finished dice game, move by move, with its result split into luck and decisions."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from sevens.dice.solver.chances import is_exact, judge, win_chances
from sevens.dice.state import ROLL, STOP, State
from sevens.dice.words import DiceRoll, captioned, describe
from sevens.game import SevensError
from sevens.game.history import History, Player, Step
from sevens.game.review import Mistake, OpenBoard, Part, Review, ReviewSeat, ReviewStep, figures_of
from sevens.text.numbers import percent, signed
from sevens.text.words import N_, _, ngettext

MOVE_NAMES = {ROLL: N_("Roll"), STOP: N_("Stop")}
# The win chance that a choice must give up to earn each grade.
GRADES = ((0.10, N_("Blunder")), (0.03, N_("Mistake")), (0.005, N_("Inaccuracy")))


@dataclass(frozen=True)
class ReviewDice(OpenBoard):
    scores: tuple[int, ...]
    turn_score: int
    roll: DiceRoll | None
    game: Literal["dice"] = "dice"


class _Swing(NamedTuple):
    """How one move changed every seat's chance: by the choice, and then by the dice."""

    mover: int
    decision: list[float]
    luck: list[float]
    mistake: Mistake | None


def review(history: History[State], number: int | None = None) -> Review:
    if not history.state.is_over:
        raise SevensError(_("A game can be reviewed once it is over."))
    players, start = history.players, history.round_starts[0]
    first, exact = history.states[start], is_exact(history.state.rules)
    chances, board = win_chances(first), ReviewDice(first.scores, first.turn_score, None)
    figures = figures_of(chances, estimate=not exact)
    steps, swings = [ReviewStep(None, _("The start."), chances, figures, start, board, None)], []
    for turn, step in enumerate(history.steps(), start):
        mover, after, chances = step.before.mover, step.after, win_chances(step.after)
        swings.append(_swing(step, steps[-1].chances, chances))
        figures = figures_of(chances, estimate=not (exact or after.is_over))
        retry = turn if not players[mover].bot else None if after.is_over else turn + 1
        roll = None if step.event == STOP else captioned(step)
        text, board = describe(step, players), ReviewDice(after.scores, after.turn_score, roll)
        steps.append(ReviewStep(mover, text, chances, figures, retry, board, swings[-1].mistake))
    method = N_("Estimated chances, with best play from each move on.")
    if exact:
        method = N_("Exact chances, with best play from each move on.")
    stories = (
        _story(who, seat, steps[0].chances[seat], swings) for seat, who in enumerate(players)
    )
    return Review(not exact, _(method), next(iter(history.people), 0), tuple(stories), tuple(steps))


def _swing(step: Step[State], before: tuple[float, ...], after: tuple[float, ...]) -> _Swing:
    mover, stopped = step.before.mover, step.event == STOP
    change = [new - old for old, new in zip(before, after, strict=True)]
    verdict = judge(step.before)
    cost, mistake = 0.0, None
    if verdict.stop is not None and (verdict.best == STOP) != stopped:
        cost = abs(verdict.roll - verdict.stop)
        if grade := next((grade for least, grade in GRADES if cost >= least), None):
            roll, stop = percent(verdict.roll), percent(verdict.stop)
            detail = _("Rolling wins {roll}, stopping {stop}.", roll=roll, stop=stop)
            mistake = Mistake(_(grade), _(MOVE_NAMES[verdict.best]), detail)
    if stopped:
        decision = change
    else:
        # What the mover gave up goes to the others, in proportion to their chances.
        others = sum(before) - before[mover]
        decision = [cost * chance / others if others else cost for chance in before]
        decision[mover] = -cost
    luck = [whole - part for whole, part in zip(change, decision, strict=True)]
    return _Swing(mover, decision, luck, mistake)


def _story(player: Player, seat: int, start: float, swings: list[_Swing]) -> ReviewSeat:
    own = [swing for swing in swings if swing.mover == seat]
    others = [swing for swing in swings if swing.mover != seat]
    changes = {
        _("Luck: own rolls"): sum(swing.luck[seat] for swing in own),
        _("Luck: rivals’ rolls"): sum(swing.luck[seat] for swing in others),
        _("Decisions: own"): sum(swing.decision[seat] for swing in own),
        _("Decisions: rivals’"): sum(swing.decision[seat] for swing in others),
    }
    parts = (
        Part(_("Chance at the start"), start, percent(start)),
        *(Part(name, by, signed(by * 100, 1, trim=False)) for name, by in changes.items()),
    )
    slips = [number for number, swing in enumerate(swings) if swing.mover == seat and swing.mistake]
    worst = min(slips, key=lambda number: swings[number].decision[seat], default=None)
    luck = 100 * (parts[1].change + parts[2].change)
    choices = _("{name} made no real mistake.", name=player)
    if slips:
        choices = ngettext(
            "{name} made {n} mistake; decisions cost {cost:.1f} points of win chance.",
            "{name} made {n} mistakes; decisions cost {cost:.1f} points of win chance.",
            len(slips),
            name=player,
            cost=-100 * parts[3].change,
        )
    dice = N_("The dice added {luck:.0f} points of win chance.")
    if luck < 0:
        dice = N_("The dice took away {luck:.0f} points of win chance.")
    summary = f"{choices} {_(dice, luck=abs(luck))}"
    return ReviewSeat(player.name, summary, None if worst is None else worst + 1, parts)
