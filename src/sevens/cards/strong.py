"""A rule for good play that a person can follow: free your own cards, and nobody else's."""

from sevens.cards.pack import SEVEN, Card, mask_of
from sevens.cards.state import PASS, Move, View

_ARM = 6


def strong(view: View) -> Move:
    """Plays the card that it is keenest to be rid of, and never passes by choice."""
    hand = mask_of(view.hand)
    cards = [move for move in view.legal_moves if isinstance(move, Card)]
    return max(cards, key=lambda card: keenness(card, hand)) if cards else PASS


def arms_beyond(card: Card) -> tuple[tuple[Card, ...], ...]:
    """The cards that wait on this one, outwards: two arms for a seven, else one."""
    below = tuple(Card(card.suit, rank) for rank in range(card.rank - 1, 0, -1))
    above = tuple(Card(card.suit, rank) for rank in range(card.rank + 1, SEVEN + _ARM + 1))
    return (below, above) if card.rank == SEVEN else (below if card.rank < SEVEN else above,)


def keenness(card: Card, hand: int) -> int:
    total = 0
    for arm in arms_beyond(card):
        gaps = 0
        for later in arm:
            if later.bit & hand:
                total += 2 + 2 * gaps
                gaps = 0
            else:
                gaps += 1
        total -= gaps
    return total
