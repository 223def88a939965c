"""The rules of Sevens Out and its Pig relatives, as data."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

from sevens.game.options import Choice, RuleSet, rule
from sevens.text.words import N_, _

Faces = tuple[int, ...]

MAX_TARGET = 1000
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


def _sevens_out(faces: Faces, doubles: str) -> Outcome:
    total = sum(faces)
    if total == 7:
        return Outcome(faces, ends_turn=True)
    if faces[0] != faces[1]:
        return Outcome(faces, total)
    return Outcome(
        faces,
        total * 2 if doubles == "double" else total,
        doubles=True,
        next_is_safe=doubles == "free-roll",
        next_is_forced=doubles == "must-roll",
    )


def _pig(faces: Faces, _doubles: str) -> Outcome:
    if 1 in faces:
        return Outcome(faces, ends_turn=True, wipes_bank=faces == (1, 1))
    return Outcome(faces, sum(faces))


def _big_pig(faces: Faces, _doubles: str) -> Outcome:
    if faces.count(1) == 1:
        return Outcome(faces, ends_turn=True)
    if faces[0] != faces[1]:
        return Outcome(faces, sum(faces))
    return Outcome(faces, 25 if faces == (1, 1) else 2 * sum(faces), doubles=True)


class Variant(NamedTuple):
    title: str
    line: str
    bad_roll: str  # what ends a turn, as it is said within a sentence
    dice: int
    meaning: Callable[[Faces, str], Outcome]
    cry: str = N_("A one!")  # at the roll that ends a turn


GAMES = {
    "sevens-out": Variant(
        N_("Sevens Out"),
        N_("Two dice. A seven ends your turn."),
        N_("a seven"),
        2,
        _sevens_out,
        N_("Seven!"),
    ),
    "pig": Variant(
        N_("Pig"), N_("One die. A 1 ends your turn and loses its score."), N_("a 1"), 1, _pig
    ),
    "two-dice-pig": Variant(
        N_("Two-Dice Pig"),
        N_("A single 1 loses the turn; two 1s wipe your banked score too."),
        N_("a 1"),
        2,
        _pig,
    ),
    "big-pig": Variant(
        N_("Big Pig"),
        N_("A single 1 loses the turn; two 1s add 25, and other doubles count twice."),
        N_("a single 1"),
        2,
        _big_pig,
    ),
}
DOUBLES = {
    "double": Choice(N_("Double"), N_("Doubles score twice their total.")),
    "plain": Choice(N_("Plain"), N_("Doubles score their face value."), N_("plain doubles")),
    "free-roll": Choice(
        N_("Free roll"),
        N_("Face value, and a seven on the next roll does no harm."),
        N_("free-roll doubles"),
    ),
    "must-roll": Choice(
        N_("Must roll"),
        N_("Face value, and you must roll again before you may stop."),
        N_("must-roll doubles"),
    ),
}
_SEVENS_OUT = {"game": ("sevens-out",)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules(RuleSet):
    """A rule set. The defaults are classic Sevens Out for two, to 100."""

    game: str = rule(
        N_("Game"),
        N_("The dice game."),
        noun=N_("The game"),
        default="sevens-out",
        choices={name: Choice(each.title, each.line) for name, each in GAMES.items()},
    )
    target: int = rule(
        N_("Target"),
        N_("The score that wins."),
        noun=N_("The target"),
        default=100,
        span=(10, MAX_TARGET),
        usual=(100, 200, 500, 1000),
    )
    bust: bool = rule(
        N_("Seven wipes the turn"),
        N_("Bust: a seven loses the turn score instead of banking it."),
        noun=N_("Bust"),
        default=False,
        tag=N_("bust"),
        only=_SEVENS_OUT,
        forced=True,
    )
    gift: bool = rule(
        N_("Gift"),
        N_("A seven gives the next player 7 points, and they can win by them."),
        noun=N_("The gift rule"),
        default=False,
        tag=N_("gift"),
        only=_SEVENS_OUT,
    )
    doubles: str = rule(
        N_("Doubles"),
        N_("What doubles do."),
        noun=N_("The doubles rule"),
        default="double",
        choices=DOUBLES,
        only=_SEVENS_OUT,
    )
    seats: int = rule(
        N_("The number of seats"),
        N_("Bots at each table."),
        default=2,
        span=(2, 6),
        tag=N_("{n} seats"),
    )

    @property
    def variant(self) -> Variant:
        return GAMES[self.game]

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        """Every way for the dice to land. Solvers and fast paths take their rolls from here."""
        return tuple(_outcomes(self.game, self.doubles).values())

    @property
    def wipes(self) -> bool:
        """Whether some roll takes a player's banked score too."""
        return any(outcome.wipes_bank for outcome in self.outcomes)

    @property
    def gift_points(self) -> int:
        return GIFT_POINTS if self.gift else 0

    def outcome(self, faces: Faces) -> Outcome | None:
        """What these faces mean, or None if this game's dice cannot show them."""
        return _outcomes(self.game, self.doubles).get(faces)

    def _heading(self) -> list[str]:
        name = _("{game} to {target:,}", game=_(self.variant.title), target=self.target)
        return [name] if self.bust else [name, _("classic")]


@cache
def _outcomes(game: str, doubles: str) -> dict[Faces, Outcome]:
    throws = product(range(1, 7), repeat=GAMES[game].dice)
    return {faces: GAMES[game].meaning(faces, doubles) for faces in throws}
