"""A dice state for a programmer: as one line, as a diagram and as a picture."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sevens.dice.rules import Faces, Rules
from sevens.game.display import (
    GOLD,
    INK,
    MARGIN,
    PAPER,
    SHADE,
    box,
    label,
    picture,
    seat_name,
)
from sevens.game.position_text import with_rules

_BAR_LETTERS = 20
_WIDTH = 360
_BAR_WIDTH = _WIDTH - 2 * MARGIN
_ROW = 44
_DIE = 72
# Each face's pips, numbered across a grid of three by three.
_PIPS = ("4", "26", "246", "0268", "02468", "023568")


@dataclass(frozen=True)
class Display:
    rules: Rules
    position: str
    scores: tuple[int, ...]
    mover: int
    turn_score: int
    safe: bool
    must_roll: bool
    is_over: bool
    last_roll: Faces

    def text(self) -> str:
        return with_rules(self.position, self.rules)

    def diagram(self) -> str:
        lines = [str(self.rules)]
        for seat, score in enumerate(self.scores):
            banked, in_all = (int(_BAR_LETTERS * share) for share in self._shares(seat))
            bar = ("#" * banked).ljust(in_all, "+").ljust(_BAR_LETTERS, ".")
            lines.append(f"Seat {seat}  {bar}  {score}{self._at_stake(seat)}")
        return "\n".join([*lines, " ".join(self._status())])

    def svg(self, names: Sequence[str]) -> str:
        parts = []
        y = 40
        for seat, score in enumerate(self.scores):
            banked, in_all = (round(_BAR_WIDTH * share) for share in self._shares(seat))
            colour = GOLD if seat == self.mover else PAPER
            parts += [
                label(MARGIN, y + 14, seat_name(seat, names), colour),
                label(_WIDTH - MARGIN, y + 14, f"{score}{self._at_stake(seat)}", colour, "end"),
                box(MARGIN, y + 21, _BAR_WIDTH, 14, SHADE, 7),
                box(MARGIN, y + 21, in_all, 14, GOLD, 7),
                box(MARGIN, y + 21, banked, 14, PAPER, 7),
            ]
            y += _ROW
        step = _DIE + 10
        left = (_WIDTH - len(self.last_roll) * step + 10) // 2
        for number, face in enumerate(self.last_roll):
            parts += _die(left + number * step, y + 6, face)
        y += _DIE + 30
        # Two lines, as a safe roll adds a sentence.
        for line, sentence in enumerate(self._status(names)):
            parts.append(label(_WIDTH / 2, y + 18 * line, sentence, GOLD, "middle"))
        return picture(_WIDTH, y + 18 + MARGIN // 2, str(self.rules), self.diagram(), parts)

    def _shares(self, seat: int) -> tuple[float, float]:
        """How much of the target is banked, and how much would be after a stop."""
        score = self.scores[seat]
        target = self.rules.target
        at_stake = self.turn_score if seat == self.mover else 0
        return min(score / target, 1), min((score + at_stake) / target, 1)

    def _at_stake(self, seat: int) -> str:
        return f" + {self.turn_score}" if self.turn_score and seat == self.mover else ""

    def _status(self, names: Sequence[str] = ()) -> list[str]:
        mover = seat_name(self.mover, names)
        if self.is_over:
            return [f"{mover} has won."]
        if self.must_roll:
            return [f"{mover} must roll again."]
        choice = "roll or stop" if self.turn_score else "roll"
        return [f"{mover} to {choice}."] + ["The next roll is safe."] * self.safe


def _die(x: int, y: int, face: int) -> Iterator[str]:
    yield box(x, y, _DIE, _DIE, PAPER, 10)
    for row, column in (divmod(int(place), 3) for place in _PIPS[face - 1]):
        yield box(x + 11 + 18 * column, y + 11 + 18 * row, 14, 14, INK, 7)
