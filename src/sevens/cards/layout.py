"""The cards on the table, and which cards they let down."""

from collections.abc import Callable
from dataclasses import dataclass

from sevens.cards.pack import PACK, RANKS, SEVEN, SEVENS, SUIT_MASKS, Card, cards_in, mask_of

# The order in which cards go down: from the runs on the table to the cards that fit next.
Fits = Callable[[int], int]

_ACES = SEVENS >> SEVEN - 1
_BELOW_SEVEN = mask_of(card for card in PACK if card.rank < SEVEN)
_ABOVE_SEVEN = mask_of(card for card in PACK if card.rank > SEVEN)


def open_cards(runs: int) -> int:
    """The usual order: any seven, and one rank past either end of a run."""
    return (SEVENS | runs >> 1 & _BELOW_SEVEN | runs << 1 & _ABOVE_SEVEN) & ~runs


def sixes_first(runs: int) -> int:
    """As usual, but an eight waits until its six is down."""
    return open_cards(runs) & ~(SEVENS << 1 & ~runs << 2)


def joined(runs: int, stranded: int, fits: Fits) -> int:
    """The runs once they have taken in every stranded card that they reach."""
    while reached := fits(runs) & stranded:
        runs |= reached
    return runs


def spelt(cards: int) -> str:
    """A set of cards with each run closed up: `6-8S 7D`, or `none`."""
    firsts = cards_in(cards & ~(cards << 1 & ~_ACES))
    lasts = cards_in(cards & ~((cards & ~_ACES) >> 1))
    runs = zip(firsts, lasts, strict=True)
    words = (str(low) if low == high else f"{RANKS[low.rank - 1]}-{high}" for low, high in runs)
    return " ".join(words) or "none"


@dataclass(frozen=True, slots=True)
class Layout:
    """The runs, and the cards that a player who went out left beyond them (Shichinarabe)."""

    runs: int = 0
    stranded: int = 0
    fits: Fits = open_cards

    def __str__(self) -> str:
        return spelt(self.runs | self.stranded)

    def __repr__(self) -> str:
        return f"<table {self}>"

    @property
    def open(self) -> int:
        return self.fits(self.runs)

    def ends(self, suit: int) -> tuple[int, int] | None:
        """The lowest and highest rank of a suit's run, or None while it needs its seven."""
        ranks = self.runs >> 13 * suit & 0x1FFF
        return ((ranks & -ranks).bit_length(), ranks.bit_length()) if ranks else None

    def cards(self) -> tuple[Card, ...]:
        return cards_in(self.runs | self.stranded)

    def accepts(self, card: Card) -> bool:
        return bool(self.open & card.bit)

    def needed_before(self, card: Card) -> Card:
        """The next card that has to go down on the way to this one; itself if it fits now."""
        fitting = self.open & SUIT_MASKS[card.suit]
        own_side = _BELOW_SEVEN if card.rank < SEVEN else _ABOVE_SEVEN
        return cards_in(fitting & own_side or fitting)[0]

    def laying(self, cards: int) -> "Layout":
        down = self.stranded | cards
        runs = joined(self.runs, down, self.fits)
        return Layout(runs, down & ~runs, self.fits)
