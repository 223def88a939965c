"""Who wins a two-handed ending, by a search that stops as soon as the blocks settle it.

Whoever alone holds a block wins, by playing it last: every other card of theirs has to be let
through first.
"""

from sevens.cards.counting import blocking
from sevens.cards.layout import open_cards


class Endgame:
    """Answers as `Outcomes` does, but works out only what it is asked."""

    def __init__(self, held: tuple[int, int]) -> None:
        self._held = held
        self._blocks = blocking(held[0]), blocking(held[1])
        self._known: tuple[dict[int, bool], dict[int, bool]] = ({}, {})

    def wins_after(self, seat: int, runs: int) -> bool:
        """Whether `seat` wins once its turn has left these runs on the table."""
        rival = 1 - seat
        left = ~runs
        own_blocks = self._blocks[seat] & left
        rival_blocks = self._blocks[rival] & left
        if not own_blocks and not rival_blocks:  # nobody is blocked, so it is a race
            return (self._held[seat] & left).bit_count() < (self._held[rival] & left).bit_count()
        if not own_blocks or not rival_blocks:
            return bool(own_blocks)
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
