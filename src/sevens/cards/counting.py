"""The ideas of good play, as facts that a person could count at the table.

The cards *behind* a card are those that wait for it. A *block* is a card on the way to a rival's
ace or king. A hand is a set of cards, and any card outside it is taken to be a rival's.

All of it goes by the usual order of cards, so it leaves out that an eight may wait for its six.
"""

from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from sevens.cards.pack import ACE, KING, PACK, SEVEN, Card, cards_in, mask_of

_CLEAR_LEAD = 2
_LATE_CARDS = 20  # with no more than this left in the two hands, any lead is clear


class Behind(NamedTuple):
    """The cards that wait for one card, outwards from it, by who holds them."""

    own: tuple[Card, ...]
    rivals: tuple[Card, ...]


class Block(NamedTuple):
    """A block, with the rivals' aces and kings that it shuts in.

    Its `worth` is the rivals' cards behind it, less its holder's.
    """

    card: Card
    worth: int
    ends: tuple[Card, ...]


@cache
def runs_behind(card: Card) -> tuple[tuple[Card, ...], ...]:
    """The cards that wait for this one, outwards.

    A seven has two runs behind it, and any other card one, which is empty for an ace or a king.
    """
    below = tuple(Card(card.suit, rank) for rank in range(card.rank - 1, ACE - 1, -1))
    above = tuple(Card(card.suit, rank) for rank in range(card.rank + 1, KING + 1))
    if card.rank == SEVEN:
        return below, above
    return (below if card.rank < SEVEN else above,)


def behind(card: Card, hand: int) -> Behind:
    waiting = [later for run in runs_behind(card) for later in run]
    own = tuple(later for later in waiting if later.bit & hand)
    rivals = tuple(later for later in waiting if not later.bit & hand)
    return Behind(own, rivals)


def opened(card: Card, hand: int) -> tuple[Card, ...]:
    """The cards that this hand can lay one after another, with no help, once the card is down."""
    runs = runs_behind(card)
    return tuple(later for run in runs for later in takewhile(lambda it: it.bit & hand, run))


def steady_count(card: Card, hand: int) -> int:
    """+1 for each card of this hand behind the card, and -1 for each of a rival's."""
    waiting = behind(card, hand)
    return len(waiting.own) - len(waiting.rivals)


def sharp_count(card: Card, hand: int) -> int:
    """As Steady counts, but in a run that ends in this hand's ace or king every card is +1."""
    runs = runs_behind(card)
    return sum(1 if (later.bit | run[-1].bit) & hand else -1 for run in runs for later in run)


# Each ace and king, with the cards from the seven up to it.
_WAYS_TO_ENDS = tuple(
    (run[-1].bit, mask_of((seven, *run)))
    for seven in PACK
    if seven.rank == SEVEN
    for run in runs_behind(seven)
)


def blocking(hand: int, down: int = 0) -> int:
    """The blocks in a hand, as a set of cards.

    `down` matters only in Shichinarabe, where an ace or a king may lie stranded on the table.
    """
    ways = 0
    for end, way in _WAYS_TO_ENDS:
        if not end & (hand | down):
            ways |= way
    return ways & hand


def blocks(hand: int, down: int = 0) -> tuple[Block, ...]:
    """The blocks in a hand, in hand order. `down` is as for `blocking`."""
    found = []
    for card in cards_in(blocking(hand, down)):
        ends = tuple(run[-1] for run in runs_behind(card) if not run[-1].bit & (hand | down))
        waiting = behind(card, hand)
        shut_in = sum(not later.bit & down for later in waiting.rivals)
        found.append(Block(card, shut_in - len(waiting.own), ends))
    return tuple(found)


def best_block(hand: int) -> Block | None:
    return max(blocks(hand), key=lambda block: block.worth, default=None)


def side_count(hand: int) -> int:
    """How long a side can wait, with two hands: its cards, plus the worth of its best block."""
    best = best_block(hand)
    return hand.bit_count() + (best.worth if best else 0)


def lead(held: Sequence[int], seat: int) -> int:
    """A seat's count less its rival's, with two hands."""
    return side_count(held[seat]) - side_count(held[1 - seat])


def who_is_ahead(held: Sequence[int]) -> int | None:
    """The seat that the count favours, with two hands, or None if it is too close to call.

    A side that alone holds a block is sure to win. With no block at all, the shorter hand is.
    """
    sizes = [hand.bit_count() for hand in held]
    blockers = [seat for seat, hand in enumerate(held) if blocking(hand)]
    if len(blockers) == 1:
        return blockers[0]
    margin = lead(held, 0) if blockers else sizes[1] - sizes[0]
    clear = _CLEAR_LEAD if blockers and sum(sizes) > _LATE_CARDS else 1
    if abs(margin) < clear:
        return None
    return 0 if margin > 0 else 1
