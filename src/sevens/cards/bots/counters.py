"""Steady and Sharp, who play the card with the highest count and never pass by choice."""

from sevens.cards.bots.preferences import Style
from sevens.cards.counting import runs_behind, sharp_count, steady_count
from sevens.cards.pack import KING, Card, mask_of
from sevens.cards.state import PASS, Move, View


def steady(view: View) -> Move:
    return _highest(view, steady_score)


def sharp(view: View) -> Move:
    return _highest(view, sharp_count)


def steady_score(card: Card, hand: int) -> int:
    """Orders cards by Steady's count, and then by how many cards are behind them."""
    waiting = sum(map(len, runs_behind(card)))
    return steady_count(card, hand) * KING + waiting  # fewer than a suit can wait


def _highest(view: View, style: Style) -> Move:
    """The card that scores most. Among equals, the first in the hand."""
    hand = mask_of(view.hand)
    cards = [move for move in view.legal_moves if isinstance(move, Card)]
    return max(cards, key=lambda card: style(card, hand)) if cards else PASS
