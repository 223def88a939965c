"""The lab's routes. Long work is a step a call, and the page hands back what it has so far."""

from random import SystemRandom
from typing import TypedDict

from sevens.classroom import best_play, class_game, duel, experiment, rolls
from sevens.classroom.class_board import LabBoard, board
from sevens.classroom.pasted import LabPasted, read_scores
from sevens.classroom.stopping import LabStopping, stopping
from sevens.classroom.wording import LabOutline, outline
from sevens.classroom.worksheet import LabWorksheet, worksheet
from sevens.dice.rules import Rules
from sevens.dice.state import throw

__all__ = [
    "class_close_round",
    "class_open",
    "class_roll",
    "class_sit_or_stand",
    "class_start",
    "compare_turns",
    "describe",
    "duel_exactly",
    "duel_games",
    "duel_result",
    "grid",
    "handouts",
    "map_drawing",
    "map_spot",
    "map_stops",
    "one_more_roll",
    "pasted_scores",
    "run_turns",
    "stop_at_n",
    "survival",
]


class LabRules(TypedDict):
    game: str
    target: int
    bust: bool
    gift: bool
    doubles: str


class LabTallySoFar(TypedDict):
    counts: list[tuple[int, int]]
    means: list[tuple[int, float]]
    progress: float


class LabGamesSoFar(TypedDict):
    games: int
    wins: tuple[int, int]
    progress: float


def describe(rules: LabRules) -> LabOutline:
    return outline(Rules(**rules))


def grid(rules: LabRules) -> rolls.LabGrid:
    return rolls.grid(Rules(**rules))


def survival(rules: LabRules, count: int) -> rolls.LabCurve:
    return rolls.survival_curve(Rules(**rules), count)


def one_more_roll(rules: LabRules, turn_score: int) -> rolls.LabCurve:
    return rolls.one_more_roll(Rules(**rules), turn_score)


def stop_at_n(rules: LabRules, stop_at: int) -> LabStopping:
    return stopping(Rules(**rules), stop_at)


def run_turns(
    rules: LabRules, stop_at: int, seed: str, turns: int, so_far: LabTallySoFar | None
) -> experiment.LabTally:
    return experiment.run_step(Rules(**rules), stop_at, seed, turns, _tally(so_far))


def pasted_scores(text: str) -> LabPasted:
    return read_scores(text) if text.strip() else LabPasted((), ())


def compare_turns(
    rules: LabRules, stop_at: int, run: LabTallySoFar | None, pasted: list[int]
) -> experiment.LabComparison:
    return experiment.compare(Rules(**rules), stop_at, _tally(run), pasted)


def duel_exactly(rules: LabRules, a: str, b: str) -> duel.LabExactDuel:
    return duel.exact_step(Rules(**rules), (a, b))


def duel_games(
    rules: LabRules, a: str, b: str, seed: str, games: int, so_far: LabGamesSoFar | None
) -> duel.LabGames:
    return duel.games_step(Rules(**rules), (a, b), seed, games, _games(so_far))


def duel_result(
    rules: LabRules, a: str, b: str, exact: tuple[float, float] | None, run: LabGamesSoFar | None
) -> duel.LabDuel:
    return duel.duel(Rules(**rules), (a, b), exact, _games(run))


def map_stops(rules: LabRules, so_far: list[list[int]]) -> best_play.LabStops:
    return best_play.map_step(Rules(**rules), so_far)


def map_drawing(rules: LabRules, stops: list[list[int]]) -> best_play.LabMap:
    return best_play.policy_map(Rules(**rules), stops)


def map_spot(rules: LabRules, me: int, opponent: int) -> best_play.LabSpot:
    return best_play.spot(Rules(**rules), me, opponent)


def class_start(rules: LabRules, names: str) -> LabBoard:
    return board(class_game.new_class_game(Rules(**rules), class_game.read_names(names)))


def class_open(save: str) -> LabBoard:
    return board(class_game.load(save))


def class_roll(save: str) -> LabBoard:
    game = class_game.load(save)
    return board(game.roll(throw(game.rules, SystemRandom())))


def class_sit_or_stand(save: str, pupil: int) -> LabBoard:
    return board(class_game.load(save).sit_or_stand(pupil))


def class_close_round(save: str) -> LabBoard:
    return board(class_game.load(save).close_round())


def handouts(rules: LabRules, stop_at: int) -> LabWorksheet:
    return worksheet(Rules(**rules), stop_at)


def _tally(so_far: LabTallySoFar | None) -> experiment.LabTally:
    return experiment.LabTally(**so_far) if so_far else experiment.LabTally()


def _games(so_far: LabGamesSoFar | None) -> duel.LabGames:
    return duel.LabGames(**so_far) if so_far else duel.LabGames()
