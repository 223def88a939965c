"""Routes for the puzzles, and for progress in the course."""

import sys
from dataclasses import replace
from functools import cache
from typing import Literal, NamedTuple

from sevens.dice.solver.source import LookupMissingError
from sevens.game import NotationError
from sevens.game.interface import GameName
from sevens.game.puzzles import read_entries, site_name
from sevens.games import GAMES, puzzler_of
from sevens.ledger.ledger import Ledger
from sevens.study import puzzle_book
from sevens.study.puzzle_attempt import attempt
from sevens.study.puzzle_book import MISTAKE, Listing, PuzzleSet, PuzzleShelf
from sevens.study.puzzle_view import PuzzleView, puzzle_view
from sevens.text.words import _, quoted
from sevens.worker.kept import fetched_texts
from sevens.worker.visit import Stored, Update, Visit


class PuzzleBook(NamedTuple):
    shelves: tuple[PuzzleShelf, ...]
    streak: int
    best_streak: int


class PuzzleBookReply(NamedTuple):
    update: Update
    view: PuzzleBook


class MistakesReply(NamedTuple):
    update: Update
    view: PuzzleSet


class NextPuzzleReply(NamedTuple):
    update: Update
    address: str | None


class PuzzleReply(NamedTuple):
    update: Update
    view: PuzzleView


class LessonsReply(NamedTuple):
    update: Update
    finished: tuple[str, ...]


def book(stored: Stored) -> PuzzleBookReply:
    visit = Visit(stored)
    progress = visit.device.ledger.puzzles
    shelves = tuple(puzzle_book.shelf(_collection(game), progress) for game in reversed(GAMES))
    view = PuzzleBook(shelves, progress.streak, progress.best_streak)
    return PuzzleBookReply(visit.leaving(), view)


def mistakes(stored: Stored) -> MistakesReply:
    """The person's own mistakes. They come apart from the book, as finding them takes a moment."""
    visit = Visit(stored)
    ledger = visit.device.ledger
    listings = puzzle_book.own_mistakes(ledger.saves())
    return MistakesReply(visit.leaving(), puzzle_book.set_of(listings, 0, ledger.puzzles))


def on_idea(stored: Stored, game: GameName, idea: str) -> NextPuzzleReply:
    """The next unsolved puzzle on an idea, if there is one."""
    visit = Visit(stored)
    listings = puzzle_book.on_idea(_collection(game), idea)
    address = puzzle_book.up_next(listings, visit.device.ledger.puzzles)
    return NextPuzzleReply(visit.leaving(), address)


def play(
    stored: Stored,
    address: str,
    moves: tuple[str, ...] = (),
    aid: Literal["none", "hint", "solution"] = "none",
) -> PuzzleReply:
    """The puzzle after the person's `moves`."""
    visit = Visit(stored)
    ledger = visit.device.ledger
    listing, among = _find(address, ledger)
    tried = attempt(listing.puzzle, listing.key, moves, give_up=aid == "solution")
    progress = ledger.puzzles
    if aid != "none" or tried.verdict == "wrong":
        progress = progress.slipped(listing.key)
    if tried.verdict == "solved":
        progress = progress.solved(listing.key)
    view = puzzle_view(listing, among, tried, progress, hinted=aid == "hint")
    device = replace(visit.device, ledger=replace(ledger, puzzles=progress))
    return PuzzleReply(visit.leaving(device), view)


def lessons(stored: Stored, addresses: tuple[str, ...]) -> LessonsReply:
    """Which of these lessons have been finished."""
    visit = Visit(stored)
    finished = filter(visit.device.ledger.puzzles.has_finished, addresses)
    return LessonsReply(visit.leaving(), tuple(finished))


def finish_lesson(stored: Stored, address: str) -> LessonsReply:
    visit = Visit(stored)
    ledger = visit.device.ledger
    ledger = replace(ledger, puzzles=ledger.puzzles.finished(address))
    return LessonsReply(visit.leaving(replace(visit.device, ledger=ledger)), (address,))


def _find(address: str, ledger: Ledger) -> tuple[Listing, list[Listing]]:
    section, _slash, name = address.partition("/")
    if is_mistake := name.startswith(MISTAKE):
        among = puzzle_book.own_mistakes(ledger.saves())
    else:
        among = [each for game in GAMES if game == section for each in _collection(game)]
        if idea := name.partition("-")[2]:
            among = puzzle_book.on_idea(among, idea)
    for listing in among:
        if listing.address == address:
            return listing, among
    if is_mistake:
        raise NotationError(_("That mistake is not among your latest games on this device."))
    raise NotationError(_("There is no puzzle at {address}.", address=quoted(address)))


@cache
def _collection(game: GameName) -> list[Listing]:
    """The page's Python comes without the collections, which are fetched as the lookups are."""
    if sys.platform != "emscripten":
        return puzzle_book.collection(game, puzzler_of(game).entries())
    if not (text := fetched_texts.get(site_name(game), "")):
        raise LookupMissingError(site_name(game))
    return puzzle_book.collection(game, read_entries(text))
