"""Routes for the puzzles. They read the journal, and keep nothing but the puzzles' own progress."""

import sys
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple, TypedDict

from sevens.dice.solver.source import LookupMissingError
from sevens.game import NotationError
from sevens.game.interface import GameName
from sevens.game.puzzles import read_entries, site_name
from sevens.games import GAMES, puzzler_of
from sevens.table import puzzle_book
from sevens.table.puzzle_attempt import attempt
from sevens.table.puzzle_book import MISTAKE, Listing, PuzzleSet, PuzzleShelf
from sevens.table.puzzle_progress import Progress, read_progress, write_progress
from sevens.table.puzzle_view import PuzzleView, puzzle_view
from sevens.text.words import _, quoted
from sevens.worker.kept import Reply, fetched_texts, opened


class KeptPuzzles(TypedDict):
    puzzles: str | None


class PuzzleBook(NamedTuple):
    shelves: tuple[PuzzleShelf, ...]
    streak: int
    best_streak: int


@dataclass(frozen=True)
class PuzzleBookReply(Reply):
    view: PuzzleBook


@dataclass(frozen=True)
class MistakesReply(Reply):
    view: PuzzleSet


@dataclass(frozen=True)
class PuzzleReply(Reply):
    view: PuzzleView


def book(kept: KeptPuzzles) -> PuzzleBookReply:
    progress, unreadable = _stored(kept)
    shelves = tuple(puzzle_book.shelf(_collection(game), progress) for game in reversed(GAMES))
    view = PuzzleBook(shelves, progress.streak, progress.best_streak)
    return PuzzleBookReply({}, unreadable, view)


def mistakes(kept: KeptPuzzles, journal: str | None) -> MistakesReply:
    """Apart from the book, since looking through the games takes a moment."""
    progress, unreadable = _stored(kept)
    listings = puzzle_book.own_mistakes(journal)
    return MistakesReply({}, unreadable, puzzle_book.set_of(listings, 0, progress))


def play(
    kept: KeptPuzzles,
    address: str,
    moves: tuple[str, ...] = (),
    aid: Literal["none", "hint", "solution"] = "none",
    journal: str | None = None,
) -> PuzzleReply:
    """The puzzle after the person's `moves`. Only a mistake of their own needs the journal."""
    listing, among = _find(address, journal)
    before, unreadable = _stored(kept)
    tried = attempt(listing.puzzle, listing.key, moves, give_up=aid == "solution")
    progress = before.slipped(listing.key) if aid != "none" or tried.verdict == "wrong" else before
    if tried.verdict == "solved":
        progress = progress.solved(listing.key)
    keep = {} if progress == before else {"puzzles": write_progress(progress)}
    view = puzzle_view(listing, among, tried, progress, hinted=aid == "hint")
    return PuzzleReply(keep, unreadable, view)


def _find(address: str, journal: str | None) -> tuple[Listing, list[Listing]]:
    section, _slash, name = address.partition("/")
    if is_mistake := name.startswith(MISTAKE):
        among = puzzle_book.own_mistakes(journal)
    else:
        among = [each for game in GAMES if game == section for each in _collection(game)]
    for listing in among:
        if listing.address == address:
            return listing, among
    if is_mistake:
        raise NotationError(_("That mistake is not among your latest games on this device."))
    raise NotationError(_("There is no puzzle at {address}.", address=quoted(address)))


def _stored(kept: KeptPuzzles) -> tuple[Progress, dict[str, str]]:
    unreadable: dict[str, str] = {}
    return opened("puzzles", kept["puzzles"], read_progress, unreadable) or Progress(), unreadable


@cache
def _collection(game: GameName) -> list[Listing]:
    """The page's Python comes without the collections, which are fetched as the lookups are."""
    if sys.platform != "emscripten":
        return puzzle_book.collection(game, puzzler_of(game).entries())
    if not (text := fetched_texts.get(site_name(game), "")):
        raise LookupMissingError(site_name(game))
    return puzzle_book.collection(game, read_entries(text))
