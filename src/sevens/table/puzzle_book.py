"""The puzzles on offer: each game's collection in levels, and the person's own mistakes."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from sevens.game import SevensError
from sevens.game.interface import GameName
from sevens.game.puzzles import Entry, Puzzle, key_of
from sevens.games import GAMES, game_of, puzzler_of
from sevens.table.journal import MAX_SAVES, read_journal
from sevens.table.puzzle_progress import Progress, Standing
from sevens.table.saves import read_save
from sevens.text.words import _

MISTAKE = "mistake-"
MAX_MISTAKES = 30


class Listing(NamedTuple):
    """Where a puzzle stands. An address, such as `cards/17`, is what follows `#/puzzles/`."""

    game: GameName
    key: str
    number: int
    level: int
    source: Entry | Puzzle

    @property
    def address(self) -> str:
        return f"{self.game}/{self.number if self.level else MISTAKE + self.key}"

    @property
    def puzzle(self) -> Puzzle:
        source = self.source
        return puzzler_of(self.game).puzzle(source) if isinstance(source, Entry) else source


class PuzzleLink(NamedTuple):
    address: str
    game: GameName
    number: int
    standing: Standing


class PuzzleSet(NamedTuple):
    """A level, or the mistakes. `next` is None once all are solved."""

    title: str
    line: str
    solved: int
    next: str | None
    puzzles: tuple[PuzzleLink, ...]


class PuzzleShelf(NamedTuple):
    game: GameName
    title: str
    solved: int
    total: int
    next: str | None
    levels: tuple[PuzzleSet, ...]


def collection(game: GameName, entries: Sequence[Entry]) -> list[Listing]:
    return [
        Listing(game, entry.key, number, entry.level, entry)
        for number, entry in enumerate(entries, 1)
    ]


def own_mistakes(journal: str | None) -> list[Listing]:
    """From the latest games first. The journal is not ours to mend, so damage is passed over."""
    found: dict[str, Puzzle] = {}
    with suppress(SevensError):
        for save in read_journal(journal).saves()[:MAX_SAVES] if journal else ():
            found |= {key_of(f"{it.rules.changed()} {it.events}"): it for it in _mistakes_in(save)}
    return [
        Listing(game_of(puzzle.rules).name, key, number, 0, puzzle)
        for number, (key, puzzle) in enumerate(list(found.items())[:MAX_MISTAKES], 1)
    ]


def shelf(listings: Sequence[Listing], progress: Progress) -> PuzzleShelf:
    game = listings[0].game
    levels = tuple(set_of(listings, level, progress) for level in puzzler_of(game).levels)
    solved = sum(level.solved for level in levels)
    title, following = _(GAMES[game].title), up_next(listings, progress)
    return PuzzleShelf(game, title, solved, len(listings), following, levels)


def set_of(listings: Sequence[Listing], level: int, progress: Progress) -> PuzzleSet:
    """Level 0 is the mistakes."""
    members = [each for each in listings if each.level == level]
    title = _("Your mistakes")
    line = _("Turning points from your latest games, to get right this time.")
    if level:
        about = puzzler_of(members[0].game).levels[level]
        title, line = _(about.title), _(about.line)
    links = (
        PuzzleLink(it.address, it.game, it.number, progress.standing(it.key)) for it in members
    )
    solved = sum(progress.is_solved(each.key) for each in members)
    return PuzzleSet(title, line, solved, up_next(members, progress), tuple(links))


def up_next(
    listings: Sequence[Listing], progress: Progress, leaving: Listing | None = None
) -> str | None:
    """On from the one last played: the rest of its level, those missed there, the levels above."""
    by_key = {each.key: each for each in listings}
    last = leaving or next(
        (by_key[it] for it in reversed([*progress.puzzles]) if it in by_key), None
    )
    level, number = (last.level, last.number) if last else (0, 0)
    unsolved = (it for it in listings if it != leaving and not progress.is_solved(it.key))

    def distance(each: Listing) -> tuple[bool, int, bool, int]:
        return each.level < level, each.level, each.number <= number, each.number

    return nearest.address if (nearest := min(unsolved, key=distance, default=None)) else None


@lru_cache(maxsize=2 * MAX_SAVES)
def _mistakes_in(save: str) -> tuple[Puzzle, ...]:
    """Only where one person sat, and made the moves here."""
    try:
        table = read_save(save)
    except SevensError:
        return ()
    theirs = len(table.people) == 1 and "link" not in table.record.marks
    if not (theirs and table.state.is_over and len(table.players) == 2):
        return ()
    return tuple(puzzler_of(table.game.name).mistakes(table, table.people[0]))
