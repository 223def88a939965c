"""A rule for good play that a person can follow: free your own cards, and nobody else's."""

from collections.abc import Mapping

from sevens.cards.counting import runs_behind
from sevens.cards.pack import Card, mask_of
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
    """How much the strong player wants to play a card.

    It counts +2 for each step to its farthest own card beyond this one, and -1 for each card past
    that.
    """
    total = 0
    for run in runs_behind(card):
        reach = max((step for step, later in enumerate(run, 1) if later.bit & hand), default=0)
        total += 2 * reach - (len(run) - reach)
    return total
