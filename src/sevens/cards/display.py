"""A card state for a programmer, with every hand face up: as one line, a diagram and a picture."""

from collections.abc import Iterator
from dataclasses import dataclass

from sevens.cards.layout import Layout, spelt
from sevens.cards.pack import PACK, RANKS, SUIT_SYMBOLS, SUITS, Card, cards_in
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
    with_rules,
)
from sevens.text.words import counted

_IN_A_ROW, _STEP, _ROW = 26, 24, 42  # the cards of a hand; a place on the table is twice as wide
_FAINT, _STRANDED = "#7fa898", "#c9cfc9"


@dataclass(frozen=True)
class Display:
    rules: Rules
    held: tuple[int, ...]
    table: Layout
    mover: int
    passes: tuple[int, ...]
    finished: tuple[int, ...]
    eliminated: tuple[int, ...]
    winner: int | None
    legal: tuple[object, ...]

    def text(self) -> str:
        cards = " / ".join([str(self.table), *map(spelt, self.held)])
        counts = {
            "passes": self.passes if any(self.passes) else (),
            "finished": self.finished,
            "eliminated": self.eliminated,
        }
        more = "".join(f" {name} {','.join(map(str, it))}" for name, it in counts.items() if it)
        return with_rules(f"{cards} seat {self.mover}{more}", self.rules)

    def diagram(self) -> str:
        down, lines = self.table.cards(), [str(self.rules)]
        for suit, letter in enumerate(SUITS):
            row = (rank if Card(suit, n) in down else "." for n, rank in enumerate(RANKS, 1))
            lines.append(letter + "".join(cell.rjust(3) for cell in row))
        for seat, cards in enumerate(self.held):
            lines.append(self._about(seat) + (f": {spelt(cards)}" if cards else ""))
        return "\n".join([*lines, self._status()])

    def svg(self) -> str:
        parts = [part for card in PACK for part in self._place(card)]
        y = 44 + len(SUITS) * _ROW + 6
        for seat, cards in enumerate(map(cards_in, self.held)):
            moving = seat == self.mover and self.winner is None
            parts.append(label(MARGIN, y + 14, self._about(seat), GOLD if moving else PAPER))
            y += 22
            for first in range(0, len(cards), _IN_A_ROW):
                for place, card in enumerate(cards[first : first + _IN_A_ROW]):
                    fill = GOLD if card in self.legal else PAPER
                    parts += _card(MARGIN + place * _STEP, y, _STEP - 2, card, fill)
                y += _ROW
        parts.append(label(MARGIN, y + 18, self._status(), GOLD))
        width = 2 * MARGIN + _IN_A_ROW * _STEP
        return picture(width, y + 34, str(self.rules), self.diagram(), parts)

    def _place(self, card: Card) -> Iterator[str]:
        x, y, width = MARGIN + (card.rank - 1) * 2 * _STEP, 44 + card.suit * _ROW, 2 * _STEP - 4
        if card in self.table.cards():
            yield from _card(x, y, width, card, PAPER if card.bit & self.table.runs else _STRANDED)
            return
        yield box(x, y, width, _ROW - 4, SHADE)
        if self.winner is None and self.table.accepts(card):
            yield label(x + width / 2, y + 24, _symbols(card, ""), _FAINT, "middle")

    def _about(self, seat: int) -> str:
        holding = "finished" if seat in self.finished else "eliminated"
        if self.held[seat]:
            holding = counted(self.held[seat].bit_count(), "card")
        passes = f", {counted(self.passes[seat], 'pass', 'passes')}" if self.passes[seat] else ""
        return f"Seat {seat} ({holding}{passes})"

    def _status(self) -> str:
        if self.winner is not None:
            return f"Seat {self.winner} has won."
        return f"Seat {self.mover} to play: {' '.join(map(str, self.legal))}"


def _symbols(card: Card, between: str) -> str:
    """The selector after the suit keeps a phone from drawing it as an emoji."""
    return f"{RANKS[card.rank - 1]}{between}{SUIT_SYMBOLS[card.suit]}\ufe0e"


def _card(x: int, y: int, width: int, card: Card, fill: str) -> Iterator[str]:
    yield box(x, y, width, _ROW - 4, fill)
    ink = RED if SUITS[card.suit] in "HD" else INK
    for line, text in enumerate(_symbols(card, " ").split()):
        yield label(x + width / 2, y + 16 + 16 * line, text, ink, "middle")
