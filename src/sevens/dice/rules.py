"""The rules of Sevens Out and its two Pig relatives, as data."""

from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Literal, get_args

from sevens.game import RulesError, require_choice, require_flag, require_whole

Game = Literal["sevens-out", "pig", "two-dice-pig"]
Doubles = Literal["double", "plain", "free-roll", "must-roll"]
Faces = tuple[int, ...]

GAMES: tuple[Game, ...] = get_args(Game)
DOUBLES: tuple[Doubles, ...] = get_args(Doubles)
GAME_TITLES: dict[Game, str] = {
    "sevens-out": "Sevens Out",
    "pig": "Pig",
    "two-dice-pig": "Two-Dice Pig",
}
MIN_TARGET, MAX_TARGET = 10, 1000
MIN_SEATS, MAX_SEATS = 2, 6
GIFT_POINTS = 7


@dataclass(frozen=True, slots=True)
class Outcome:
    """What one way for the dice to land means. Every outcome of a rule set is equally likely."""

    faces: Faces
    points: int = 0
    ends_turn: bool = False
    wipes_bank: bool = False
    doubles: bool = False
    next_is_safe: bool = False
    next_is_forced: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """A rule set. The defaults are classic Sevens Out for two, to 100."""

    game: Game = "sevens-out"
    target: int = 100
    bust: bool = False
    gift: bool = False
    doubles: Doubles = "double"
    seats: int = 2

    def __post_init__(self) -> None:
        object.__setattr__(self, "game", require_choice("The game", self.game, GAMES))
        object.__setattr__(self, "doubles", require_choice("Doubles", self.doubles, DOUBLES))
        target = require_whole("The target", self.target, MIN_TARGET, MAX_TARGET)
        seats = require_whole("The number of seats", self.seats, MIN_SEATS, MAX_SEATS)
        object.__setattr__(self, "target", target)
        object.__setattr__(self, "seats", seats)
        require_flag("Bust", self.bust)
        require_flag("The gift rule", self.gift)
        if self.game == "sevens-out":
            return
        title = GAME_TITLES[self.game]
        if self.gift:
            raise RulesError(f"The gift rule belongs to Sevens Out: a seven is nothing in {title}.")
        if self.doubles != "double":
            raise RulesError(f"The doubles rules belong to Sevens Out, not to {title}.")
        # A Pig turn that ends on a 1 is always lost.
        object.__setattr__(self, "bust", True)

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        """Every way for the dice to land. Solvers and fast paths take their rolls from here."""
        return tuple(_outcomes(self.game, self.doubles).values())

    @property
    def gift_points(self) -> int:
        return GIFT_POINTS if self.gift else 0

    def outcome(self, faces: Faces) -> Outcome | None:
        """What these faces mean, or None if this game's dice cannot show them."""
        return _outcomes(self.game, self.doubles).get(faces)

    def __str__(self) -> str:
        parts = [f"{GAME_TITLES[self.game]} to {self.target:,}"]
        if self.game == "sevens-out":
            parts.append("bust" if self.bust else "classic")
            if self.gift:
                parts.append("gift")
            if self.doubles != "double":
                parts.append(f"{self.doubles} doubles")
        if self.seats > 2:
            parts.append(f"{self.seats} seats")
        return ", ".join(parts)


@cache
def _outcomes(game: Game, doubles: Doubles) -> dict[Faces, Outcome]:
    throws = product(range(1, 7), repeat=1 if game == "pig" else 2)
    if game == "sevens-out":
        return {faces: _sevens_out_outcome(faces, doubles) for faces in throws}
    return {faces: _pig_outcome(faces) for faces in throws}


def _sevens_out_outcome(faces: Faces, rule: Doubles) -> Outcome:
    total = sum(faces)
    if total == 7:
        return Outcome(faces, ends_turn=True)
    if faces[0] != faces[1]:
        return Outcome(faces, total)
    return Outcome(
        faces,
        total * 2 if rule == "double" else total,
        doubles=True,
        next_is_safe=rule == "free-roll",
        next_is_forced=rule == "must-roll",
    )


def _pig_outcome(faces: Faces) -> Outcome:
    if 1 in faces:
        return Outcome(faces, ends_turn=True, wipes_bank=faces == (1, 1))
    return Outcome(faces, sum(faces))
