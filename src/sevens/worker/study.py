"""Routes that look at a game without changing it."""

from sevens.cards.coach.review import review_cards
from sevens.dice.coach import fairness as fair_dice
from sevens.dice.coach.review import review_dice
from sevens.dice.game import DiceTable
from sevens.game import SevensError
from sevens.game.coaching import Review
from sevens.table.links import write_link
from sevens.table.saves import read_save

__all__ = ["fairness", "link", "review"]


def review(save: str, deal: int | None = None) -> Review:
    table = read_save(save)
    return review_dice(table) if isinstance(table, DiceTable) else review_cards(table, deal)


def fairness(save: str) -> fair_dice.FairReport:
    table = read_save(save)
    if not isinstance(table, DiceTable):
        raise SevensError("A card game has no dice.")
    return fair_dice.fairness(table)


def link(save: str, deal_only: bool) -> str:
    return write_link(read_save(save), deal_only=deal_only)
