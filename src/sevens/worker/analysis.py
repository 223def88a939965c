"""Routes for the analysis board. The page holds its place, and hands it back with each question."""

from functools import lru_cache
from random import SystemRandom
from typing import NamedTuple, TypedDict

from sevens.game.analyst import Verdicts
from sevens.game.interface import GameName
from sevens.games import GAMES
from sevens.study.analysis import Analysis, AnalysisView
from sevens.study.subject import Subject, from_game, from_position
from sevens.table.save_json import read_save, write_save
from sevens.table.setup import DEFAULT_SEATS
from sevens.table.starting import new_table
from sevens.worker.visit import Stored, Update, Visit

_RNG = SystemRandom()


class AnalysisPlace(TypedDict):
    """A round of a `save`, or else a `position` and its `moves`; and the place in its tree."""

    game: GameName
    save: str
    deal: int | None
    position: str
    moves: str
    tried: list[tuple[int, str]]
    at: int | None


class AnalysisReply(NamedTuple):
    """`helped` says that a game in progress has just been marked, since this looks it up."""

    update: Update
    view: AnalysisView
    helped: bool


def fresh(game: GameName) -> str:
    """The position of a new deal, or of the start."""
    subject = from_game(new_table(GAMES[game].rules(), DEFAULT_SEATS, _RNG))
    return subject.analyst.text(subject.table.state, ())


def look(stored: Stored, place: AnalysisPlace, move: str = "") -> AnalysisReply:
    """The position at a place, or after a `move` from it. It does not wait for the verdicts."""
    analysis = _analysis(place)
    if move:
        analysis = analysis.play(move, _RNG)
    visit = Visit(stored)
    device = visit.device.helped(place["game"], analysis.looks_up)
    return AnalysisReply(visit.leaving(device), analysis.view(), device is not visit.device)


def verdicts(place: AnalysisPlace, against: str = "") -> Verdicts:
    return _analysis(place).verdicts(against)


def play_on(place: AnalysisPlace, bot: str) -> str:
    """The save of a game from here against this bot, for `table.accept`."""
    return write_save(_analysis(place).played_on(bot, _RNG).save)


def _analysis(place: AnalysisPlace) -> Analysis:
    subject = _subject(
        place["game"], place["save"], place["deal"], place["position"], place["moves"]
    )
    tried = tuple((parent, event) for parent, event in place["tried"])
    return Analysis.of(subject, tried, place["at"])


@lru_cache(maxsize=1)
def _subject(game: GameName, save: str, deal: int | None, position: str, moves: str) -> Subject:
    return from_game(read_save(save), deal) if save else from_position(game, position, moves)
