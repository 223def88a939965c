"""A card state for a programmer, with every hand face up: as one line, a diagram and a picture."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from sevens.cards.layout import Layout, spelt
from sevens.cards.pack import PACK, RANKS, SUITS, Card, cards_in
from sevens.cards.rules import Rules
from sevens.game.display import (
    GOLD,
    INK,
    MARGIN,
    PAPER,
    RED,
    SHADE,
    box,
    label,
    picture,
    seat_name,
)
from sevens.game.position_text import with_rules
from sevens.text.words import counted

_IN_A_ROW = len(RANKS)
_STEP = 37  # from one card to the next
_ROW = 32
_FAINT = "#7fa898"
_STRANDED = "#c9cfc9"


@dataclass(frozen=True)
class Display:
    rules: Rules
    position: str
    held: tuple[int, ...]
    table: Layout
    mover: int
    passes: tuple[int, ...]
    finished: tuple[int, ...]
    winner: int | None
    legal: tuple[object, ...]
    last_move: object

    def text(self) -> str:
        return with_rules(self.position, self.rules)

    def diagram(self) -> str:
        down = self.table.cards()
        lines = [str(self.rules)]
        for suit, letter in enumerate(SUITS):
            row = (rank if Card(suit, n) in down else "." for n, rank in enumerate(RANKS, 1))
            lines.append(letter + "".join(cell.rjust(3) for cell in row))
        for seat, cards in enumerate(self.held):
            lines.append(self._about(seat) + (f": {spelt(cards)}" if cards else ""))
        return "\n".join([*lines, self._status()])

    def svg(self, names: Sequence[str]) -> str:
        parts = [part for card in PACK for part in self._place(card)]
        y = 40 + len(SUITS) * _ROW + 4
        for seat, cards in enumerate(map(cards_in, self.held)):
            moving = seat == self.mover and self.winner is None
            parts.append(label(MARGIN, y + 19, self._about(seat, names), GOLD if moving else PAPER))
            y += 27
            for place, card in enumerate(cards):
                row, column = divmod(place, _IN_A_ROW)
                fill = GOLD if card in self.legal else PAPER
                parts += _card(MARGIN + column * _STEP, y + row * _ROW, card, fill)
            # Room for a full hand, so that the picture keeps its size through a deal.
            y += _ROW * ceil(max(len(cards), len(PACK) / self.rules.seats) / _IN_A_ROW)
        width = 2 * MARGIN + _IN_A_ROW * _STEP - 2
        return picture(width, y + MARGIN, str(self.rules), self.diagram(), parts)

    def _place(self, card: Card) -> Iterator[str]:
        """A card's place on the table: the card, or a gap that names it if it fits now."""
        x = MARGIN + (card.rank - 1) * _STEP
        y = 40 + card.suit * _ROW
        if card == self.last_move:
            yield from _card(x, y, card, GOLD)
        elif card.bit & self.table.runs:
            yield from _card(x, y, card, PAPER)
        elif card.bit & self.table.stranded:
            yield from _card(x, y, card, _STRANDED)
        elif self.winner is None and self.table.accepts(card):
            yield from _card(x, y, card, SHADE, _FAINT)
        else:
            yield box(x, y, _STEP - 2, _ROW - 2, SHADE)

    def _about(self, seat: int, names: Sequence[str] = ()) -> str:
        holding = "finished" if seat in self.finished else "eliminated"
        if self.held[seat]:
            holding = counted(self.held[seat].bit_count(), "card")
        passes = f", {counted(self.passes[seat], 'pass', 'passes')}" if self.passes[seat] else ""
        return f"{seat_name(seat, names)} ({holding}{passes})"

    def _status(self) -> str:
        if self.winner is not None:
            return f"Seat {self.winner} has won."
        return f"Seat {self.mover} to play: {' '.join(map(str, self.legal))}"


def _card(x: int, y: int, card: Card, fill: str, ink: str = "") -> Iterator[str]:
    yield box(x, y, _STEP - 2, _ROW - 2, fill)
    ink = ink or (RED if SUITS[card.suit] in "HD" else INK)
    # The selector after the suit keeps a phone from drawing it as an emoji.
    yield label(x + _STEP // 2 - 1, y + 20, f"{card.label}\ufe0e", ink, "middle")
