"""A finished dice game, move by move, with its result split into luck and decisions."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from sevens.dice.coach.choices import Choice, choice_at
from sevens.dice.solver.chances import is_exact, win_chances
from sevens.dice.solver.steps import rolling_is_free
from sevens.dice.state import STOP, State
from sevens.dice.words import DiceRoll, captioned, describe
from sevens.game import SevensError
from sevens.game.history import History, Player, Step
from sevens.game.review import (
    MoveLesson,
    OpenBoard,
    Part,
    Review,
    ReviewSeat,
    ReviewStep,
    figures_of,
)
from sevens.text.numbers import percent, signed
from sevens.text.words import N_, _, ngettext

_EVEN_LUCK = 0.15  # of win chance, over a whole game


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
    choice: Choice | None


def review(history: History[State], number: int | None = None) -> Review:
    if not history.state.is_over:
        raise SevensError(_("A game can be reviewed once it is over."))
    players, start = history.players, history.round_starts[0]
    first, exact = history.states[start], is_exact(history.state.rules)
    chances, board = win_chances(first), ReviewDice(first.scores, first.turn_score, None)
    figures = figures_of(chances, estimate=not exact)
    steps, swings = [ReviewStep(None, _("The start."), chances, figures, start, board)], []
    for turn, step in enumerate(history.steps(), start):
        mover, after, chances = step.before.mover, step.after, win_chances(step.after)
        swings.append(_swing(step, steps[-1].chances, chances))
        figures = figures_of(chances, estimate=not (exact or after.is_over))
        retry = turn if not players[mover].bot else None if after.is_over else turn + 1
        roll = None if step.event == STOP else captioned(step)
        text, board = describe(step, players), ReviewDice(after.scores, after.turn_score, roll)
        told = ReviewStep(mover, text, chances, figures, retry, board)
        if (choice := swings[-1].choice) and choice.grade:
            lesson = None if players[mover].bot else choice.lesson(_("A better move was there"))
            told = told._replace(mistake=choice.mistake(), lesson=lesson)
        steps.append(told)
    method = N_("Estimated chances, with best play from each move on.")
    if exact:
        method = N_("Exact chances, with best play from each move on.")
    stories = []
    for seat, player in enumerate(players):
        key = None
        if not player.bot and (moment := _key_moment(seat, swings, steps, first)):
            key, lesson = moment
            steps[key] = steps[key]._replace(lesson=lesson)
        stories.append(_story(player, seat, steps[0].chances[seat], swings, key))
    return Review(not exact, _(method), next(iter(history.people), 0), tuple(stories), tuple(steps))


def _swing(step: Step[State], before: tuple[float, ...], after: tuple[float, ...]) -> _Swing:
    mover, stopped = step.before.mover, step.event == STOP
    change = [new - old for old, new in zip(before, after, strict=True)]
    choice = choice_at(step)
    cost = choice.stake if choice and not choice.is_right else 0.0
    if stopped:
        decision = change
    else:
        # What the mover gave up goes to the others, in proportion to their chances.
        others = sum(before) - before[mover]
        decision = [cost * chance / others if others else cost for chance in before]
        decision[mover] = -cost
    luck = [whole - part for whole, part in zip(change, decision, strict=True)]
    return _Swing(mover, decision, luck, choice)


def _key_moment(
    seat: int, swings: list[_Swing], steps: list[ReviewStep], first: State
) -> tuple[int, MoveLesson] | None:
    """The costliest mistake; failing that the boldest right call; failing that the biggest roll."""
    own = {step: swing for step, swing in enumerate(swings, 1) if swing.mover == seat}
    made = {step: swing.choice for step, swing in own.items() if swing.choice}
    if slips := [step for step in made if made[step].grade]:
        step = max(slips, key=lambda step: made[step].stake)
        return step, made[step].lesson(_("The moment that mattered most"))
    if calls := [step for step in made if made[step].was_well_judged]:
        step = max(calls, key=lambda step: made[step].state.turn_score)
        return step, made[step].lesson(_("Your hardest call"))
    if not own:
        return None
    step = max(own, key=lambda step: abs(own[step].luck[seat]))
    before, after = (steps[each].figures[seat] for each in (step - 1, step))
    swing = _("This took your chance from {before} to {after}.", before=before, after=after)
    why = N_("No choice of yours changed much: the dice settled this game.")
    if rolling_is_free(first.rules):
        why = N_("A seven costs nothing under this rule, so the game is a race that luck settles.")
    return step, MoveLesson(_("Your biggest roll"), f"{swing} {_(why)}")


def _story(
    player: Player, seat: int, start: float, swings: list[_Swing], key: int | None
) -> ReviewSeat:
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
        *(Part(name, by, f"{signed(by * 100, 1, trim=False)}%") for name, by in changes.items()),
    )
    choices = _("{name} made no real mistake.", name=player)
    if slips := sum(bool(swing.choice and swing.choice.grade) for swing in own):
        choices = ngettext(
            "{name} made {n} mistake.", "{name} made {n} mistakes.", slips, name=player
        )
    luck = parts[1].change + parts[2].change
    dice = N_("The dice were kind.") if luck > 0 else N_("The dice were unkind.")
    if abs(luck) < _EVEN_LUCK:
        dice = N_("The luck was about even.")
    graph = _("Win chance by move: {name}", name=player)
    return ReviewSeat(player.name, f"{choices} {_(dice)}", graph, key, parts)
