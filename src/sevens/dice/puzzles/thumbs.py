"""Rules of thumb that people play by, each with the tables at which somebody might."""

from collections.abc import Callable
from typing import NamedTuple

from sevens.dice.bots.house import house
from sevens.dice.bots.roster import HoldAt, rule_of_thumb
from sevens.dice.state import ROLL, STOP, Move, View
from sevens.text.words import N_


class Thumb(NamedTuple):
    """A rule of thumb. Its `move` is None for a position that it does not cover."""

    saying: str
    move: Callable[[View], Move | None]


def _where(applies: Callable[[View], bool], move: Move) -> Callable[[View], Move | None]:
    return lambda view: move if applies(view) else None


def _at_sevens_out(bot: Callable[[View], Move]) -> Callable[[View], Move | None]:
    return lambda view: bot(view) if view.rules.game == "sevens-out" and view.rules.bust else None


def _banked(view: View) -> int:
    return view.score + view.turn_score


THUMBS = {
    "hold-at-20": Thumb(N_("Stop at 20"), HoldAt(20)),
    "hold-at-42": Thumb(N_("Roll until 42, then stop"), HoldAt(42)),
    "house": Thumb(N_("Stop at 25, or at 15 when well ahead"), _at_sevens_out(house)),
    "guide": Thumb(
        N_("Stop at 42, sooner when ahead, later when behind"), _at_sevens_out(rule_of_thumb)
    ),
    "take-the-lead": Thumb(
        N_("Bank as soon as it gives you the lead"),
        _where(lambda view: view.score <= view.best_rival < _banked(view), STOP),
    ),
    "chase": Thumb(
        N_("Never bank while you would still be behind"),
        _where(lambda view: _banked(view) < view.best_rival, ROLL),
    ),
    "home-straight": Thumb(
        N_("Within 30 of the target, go for it"),
        _where(lambda view: view.rules.target - _banked(view) <= 30, ROLL),
    ),
    "hot-dice": Thumb(
        N_("Ride a long run for as far as it goes"),
        _where(lambda view: view.turn_score >= 45, ROLL),
    ),
}


def misleading(view: View, best: Move) -> list[str]:
    """The names of those that advise the other move."""
    return [name for name, thumb in THUMBS.items() if thumb.move(view) not in (None, best)]
