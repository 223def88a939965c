"""Deals chosen for the player: one that can be won, and the deal of the day."""

from datetime import date
from random import Random

from sevens.cards.game import Hands
from sevens.cards.rules import Rules
from sevens.cards.solver.solve import solve
from sevens.cards.state import deal_hands, from_hands
from sevens.game import RulesError


def winnable_hands(rules: Rules, seat: int, rng: Random) -> Hands:
    """A deal that `seat` wins with best play, whatever the opponent does."""
    if not rules.solvable:
        raise RulesError(
            "Only a two-handed deal in which passing is forced and going out first is all "
            "that counts can be proved winnable."
        )
    while True:
        hands = deal_hands(rules, rng)
        start = from_hands(rules, hands)
        if solve(start).mover_wins == (start.mover == seat):
            return hands


def daily_hands(day: date) -> Hands:
    """The same winnable deal for everyone on this date."""
    return winnable_hands(Rules(), 0, Random(day.toordinal()))
