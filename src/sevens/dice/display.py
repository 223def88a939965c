"""A dice state for a programmer: as one line, as a diagram and as a picture."""

from collections.abc import Iterator
from dataclasses import dataclass

from sevens.dice.rules import Faces, Rules
from sevens.game.display import GOLD, INK, MARGIN, PAPER, SHADE, box, label, picture, with_rules

_BAR_LETTERS = 20
_WIDTH, _ROW, _BAR_LEFT, _BAR_WIDTH, _DIE = 480, 28, 72, 300, 36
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
        return "\n".join([*lines, self._status()])

    def svg(self) -> str:
        parts, y = [], 44
        for seat, score in enumerate(self.scores):
            banked, in_all = (_BAR_WIDTH * share for share in self._shares(seat))
            colour = GOLD if seat == self.mover else PAPER
            parts += [
                label(MARGIN, y + 14, f"Seat {seat}", colour),
                box(_BAR_LEFT, y, _BAR_WIDTH, 18, SHADE),
                box(_BAR_LEFT, y, in_all, 18, GOLD),
                box(_BAR_LEFT, y, banked, 18, PAPER),
                label(
                    _BAR_LEFT + _BAR_WIDTH + 10, y + 14, f"{score}{self._at_stake(seat)}", colour
                ),
            ]
            y += _ROW
        for number, face in enumerate(self.last_roll):
            parts += _die(MARGIN + number * (_DIE + 8), y + 4, face)
        parts.append(label(MARGIN + len(self.last_roll) * (_DIE + 8), y + 27, self._status(), GOLD))
        return picture(_WIDTH, y + _DIE + 20, str(self.rules), self.diagram(), parts)

    def _shares(self, seat: int) -> tuple[float, float]:
        """How much of the target is banked, and how much would be after a stop."""
        score, target = self.scores[seat], self.rules.target
        at_stake = self.turn_score if seat == self.mover else 0
        return min(score / target, 1), min((score + at_stake) / target, 1)

    def _at_stake(self, seat: int) -> str:
        return f" + {self.turn_score}" if self.turn_score and seat == self.mover else ""

    def _status(self) -> str:
        if self.is_over:
            return f"Seat {self.mover} has won."
        if self.must_roll:
            return f"Seat {self.mover} must roll again."
        choice = "roll or stop" if self.turn_score else "roll"
        return f"Seat {self.mover} to {choice}." + " The next roll is safe." * self.safe


def _die(x: int, y: int, face: int) -> Iterator[str]:
    yield box(x, y, _DIE, _DIE, PAPER, 6)
    for row, column in (divmod(int(place), 3) for place in _PIPS[face - 1]):
        yield box(x + 6 + 9 * column, y + 6 + 9 * row, 6, 6, INK, 3)
