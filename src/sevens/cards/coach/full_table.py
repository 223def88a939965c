"""What a review adds with three or more hands: the deal's luck, hindsight, and the passes."""

from collections.abc import Sequence
from itertools import pairwise

from sevens.cards.coach import luck
from sevens.cards.coach.notes import TO_ANYONE, note
from sevens.cards.coach.opponents import bots_among
from sevens.cards.coach.passes import given_away
from sevens.cards.counting import blocking
from sevens.cards.pack import Card
from sevens.cards.state import PASS, State
from sevens.game.history import Player
from sevens.game.review import Commentary, Review, ReviewStep, roughly
from sevens.text.words import _, sentences

_COSTLY = 0.1  # of win chance, with every hand face up


def explained(review: Review, states: Sequence[State], players: tuple[Player, ...]) -> Review:
    """The review of a deal, with what each pass gave away and what each seat owed to luck."""
    steps = list(review.steps)
    for number, (before, after) in enumerate(pairwise(states), 1):
        if after.history[-1].move is PASS:
            said = given_away(before, after, players, review.focus)
            if not steps[number].commentary:
                steps[number] = steps[number]._replace(commentary=said)
    stories = []
    for seat, story in enumerate(review.seats):
        chances = [step.chances[seat] for step in steps]
        fortune = luck.luck_of(states, chances, seat, bots_among(players))
        summary = sentences(luck.verdict(fortune, states, seat, players), story.summary)
        key = story.key_step
        has_lost = not story.bot and states[-1].winner != seat
        has_mistake = any(step.mistake for step in steps if step.seat == seat)
        costliest = _costliest(states, chances, seat) if has_lost and not has_mistake else None
        if costliest:
            key = costliest
            said = _hindsight(states[key - 1], states[key], chances[key - 1], chances[key])
            steps[key] = steps[key]._replace(commentary=said)
            summary = sentences(summary, _("In hindsight, move {n} cost most.", n=key))
        elif has_lost and seat == review.focus and _deal_is_to_blame(fortune, has_mistake):
            if key and has_mistake:  # In a hopeless deal, no move mattered most.
                steps[key] = _retitled(steps[key], _("A better move was there"))
            key = 0
            steps[key] = steps[key]._replace(commentary=luck.bad_deal(states, seat, players))
        parts = luck.parts(states, chances, seat)
        stories.append(story._replace(summary=summary, key_step=key, parts=parts))
    return review._replace(seats=tuple(stories), steps=tuple(steps))


def _deal_is_to_blame(fortune: luck.Luck, has_mistake: bool) -> bool:
    return fortune == "hopeless" or (fortune == "unkind" and not has_mistake)


def _retitled(step: ReviewStep, title: str) -> ReviewStep:
    return step._replace(commentary=step.commentary and step.commentary._replace(title=title))


def _costliest(states: Sequence[State], chances: Sequence[float], seat: int) -> int | None:
    """The seat's move that lost most of its chance, if any lost much."""
    own = [number for number, state in enumerate(states[:-1], 1) if state.mover == seat]
    costs = {number: chances[number - 1] - chances[number] for number in own}
    costly = [number for number in own if costs[number] >= _COSTLY]
    return max(costly, key=costs.__getitem__, default=None)


def _hindsight(before: State, after: State, chance: float, left: float) -> Commentary:
    move = after.history[-1].move
    held = blocking(before.held[before.mover], before.table.stranded)
    was_block = isinstance(move, Card) and move.bit & held
    text = sentences(
        _(
            "With every hand face up, this took the chance of winning from {before} to {after}.",
            before=roughly(chance),
            after=roughly(left),
        ),
        note(before.view(), move, TO_ANYONE),
        _("That card was a block.") if was_block else "",
        _("Going by what could be seen, it was no clear mistake."),
    )
    return Commentary(_("The costliest move, in hindsight"), text)
