"""The house computer of the card game. It counts in whole tenths, so that a tie is a tie."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from sevens.cards.layout import Layout
from sevens.cards.pack import ACE, KING, SEVEN, SUIT_MASKS, Card, mask_of
from sevens.cards.state import PASS, Move, View


class Term(NamedTuple):
    """One part of a card's score. `number` counts its suit, or its ranks from the seven."""

    tenths: int
    kind: Literal["opens", "six", "eight", "length", "end", "next", "gap", "distance"]
    number: int = 0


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
    return sum(term.tenths for term in terms(card, hand))


def terms(card: Card, hand: int) -> list[Term]:
    below = hand & card.bit >> 1
    above = hand & card.bit << 1
    if card.rank == SEVEN:
        length = (hand & SUIT_MASKS[card.suit]).bit_count()
        neighbours = [Term(60, "six")] * bool(below) + [Term(60, "eight")] * bool(above)
        return [Term(-40, "opens"), *neighbours, Term(10 * length, "length", length)]
    distance = abs(card.rank - SEVEN)
    if card.rank in (ACE, KING):
        follow_up = Term(-10, "end")
    else:
        follow_up = (
            Term(50, "next") if (below if card.rank < SEVEN else above) else Term(-10, "gap")
        )
    return [follow_up, Term(4 * distance, "distance", distance)]
