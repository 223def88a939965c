"""What has been done in a class game. Each step holds what Undo needs to reverse it."""

from dataclasses import dataclass

from sevens.classroom.class_game.rounds import Round, SatAfter

# Enough to undo a whole game of the largest class. Older steps are forgotten.
MAX_STEPS = 500


@dataclass(frozen=True)
class Rolled:
    """The dice were rolled."""


@dataclass(frozen=True)
class Marked:
    """A pupil sat down, stood up or was corrected. Rounds are numbered from 1."""

    round: int
    pupil: int
    before: SatAfter


@dataclass(frozen=True)
class Closed:
    """A round was ended. After the last round, so was the game."""


@dataclass(frozen=True)
class Removed:
    """A pupil was taken out of the game. `sat_after` is what they did in each round."""

    pupil: int
    name: str
    sat_after: tuple[SatAfter, ...]


@dataclass(frozen=True)
class Restarted:
    """The class began another game. `rounds` are those of the one that it had finished."""

    rounds: tuple[Round, ...]


Step = Rolled | Marked | Closed | Removed | Restarted
