"""Reverses the last step of a class game, and says in words what that step was."""

from dataclasses import replace

from sevens.classroom.class_game.game import ClassGame
from sevens.classroom.class_game.rounds import ABSENT, Round, new_round
from sevens.classroom.class_game.steps import Closed, Marked, Removed, Restarted, Rolled
from sevens.game import IllegalMoveError


def undo(game: ClassGame) -> ClassGame:
    if not game.steps:
        raise IllegalMoveError("There is nothing to undo.")
    step = game.steps[-1]
    game = replace(game, steps=game.steps[:-1])
    match step:
        case Rolled():
            return _before_roll(game)
        case Marked(number, pupil, before):
            return game.with_round(number, game.rounds[number - 1].with_pupil(pupil, before))
        case Closed():
            rounds = game.rounds if game.is_over else game.rounds[:-1]
            return replace(game, rounds=rounds, is_over=False)
        case Removed(pupil, name, sat_after):
            return game.with_new_pupil(pupil, name, sat_after)
        case Restarted(finished):
            rounds = tuple(_with_latecomers(played, len(game.names)) for played in finished)
            return replace(game, rounds=rounds, is_over=True)


def last_step_in_words(game: ClassGame) -> str:
    """What Undo would take back, to follow the word "Undo". It is empty if there is nothing."""
    match game.steps[-1] if game.steps else None:
        case Rolled():
            return "the roll"
        case Marked() as step:
            return _marking_in_words(game, step)
        case Closed():
            return "the finish" if game.is_over else "the new round"
        case Removed(name=name):
            return f"removing {name}"
        case Restarted():
            return "the new game"
    return ""


def _marking_in_words(game: ClassGame, step: Marked) -> str:
    name = game.names[step.pupil]
    if step.round == len(game.rounds) and not game.is_over:
        if step.before is None:
            return f"{name} sitting down"
        if game.rounds[-1].sat_after[step.pupil] is None:
            return f"{name} standing up"
    return f"the correction for {name}"


def _before_roll(game: ClassGame) -> ClassGame:
    now = game.rounds[-1]
    *earlier, last = now.rolls
    # With the first roll gone, those who joined after it are in time for the round.
    sat_after = now.sat_after if earlier else (None,) * len(game.names)
    game = game.with_round(len(game.rounds), new_round(game.rules, sat_after, tuple(earlier)))
    return replace(game, undone=(last, *game.undone))


def _with_latecomers(played: Round, pupils: int) -> Round:
    """A round of the previous game, which those who have joined since were absent from."""
    latecomers = pupils - len(played.sat_after)
    return replace(played, sat_after=played.sat_after + (ABSENT,) * latecomers)
