"""The 52 cards. A set of cards is an int with one bit a card, in hand order."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from math import ceil
from random import Random

from sevens.game.checks import require_whole
from sevens.text.words import N_, _

SUITS = "SHDC"
SUIT_SYMBOLS = "♠♥♦♣"
SUIT_NAMES = (N_("spades"), N_("hearts"), N_("diamonds"), N_("clubs"))
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_NAMES = (
    *(N_("ace"), N_("two"), N_("three"), N_("four"), N_("five"), N_("six"), N_("seven")),
    *(N_("eight"), N_("nine"), N_("ten"), N_("jack"), N_("queen"), N_("king")),
)
ACE = 1
SEVEN = 7
KING = 13


@dataclass(frozen=True, slots=True, order=True, repr=False)
class Card:
    """A playing card. Cards sort in hand order.

    Suits are 0 to 3 (spades, hearts, diamonds, clubs) and ranks 1 (ace) to 13 (king).
    """

    suit: int
    rank: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "suit", require_whole("A suit", self.suit, 0, 3))
        object.__setattr__(self, "rank", require_whole("A rank", self.rank, ACE, KING))

    @property
    def index(self) -> int:
        return self.suit * 13 + self.rank - 1

    @property
    def bit(self) -> int:
        return 1 << self.index

    @property
    def name(self) -> str:
        rank = _(RANK_NAMES[self.rank - 1])
        suit = _(SUIT_NAMES[self.suit])
        return _("{rank} of {suit}", rank=rank, suit=suit)

    @property
    def label(self) -> str:
        return RANKS[self.rank - 1] + SUIT_SYMBOLS[self.suit]

    def __repr__(self) -> str:
        return RANKS[self.rank - 1] + SUITS[self.suit]


PACK = tuple(Card(suit, rank) for suit in range(4) for rank in range(ACE, KING + 1))
ALL_CARDS = (1 << 52) - 1
SUIT_MASKS = tuple(0x1FFF << 13 * suit for suit in range(4))


def mask_of(cards: Iterable[Card]) -> int:
    mask = 0
    for card in cards:
        mask |= card.bit
    return mask


SEVENS = mask_of(card for card in PACK if card.rank == SEVEN)


def cards_in(mask: int) -> tuple[Card, ...]:
    """The cards of a set, in hand order."""
    spades, hearts, diamonds, clubs = SUIT_MASKS
    return (
        _in_suit(mask & spades)
        + _in_suit(mask & hearts)
        + _in_suit(mask & diamonds)
        + _in_suit(mask & clubs)
    )


@cache  # a suit has only 8,192 sets, and every move asks for several
def _in_suit(mask: int) -> tuple[Card, ...]:
    lowest = mask & -mask
    return (PACK[lowest.bit_length() - 1], *_in_suit(mask ^ lowest)) if mask else ()


def largest_hand(seats: int) -> int:
    """The most cards that a deal gives to one of this many seats."""
    return ceil(len(PACK) / seats)


def shuffled(rng: Random) -> list[Card]:
    """Sorts on `random()`, the one draw that Python keeps the same in every version for a seed."""
    return sorted(PACK, key=lambda _card: rng.random())
