"""The lab's routes. Long work is a step a call, and the page hands back what it has so far."""

from collections.abc import Callable
from dataclasses import dataclass
from random import SystemRandom
from typing import TypedDict

from sevens.classroom import best_play, class_game, duel, experiment, rolls
from sevens.classroom.class_board import LabBoard, board
from sevens.classroom.class_game import ClassGame
from sevens.classroom.guesses import ranking, read_guesses
from sevens.classroom.pasted.names import read_names
from sevens.classroom.pasted.preview import NO_CHOICES, LabChoices
from sevens.classroom.pasted.scores import read_scores
from sevens.classroom.questions import questions
from sevens.classroom.stopping import stopping
from sevens.classroom.wording import outline
from sevens.classroom.worksheet import worksheet
from sevens.dice.rules import Rules
from sevens.game import NotationError
from sevens.worker.kept import Reply

# The routes that the classroom's own functions answer.
ROUTES = {
    "describe": outline,
    "grid": rolls.grid,
    "survival": rolls.survival_curve,
    "one_more_roll": rolls.one_more_roll,
    "stop_at_n": stopping,
    "run_turns": experiment.run_step,
    "pasted_scores": read_scores,
    "pasted_names": read_names,
    "compare_turns": experiment.compare,
    "duel_exactly": duel.exact_step,
    "duel_games": duel.games_step,
    "duel_result": duel.duel,
    "map_stops": best_play.map_step,
    "map_drawing": best_play.policy_map,
    "map_spot": best_play.spot,
    "handouts": worksheet,
    "questions": questions,
    "guesses": read_guesses,
    "ranking": ranking,
}


class ClassKept(TypedDict):
    save: str | None


@dataclass(frozen=True)
class ClassReply(Reply):
    view: LabBoard | None


def class_open(kept: ClassKept) -> ClassReply:
    return _class_reply(kept, lambda game: game)


def class_start(
    kept: ClassKept, rules: Rules, names: str, choices: LabChoices = NO_CHOICES
) -> ClassReply:
    read = read_names(names, choices)
    if read.preview.doubt:
        raise NotationError(f"Check the names first. {read.preview.doubt.text}")
    game = class_game.new_class_game(rules, tuple(read.names))
    return ClassReply({"save": class_game.save(game)}, class_open(kept).unreadable, board(game))


def class_roll(kept: ClassKept) -> ClassReply:
    return _class_reply(kept, lambda game: game.throw(SystemRandom()))


def class_enter_roll(kept: ClassKept, faces: tuple[int, ...]) -> ClassReply:
    return _class_reply(kept, lambda game: game.roll(faces))


def class_sit_or_stand(kept: ClassKept, pupil: int, rolls_seen: int | None = None) -> ClassReply:
    return _class_reply(kept, lambda game: game.sit_or_stand(pupil, rolls_seen))


def class_correct(kept: ClassKept, number: int, pupil: int, sat_after: int | None) -> ClassReply:
    return _class_reply(kept, lambda game: game.corrected(number, pupil, sat_after))


def class_undo(kept: ClassKept) -> ClassReply:
    return _class_reply(kept, ClassGame.undo)


def class_close_round(kept: ClassKept) -> ClassReply:
    return _class_reply(kept, ClassGame.close_round)


def _class_reply(kept: ClassKept, change: Callable[[ClassGame], ClassGame]) -> ClassReply:
    if not kept["save"]:
        return ClassReply({}, {}, None)
    try:
        before = class_game.load(kept["save"])
    except NotationError as error:
        return ClassReply({}, {"save": str(error)}, None)
    game = change(before)
    return ClassReply({} if game == before else {"save": class_game.save(game)}, {}, board(game))
