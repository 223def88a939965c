"""The classroom's routes. Long work is a step a call: the page hands back what it has so far."""

from binascii import a2b_base64
from dataclasses import dataclass
from random import SystemRandom
from typing import TypedDict

from sevens.classroom.class_game.commands import ClassCommand, apply
from sevens.classroom.class_game.game import new_class_game
from sevens.classroom.class_game.saves import load, save
from sevens.classroom.class_game.view import ClassView, class_view
from sevens.classroom.experiments import duel, experiment
from sevens.classroom.lesson.guesses import ranking, read_guesses
from sevens.classroom.lesson.questions import questions
from sevens.classroom.lesson.worksheet import worksheet
from sevens.classroom.pasted.names import read_names
from sevens.classroom.pasted.preview import NO_CHOICES, OpenedFile, PasteChoices
from sevens.classroom.pasted.scores import read_scores
from sevens.classroom.theory import best_play, rolls
from sevens.classroom.theory.stopping import stopping
from sevens.classroom.wording import outline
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


def open_file(base64: str, sheet: str | None) -> OpenedFile:
    # The page fetches this module, and the libraries that it needs, only now.
    from sevens.classroom.pasted import files

    return files.open_file(a2b_base64(base64), sheet)


class ClassKept(TypedDict):
    save: str | None


@dataclass(frozen=True)
class ClassReply(Reply):
    view: ClassView | None


def class_open(kept: ClassKept) -> ClassReply:
    if not kept["save"]:
        return ClassReply({}, {}, None)
    try:
        return ClassReply({}, {}, class_view(load(kept["save"])))
    except NotationError as error:
        return ClassReply({}, {"save": str(error)}, None)


def class_start(
    kept: ClassKept, rules: Rules, names: str, choices: PasteChoices = NO_CHOICES
) -> ClassReply:
    read = read_names(names, choices)
    if read.preview.doubt:
        raise NotationError(f"Check the names first. {read.preview.doubt.text}")
    game = new_class_game(rules, tuple(read.names))
    return ClassReply({"save": save(game)}, class_open(kept).unreadable, class_view(game))


def class_apply(kept: ClassKept, command: ClassCommand) -> ClassReply:
    try:
        before = load(kept["save"] or "")
    except NotationError:
        return class_open(kept)
    game = apply(before, command, SystemRandom())
    return ClassReply({} if game == before else {"save": save(game)}, {}, class_view(game))
