"""What a game offers to the puzzle screen, and how its collection is written down."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, Protocol
from zlib import crc32

from sevens.game.board import Board
from sevens.game.coaching import CoachNote
from sevens.game.history import History, StateT
from sevens.game.options import Choice, RuleSet

OPPONENT = "perfect"


class Entry(NamedTuple):
    """One line of a collection. Only its game can read the `position` and the `source`."""

    level: int
    position: str
    source: str

    def __str__(self) -> str:
        return f"{self.level} | {self.position} | {self.source}"

    @property
    def key(self) -> str:
        return key_of(self.position)


class Puzzle(NamedTuple):
    """After `events`, seat 0 is to move. `lure` names what would lead it astray, if known."""

    rules: RuleSet
    events: tuple[str, ...]
    lure: str = ""


class Puzzler(Protocol[StateT]):
    collection: str  # its file's path. Importing pathlib would add 100 KB to the page.
    levels: Mapping[int, Choice]
    plays_on: bool  # to the end of the game; otherwise the first move settles the puzzle

    def entries(self) -> list[Entry]:
        with open(self.collection, encoding="utf-8") as file:  # noqa: PTH123
            return read_entries(file.read())

    def puzzle(self, entry: Entry) -> Puzzle: ...

    def idea(self, entry: Entry) -> str:
        """The name of the idea that tells the right first move from the tempting one."""

    def mistakes(self, history: History[StateT], seat: int) -> Iterator[Puzzle]:
        """The errors of this seat's in a finished game that make sound puzzles."""

    def board(self, history: History[StateT], start: StateT) -> Board:
        """The board from seat 0 with nothing hidden, in a puzzle that began at `start`."""

    def task(self, state: StateT) -> str: ...

    def hint(self, state: StateT) -> str:
        """A push towards the move, short of naming it."""

    def best_move(self, state: StateT) -> str: ...

    def is_right(self, state: StateT, move: str) -> bool:
        """Refuses a move that is not legal."""

    def plays_itself(self, state: StateT) -> bool:
        """Whether the solver's next move is not worth a tap."""
        return False

    def reason(self, history: History[StateT], lure: str) -> CoachNote:
        """Why the right move is right. Where a puzzle plays on, `history` has reached the end."""

    def objection(self, history: History[StateT], turn: int, lure: str) -> CoachNote:
        """Why the move on this turn was wrong."""


def key_of(position: str) -> str:
    """Progress is kept under this, so that it outlasts a change in the collection's order."""
    return f"{crc32(position.encode()):08x}"


def collection_beside(puzzler_file: str) -> str:
    return puzzler_file.rpartition("puzzler.py")[0] + "collection.txt"


def site_name(game: str) -> str:
    """Where the site keeps a game's collection."""
    return f"puzzles/{game}.txt"


def read_entries(text: str) -> list[Entry]:
    lines = (line.split(" | ") for line in text.splitlines())
    return [Entry(int(level), position, source) for level, position, source in lines]
