"""A game that a bot lost, and the move in it that cost most."""

from dataclasses import dataclass
from typing import Any

from sevens import cards, dice
from sevens.game.seat_review import SeatMistake


@dataclass(frozen=True)
class Loss:
    """Game number `game` of a match, from 0, which `bot` lost from `seat`.

    `state` is its end; of several deals, it is the one with the costliest move. `link` opens the
    analysis board at the `mistake`, or at the start if the coach finds none.
    """

    bot: str
    game: int
    seat: int
    state: dice.State | cards.State
    mistake: SeatMistake[Any, Any] | None
    link: str

    def __str__(self) -> str:
        lines = ["The coach finds no mistake in it."]
        if self.mistake:
            lines = [str(self.mistake), self.mistake.state.text()]
        heading = f"{self.bot} lost game {self.game}, in seat {self.seat}."
        return "\n  ".join([heading, *lines, self.link])

    def as_json(self) -> dict[str, object]:
        mistake = self.mistake and {
            "number": self.mistake.number,
            "state": self.mistake.state.text(),
            "played": str(self.mistake.played),
            "best": str(self.mistake.best),
            "cost": self.mistake.cost,
            "grade": self.mistake.grade,
            "detail": self.mistake.detail,
        }
        return {**vars(self), "state": self.state.text(), "mistake": mistake}
