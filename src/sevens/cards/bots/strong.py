"""A rule for good play that a person can follow: free your own cards, and nobody else's."""

from collections.abc import Mapping
from functools import cache

from sevens.cards.pack import ACE, KING, SEVEN, Card, mask_of
from sevens.cards.state import PASS, Move, View

_KEENNESS_TO_PASS = -2  # for those who weigh a pass by choice against the cards


def strong(view: View) -> Move:
    """Plays the card that it is keenest on, and never passes by choice."""
    hand = mask_of(view.hand)
    cards = [move for move in view.legal_moves if isinstance(move, Card)]
    return max(cards, key=lambda card: keenness(card, hand)) if cards else PASS


def best_by(view: View, worth: Mapping[Move, float]) -> Move:
    """The move that is worth most. Among equals, the one that the strong player would choose."""
    keen = keenness_of_moves(view)
    return max(worth, key=lambda move: (worth[move], keen[move]))


def keenness_of_moves(view: View) -> dict[Move, int]:
    hand = mask_of(view.hand)
    return {
        move: keenness(move, hand) if isinstance(move, Card) else _KEENNESS_TO_PASS
        for move in view.legal_moves
    }


def keenness(card: Card, hand: int) -> int:
    """+2 for each step to the farthest own card beyond this one, -1 for each card past that."""
    total = 0
    for arm in arms_beyond(card):
        reach = max((step for step, later in enumerate(arm, 1) if later.bit & hand), default=0)
        total += 2 * reach - (len(arm) - reach)
    return total


@cache
def arms_beyond(card: Card) -> tuple[tuple[Card, ...], ...]:
    """The cards that wait on this one, outwards: two arms for a seven, else one."""
    below = tuple(Card(card.suit, rank) for rank in range(card.rank - 1, ACE - 1, -1))
    above = tuple(Card(card.suit, rank) for rank in range(card.rank + 1, KING + 1))
    return (below, above) if card.rank == SEVEN else (below if card.rank < SEVEN else above,)
