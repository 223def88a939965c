"""The puzzles on offer: each game's collection in levels, and the person's own mistakes."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from sevens.game import SevensError
from sevens.game.interface import GameName
from sevens.game.puzzles import Entry, Puzzle, key_of
from sevens.games import GAMES, game_of, puzzler_of
from sevens.ledger.ledger import MAX_SAVES
from sevens.ledger.puzzle_progress import PuzzleProgress, Standing
from sevens.table.save_json import read_save
from sevens.text.words import _

MISTAKE = "mistake-"
MAX_MISTAKES = 30


class Listing(NamedTuple):
    """Where a puzzle stands. An address, such as `cards/17`, is what follows `#/puzzles/`.

    Among the puzzles on one `idea` the address names that too, as in `cards/17-blocks`.
    """

    game: GameName
    key: str
    number: int
    level: int
    source: Entry | Puzzle
    idea: str = ""

    @property
    def address(self) -> str:
        if self.idea:
            return f"{self.game}/{self.number}-{self.idea}"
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
    """A level, an idea or the mistakes. `next` is None once all are solved."""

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


def on_idea(listings: Sequence[Listing], idea: str) -> list[Listing]:
    """Those of a collection that turn on one idea."""
    return [
        each._replace(idea=idea)
        for each in listings
        if idea in GAMES[each.game].coach().ideas
        and isinstance(each.source, Entry)
        and _idea_of(each.game, each.source) == idea
    ]


def own_mistakes(saves: Sequence[str]) -> list[Listing]:
    """The turning points of these games, in their order, as puzzles."""
    found: dict[str, Puzzle] = {}
    for save in saves:
        for puzzle in _mistakes_in(save):
            found[key_of(f"{puzzle.rules.changed()} {puzzle.events}")] = puzzle
    return [
        Listing(game_of(puzzle.rules).name, key, number, 0, puzzle)
        for number, (key, puzzle) in enumerate(list(found.items())[:MAX_MISTAKES], 1)
    ]


def shelf(listings: Sequence[Listing], progress: PuzzleProgress) -> PuzzleShelf:
    game = listings[0].game
    levels = tuple(set_of(listings, level, progress) for level in puzzler_of(game).levels)
    solved = sum(level.solved for level in levels)
    title = _(GAMES[game].title)
    following = up_next(listings, progress)
    return PuzzleShelf(game, title, solved, len(listings), following, levels)


def set_of(listings: Sequence[Listing], level: int, progress: PuzzleProgress) -> PuzzleSet:
    """One level's puzzles, where 0 is the mistakes. The puzzles on an idea are all one set."""
    members = [each for each in listings if each.level == level or each.idea]
    title = _("Your mistakes")
    line = _("Turning points from your latest games, to get right this time.")
    if members and members[0].idea:
        title = _(GAMES[members[0].game].coach().ideas[members[0].idea])
        line = ""
    elif level:
        about = puzzler_of(members[0].game).levels[level]
        title = _(about.title)
        line = _(about.line)
    links = (
        PuzzleLink(it.address, it.game, it.number, progress.standing(it.key)) for it in members
    )
    solved = sum(progress.is_solved(each.key) for each in members)
    return PuzzleSet(title, line, solved, up_next(members, progress), tuple(links))


def up_next(
    listings: Sequence[Listing], progress: PuzzleProgress, leaving: Listing | None = None
) -> str | None:
    """The unsolved puzzle to follow the one last played.

    The rest of that level comes first, then any that were skipped in it, then the levels above.
    """
    by_key = {each.key: each for each in listings}
    played = (by_key[key] for key in reversed([*progress.puzzles]) if key in by_key)
    last = leaving or next(played, None)
    level = last.level if last else 0
    number = last.number if last else 0
    unsolved = (it for it in listings if it != leaving and not progress.is_solved(it.key))

    def distance(each: Listing) -> tuple[bool, int, bool, int]:
        return each.level < level, each.level, each.number <= number, each.number

    nearest = min(unsolved, key=distance, default=None)
    return nearest.address if nearest else None


@cache
def _idea_of(game: GameName, entry: Entry) -> str:
    return puzzler_of(game).idea(entry)


@lru_cache(maxsize=2 * MAX_SAVES)
def _mistakes_in(save: str) -> tuple[Puzzle, ...]:
    """The puzzles in a finished game that one person played here against one bot."""
    try:
        table = read_save(save)
    except SevensError:
        return ()
    theirs = len(table.people) == 1 and "link" not in table.save.marks
    if not (theirs and table.state.is_over and len(table.players) == 2):
        return ()
    return tuple(puzzler_of(table.game.name).mistakes(table, table.people[0]))
