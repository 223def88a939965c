"""All that can be done in a class game. One device and a room both do it through `apply`."""

from dataclasses import dataclass
from random import Random

from sevens.classroom.class_game.game import ClassGame, read_faces
from sevens.classroom.class_game.undo import last_step_in_words, undo
from sevens.game import IllegalMoveError
from sevens.game.commands import Command
from sevens.text.words import _


@dataclass(frozen=True)
class Roll(Command, tag="roll"):
    """Rolls for the whole class, or takes the `faces` that real dice show."""

    faces: tuple[int, ...] | None = None


@dataclass(frozen=True)
class Sit(Command, tag="sit"):
    """Sits a pupil down, or stands them up again.

    `round` and `rolls_seen` say what was on the screen. A tap made while the dice tumble has not
    seen the last roll, and counts from before it.
    """

    pupil: int
    down: bool
    round: int
    rolls_seen: int


@dataclass(frozen=True)
class Correct(Command, tag="correct"):
    """Says how many rolls a pupil stood for in any round. None is for one who never sat."""

    pupil: int
    round: int
    sat_after: int | None


@dataclass(frozen=True)
class CloseRound(Command, tag="close-round"):
    """Begins the next round, or after the last one ends the game."""


@dataclass(frozen=True)
class PlayAgain(Command, tag="play-again"):
    """Follows a finished game with another, for the same pupils."""


@dataclass(frozen=True)
class Undo(Command, tag="undo"):
    """Reverses the last thing done.

    `expected` is the view's `undoes`. With it, Undo never takes back a pupil's tap that the
    teacher had yet to see.
    """

    expected: str | None = None


ClassCommand = Roll | Sit | Correct | CloseRound | PlayAgain | Undo


def apply(game: ClassGame, command: ClassCommand, rng: Random) -> ClassGame:
    """The game after a command. One that cannot be done raises an error that is fit to show."""
    match command:
        case Roll(faces):
            thrown = game.next_faces(rng) if faces is None else read_faces(game.rules, faces)
            return game.roll(thrown)
        case Sit():
            if rolls_missed(game, command) not in (0, 1):
                raise IllegalMoveError(_("Too late: the dice had been rolled."))
            return game.sit(command.pupil, command.rolls_seen, down=command.down)
        case Correct():
            return game.corrected(command.round, command.pupil, command.sat_after)
        case CloseRound():
            return game.close_round()
        case PlayAgain():
            return game.restarted()
        case Undo(expected):
            if expected not in (None, last_step_in_words(game)):
                raise IllegalMoveError("Something else has just happened, so nothing was undone.")
            return undo(game)


def rolls_missed(game: ClassGame, sit: Sit) -> int:
    """How many rolls have been made since the screen on which a pupil was tapped."""
    if sit.round != len(game.rounds) or game.is_over:
        raise IllegalMoveError(_("Too late: the round has ended."))
    missed = len(game.rounds[-1].rolls) - sit.rolls_seen
    if missed < 0:
        raise IllegalMoveError(_("That roll has been taken back."))
    return missed
