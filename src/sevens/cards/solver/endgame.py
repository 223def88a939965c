"""Who wins a two-handed ending, by a search that stops as soon as the keys settle it.

A *key* is a card that lies on the way to an ace or a king in the other hand. Whoever alone holds a
key wins, by playing it last: every other card of theirs has to be let through first.
"""

from sevens.cards.layout import open_cards
from sevens.cards.pack import ACE, KING, PACK, SEVEN, mask_of

# Each ace and king, with the cards from the seven up to it.
_WAYS_TO_ENDS = tuple(
    (
        end.bit,
        mask_of(
            card
            for card in PACK
            if card.suit == end.suit and min(SEVEN, end.rank) <= card.rank <= max(SEVEN, end.rank)
        ),
    )
    for end in PACK
    if end.rank in (ACE, KING)
)


def keys(hand: int) -> int:
    """The keys among these cards, when every card not yet laid is in this hand or one other."""
    ways = 0
    for end, way in _WAYS_TO_ENDS:
        if not end & hand:
            ways |= way
    return ways & hand


class Endgame:
    """Answers as `Outcomes` does, but works out only what it is asked."""

    def __init__(self, held: tuple[int, int]) -> None:
        self._held = held
        self._keys = keys(held[0]), keys(held[1])
        self._known: tuple[dict[int, bool], dict[int, bool]] = ({}, {})

    def wins_after(self, seat: int, runs: int) -> bool:
        """Whether `seat` wins once its turn has left these runs on the table."""
        rival, left = 1 - seat, ~runs
        own_keys, rival_keys = self._keys[seat] & left, self._keys[rival] & left
        if not own_keys and not rival_keys:  # nobody is blocked, so it is a race
            return (self._held[seat] & left).bit_count() < (self._held[rival] & left).bit_count()
        if not own_keys or not rival_keys:
            return bool(own_keys)
        known = self._known[seat]
        if runs not in known:
            known[runs] = not self._wins_on_turn(rival, runs)
        return known[runs]

    def _wins_on_turn(self, seat: int, runs: int) -> bool:
        cards = open_cards(runs) & self._held[seat]
        if not cards:
            return self.wins_after(seat, runs)
        while cards and not self.wins_after(seat, runs | cards & -cards):
            cards &= cards - 1
        return bool(cards)
