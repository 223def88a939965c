"""The house computer of the card game. It counts in whole tenths, so that a tie is a tie."""

from collections.abc import Iterable

from sevens.cards.layout import Layout
from sevens.cards.pack import ACE, KING, SEVEN, SUIT_MASKS, SUIT_NAMES, Card, mask_of
from sevens.cards.state import PASS, Move, View
from sevens.text.words import counted


def house(view: View) -> Move:
    """Plays its highest-scoring card, and never passes by choice."""
    hand = mask_of(view.hand)
    cards = [move for move in view.legal_moves if isinstance(move, Card)]
    # max keeps the first of equals, which is the card earlier in the hand.
    return max(cards, key=lambda card: tenths(card, hand)) if cards else PASS


def house_scores(table: Layout, hand: Iterable[Card]) -> dict[Card, float]:
    """The score of each card that fits, in hand order. Any table and hand will do."""
    cards = sorted(hand)
    held = mask_of(cards)
    return {card: tenths(card, held) / 10 for card in cards if table.accepts(card)}


def tenths(card: Card, hand: int) -> int:
    return sum(value for value, _ in terms(card, hand))


def terms(card: Card, hand: int) -> list[tuple[int, str]]:
    """The parts of a card's score in tenths, each with its reason."""
    if card.rank == SEVEN:
        length = (hand & SUIT_MASKS[card.suit]).bit_count()
        neighbours = ((card.bit >> 1, "six"), (card.bit << 1, "eight"))
        return [
            (-40, "opens a suit"),
            *((60, f"holds the {name}") for bit, name in neighbours if hand & bit),
            (10 * length, f"{counted(length, 'card')} in {SUIT_NAMES[card.suit]}"),
        ]
    distance = abs(card.rank - SEVEN)
    if card.rank in (ACE, KING):
        follow_up = (-10, "no next card")
    elif hand & (card.bit >> 1 if card.rank < SEVEN else card.bit << 1):
        follow_up = (50, "holds the next card")
    else:
        follow_up = (-10, "lacks the next card")
    return [follow_up, (4 * distance, f"{counted(distance, 'rank')} from the seven")]
