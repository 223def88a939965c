"""The lab's routes. Long work is a step a call, and the page hands back what it has so far."""

from collections.abc import Callable
from dataclasses import dataclass
from random import SystemRandom
from typing import TypedDict

from sevens.classroom import best_play, class_game, duel, experiment, rolls
from sevens.classroom.class_board import LabBoard, board
from sevens.classroom.class_game import ClassGame
from sevens.classroom.pasted import LabPasted, read_scores
from sevens.classroom.stopping import LabStopping, stopping
from sevens.classroom.wording import LabOutline, outline
from sevens.classroom.worksheet import LabWorksheet, worksheet
from sevens.dice.rules import Rules
from sevens.dice.state import throw
from sevens.game import NotationError
from sevens.game.options import Value, read_rules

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

RuleValues = dict[str, Value]


class ClassKept(TypedDict):
    """What the page has stored of the class game."""

    save: str | None


@dataclass(frozen=True)
class ClassReply:
    """`keep` holds what the page must store, and `unreadable` why it must set something aside."""

    view: LabBoard | None
    keep: dict[str, str]
    unreadable: dict[str, str]


class LabTallySoFar(TypedDict):
    counts: list[tuple[int, int]]
    means: list[tuple[int, float]]
    progress: float


class LabGamesSoFar(TypedDict):
    games: int
    wins: tuple[int, int]
    progress: float


def describe(rules: RuleValues) -> LabOutline:
    return outline(read_rules(Rules, rules))


def grid(rules: RuleValues) -> rolls.LabGrid:
    return rolls.grid(read_rules(Rules, rules))


def survival(rules: RuleValues, count: int) -> rolls.LabCurve:
    return rolls.survival_curve(read_rules(Rules, rules), count)


def one_more_roll(rules: RuleValues, turn_score: int) -> rolls.LabCurve:
    return rolls.one_more_roll(read_rules(Rules, rules), turn_score)


def stop_at_n(rules: RuleValues, stop_at: int) -> LabStopping:
    return stopping(read_rules(Rules, rules), stop_at)


def run_turns(
    rules: RuleValues, stop_at: int, seed: str, turns: int, so_far: LabTallySoFar | None
) -> experiment.LabTally:
    return experiment.run_step(read_rules(Rules, rules), stop_at, seed, turns, _tally(so_far))


def pasted_scores(text: str) -> LabPasted:
    return read_scores(text) if text.strip() else LabPasted((), ())


def compare_turns(
    rules: RuleValues, stop_at: int, run: LabTallySoFar | None, pasted: list[int]
) -> experiment.LabComparison:
    return experiment.compare(read_rules(Rules, rules), stop_at, _tally(run), pasted)


def duel_exactly(rules: RuleValues, a: str, b: str) -> duel.LabExactDuel:
    return duel.exact_step(read_rules(Rules, rules), (a, b))


def duel_games(
    rules: RuleValues, a: str, b: str, seed: str, games: int, so_far: LabGamesSoFar | None
) -> duel.LabGames:
    return duel.games_step(read_rules(Rules, rules), (a, b), seed, games, _games(so_far))


def duel_result(
    rules: RuleValues, a: str, b: str, exact: tuple[float, float] | None, run: LabGamesSoFar | None
) -> duel.LabDuel:
    return duel.duel(read_rules(Rules, rules), (a, b), exact, _games(run))


def map_stops(rules: RuleValues, so_far: list[list[int]]) -> best_play.LabStops:
    return best_play.map_step(read_rules(Rules, rules), so_far)


def map_drawing(rules: RuleValues, stops: list[list[int]]) -> best_play.LabMap:
    return best_play.policy_map(read_rules(Rules, rules), stops)


def map_spot(rules: RuleValues, me: int, opponent: int) -> best_play.LabSpot:
    return best_play.spot(read_rules(Rules, rules), me, opponent)


def class_open(kept: ClassKept) -> ClassReply:
    return _class_reply(kept, lambda game: game)


def class_start(kept: ClassKept, rules: RuleValues, names: str) -> ClassReply:
    game = class_game.new_class_game(read_rules(Rules, rules), class_game.read_names(names))
    return ClassReply(board(game), {"save": class_game.save(game)}, class_open(kept).unreadable)


def class_roll(kept: ClassKept) -> ClassReply:
    return _class_reply(kept, lambda game: game.roll(throw(game.rules, SystemRandom())))


def class_sit_or_stand(kept: ClassKept, pupil: int) -> ClassReply:
    return _class_reply(kept, lambda game: game.sit_or_stand(pupil))


def class_close_round(kept: ClassKept) -> ClassReply:
    return _class_reply(kept, ClassGame.close_round)


def handouts(rules: RuleValues, stop_at: int) -> LabWorksheet:
    return worksheet(read_rules(Rules, rules), stop_at)


def _class_reply(kept: ClassKept, change: Callable[[ClassGame], ClassGame]) -> ClassReply:
    if not kept["save"]:
        return ClassReply(None, {}, {})
    try:
        before = class_game.load(kept["save"])
    except NotationError as error:
        return ClassReply(None, {}, {"save": str(error)})
    game = change(before)
    return ClassReply(board(game), {} if game == before else {"save": class_game.save(game)}, {})


def _tally(so_far: LabTallySoFar | None) -> experiment.LabTally:
    return experiment.LabTally(**so_far) if so_far else experiment.LabTally()


def _games(so_far: LabGamesSoFar | None) -> duel.LabGames:
    return duel.LabGames(**so_far) if so_far else duel.LabGames()
