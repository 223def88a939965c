"""The cards on the table, and which cards they let down."""

from dataclasses import dataclass

from sevens.cards.pack import PACK, SEVEN, SEVENS, Card, cards_in, mask_of

_BELOW_SEVEN = mask_of(card for card in PACK if card.rank < SEVEN)
_ABOVE_SEVEN = mask_of(card for card in PACK if card.rank > SEVEN)


def open_cards(runs: int) -> int:
    """The cards that fit next to these runs. Play-outs and solvers call this on bare sets."""
    return (SEVENS | runs >> 1 & _BELOW_SEVEN | runs << 1 & _ABOVE_SEVEN) & ~runs


def joined(runs: int, stranded: int) -> int:
    """The runs once they have taken in every stranded card that they reach."""
    while reached := open_cards(runs) & stranded:
        runs |= reached
    return runs


@dataclass(frozen=True, slots=True)
class Layout:
    """The runs, and the cards that a player who went out left beyond them (Shichinarabe)."""

    runs: int = 0
    stranded: int = 0

    def ends(self, suit: int) -> tuple[int, int] | None:
        """The lowest and highest rank of a suit's run, or None while it needs its seven."""
        ranks = self.runs >> 13 * suit & 0x1FFF
        return ((ranks & -ranks).bit_length(), ranks.bit_length()) if ranks else None

    def cards(self) -> tuple[Card, ...]:
        return cards_in(self.runs | self.stranded)

    def accepts(self, card: Card) -> bool:
        return bool(open_cards(self.runs) & card.bit)

    def needed_before(self, card: Card) -> Card:
        """The next card that has to go down on the way to this one; itself if it fits now."""
        ends = self.ends(card.suit)
        if ends is None:
            return Card(card.suit, SEVEN)
        return Card(card.suit, ends[0] - 1 if card.rank < SEVEN else ends[1] + 1)

    def laying(self, cards: int) -> "Layout":
        down = self.stranded | cards
        runs = joined(self.runs, down)
        return Layout(runs, down & ~runs)
