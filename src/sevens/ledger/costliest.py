"""The idea that has cost a player most in their latest games."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sevens.game.ideas import lesson_on
from sevens.games import AnyGame
from sevens.ledger.entry import Grade
from sevens.text.words import _

_GAMES_WEIGHED = 30


class CostliestIdea(NamedTuple):
    """`lesson` is what follows `#/course/`."""

    name: str
    title: str
    line: str
    lesson: str


def costliest_idea(game: AnyGame, grades: Sequence[Grade]) -> CostliestIdea | None:
    """By the win chance given up. A mistake that only reading ahead avoids belongs to no idea."""
    judged = [it.losses for it in grades if it.losses is not None]
    losses = [loss for of_a_game in judged[-_GAMES_WEIGHED:] for loss in of_a_game]
    points: Counter[str] = Counter()
    for loss in losses:
        if loss.idea in game.coach().ideas:
            points[loss.idea] += loss.points
    if not points:
        return None
    name = max(points, key=points.__getitem__)
    line = _(
        "Recent mistakes that missed it: {missed} of {total}.",
        missed=sum(loss.mistakes for loss in losses if loss.idea == name),
        total=sum(loss.mistakes for loss in losses),
    )
    return CostliestIdea(name, _(game.coach().ideas[name]), line, lesson_on(game.name, name))
