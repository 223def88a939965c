"""A finished dice game, move by move, with its result split into luck and decisions."""

from typing import NamedTuple

from sevens.dice.coach.boards import boards_along
from sevens.dice.coach.choices import Choice, choice_at
from sevens.dice.rules import Rules
from sevens.dice.solver.chances import is_exact, win_chances
from sevens.dice.solver.steps import rolling_is_free
from sevens.dice.state import STOP, State
from sevens.dice.words import describe
from sevens.game import SevensError
from sevens.game.history import History, Player, Step
from sevens.game.review import (
    Commentary,
    Review,
    ReviewSeat,
    ReviewStep,
    changes_along,
    figure_of,
    parts_of,
)
from sevens.text.words import N_, _, ngettext, sentences

_EVEN_LUCK = 0.15  # of win chance, over a whole game
# Two-Dice Pig can run to many times this, which would take minutes to judge and to draw.
MOVES_REVIEWED = 1000


class _Swing(NamedTuple):
    """How one move changed every seat's chance: by the choice, and then by the dice."""

    mover: int
    decision: list[float]
    luck: list[float]
    choice: Choice | None


def first_reviewed(history: History[State]) -> int:
    """The turn from which a game is judged: its start, unless it is very long."""
    return max(history.round_starts[0], history.turn - MOVES_REVIEWED)


def review(history: History[State], number: int | None = None) -> Review:
    if not history.state.is_over:
        raise SevensError(_("A game can be reviewed once it is over."))
    players = history.players
    start = first_reviewed(history)
    exact = is_exact(history.state.rules)
    boards = boards_along(history, start)
    changes = changes_along(boards)
    steps = [_step(history, start, None, _("The start."), changes[0])]
    swings = []
    for number, step in enumerate(history.steps(start), 1):
        mover = step.before.mover
        told = _step(history, start + number, mover, describe(step, players), changes[number])
        swing = _swing(step, steps[-1].chances, told.chances)
        if swing.choice and swing.choice.grade:
            told = told._replace(mistake=swing.choice.mistake())
            if not players[mover].bot:
                commentary = swing.choice.commentary(_("A better move was there"))
                told = told._replace(commentary=commentary)
        steps.append(told)
        swings.append(swing)
    method = N_("Estimated chances, with best play from each move on.")
    if exact:
        method = N_("Exact chances, with best play from each move on.")
    stories = []
    for seat, player in enumerate(players):
        key = None
        if not player.bot and (moment := _key_moment(seat, swings, steps, history.state.rules)):
            key, commentary = moment
            steps[key] = steps[key]._replace(commentary=commentary)
        stories.append(_story(player, seat, steps[0].chances[seat], swings, key))
    is_cut = start > history.round_starts[0]
    heading = _("The last {n:,} moves.", n=MOVES_REVIEWED) if is_cut else ""
    focus = next(iter(history.people), 0)
    return Review(not exact, _(method), focus, tuple(stories), boards[0], tuple(steps), heading)


def _step(
    history: History[State], turn: int, mover: int | None, text: str, changes: dict[str, object]
) -> ReviewStep:
    state = history.states[turn]
    chances = win_chances(state)
    estimate = not (is_exact(state.rules) or state.is_over)
    figures = tuple(figure_of(chance, estimate=estimate) for chance in chances)
    retry = None if state.is_over else turn
    if mover is not None and not history.players[mover].bot:
        retry = turn - 1
    return ReviewStep(mover, text, chances, figures, retry, changes)


def _swing(step: Step[State], before: tuple[float, ...], after: tuple[float, ...]) -> _Swing:
    mover = step.before.mover
    change = [new - old for old, new in zip(before, after, strict=True)]
    choice = choice_at(step)
    cost = choice.stake if choice and not choice.is_right else 0.0
    if step.event == STOP:
        decision = change
    else:
        # What the mover gave up goes to the others, in proportion to their chances.
        others = sum(before) - before[mover]
        decision = [cost * chance / others if others else cost for chance in before]
        decision[mover] = -cost
    luck = [whole - part for whole, part in zip(change, decision, strict=True)]
    return _Swing(mover, decision, luck, choice)


def _key_moment(
    seat: int, swings: list[_Swing], steps: list[ReviewStep], rules: Rules
) -> tuple[int, Commentary] | None:
    """The costliest mistake; failing that the boldest right call; failing that the biggest roll."""
    own = {step: swing for step, swing in enumerate(swings, 1) if swing.mover == seat}
    made = {step: swing.choice for step, swing in own.items() if swing.choice}
    if slips := [step for step in made if made[step].grade]:
        step = max(slips, key=lambda step: made[step].stake)
        return step, made[step].commentary(_("The moment that mattered most"))
    if calls := [step for step in made if made[step].was_well_judged]:
        step = max(calls, key=lambda step: made[step].state.turn_score)
        return step, made[step].commentary(_("The hardest call"))
    if not own:
        return None
    step = max(own, key=lambda step: abs(own[step].luck[seat]))
    before = steps[step - 1].figures[seat]
    after = steps[step].figures[seat]
    told = _(
        "This took the chance of winning from {before} to {after}.", before=before, after=after
    )
    why = N_("No choice of this player’s changed much: the dice settled this game.")
    if rolling_is_free(rules):
        why = N_("A seven loses no points under this rule, so luck settles the race.")
    return step, Commentary(_("The biggest roll"), sentences(told, _(why)))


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
    choices = _("{name} made no real mistake.", name=player)
    if slips := sum(bool(swing.choice and swing.choice.grade) for swing in own):
        choices = ngettext(
            "{name} made {n} mistake.", "{name} made {n} mistakes.", slips, name=player
        )
    luck = sum(swing.luck[seat] for swing in swings)
    dice = N_("The dice were kind.") if luck > 0 else N_("The dice were unkind.")
    if abs(luck) < _EVEN_LUCK:
        dice = N_("The luck was about even.")
    graph = _("Win chance by move: {name}", name=player)
    summary = sentences(choices, _(dice))
    return ReviewSeat(player.name, player.bot, summary, graph, key, parts_of(start, changes))
