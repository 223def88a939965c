"""Which puzzles have been solved on this device and how, and which lessons are finished."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from sevens.game import NotationError, fields
from sevens.game.checks import require_choice, require_whole
from sevens.game.puzzles import key_of
from sevens.text.words import quoted

FORMAT = "sevens-puzzles"
VERSION = 1
MAX_PUZZLES = 2000
MAX_PROGRESS_LENGTH = 100_000
MAX_STREAK = 1_000_000

# "clean" is solved at the first try, unaided. "tried" is a wrong move, a hint or the solution seen.
Standing = Literal["new", "tried", "solved", "clean"]
_RISING: tuple[Standing, ...] = ("new", "tried", "solved", "clean")


@dataclass(frozen=True)
class PuzzleProgress:
    """`puzzles` is by key, the latest last. A streak is of clean solutions in a row."""

    puzzles: Mapping[str, Standing] = field(default_factory=dict)
    streak: int = 0
    best_streak: int = 0

    def standing(self, key: str) -> Standing:
        return self.puzzles.get(key, "new")

    def is_solved(self, key: str) -> bool:
        return self.standing(key) in ("solved", "clean")

    def slipped(self, key: str) -> "PuzzleProgress":
        """Going over a puzzle again costs nothing."""
        return self._with(key, "tried", 0) if self.standing(key) == "new" else self

    def solved(self, key: str) -> "PuzzleProgress":
        if self.standing(key) == "new":
            return self._with(key, "clean", min(self.streak + 1, MAX_STREAK))
        return self if self.is_solved(key) else self._with(key, "solved", self.streak)

    def has_finished(self, lesson: str) -> bool:
        return self.is_solved(_lesson_key(lesson))

    def finished(self, lesson: str) -> "PuzzleProgress":
        """A lesson is kept as one more solved puzzle, but leaves the streak alone."""
        if self.has_finished(lesson):
            return self
        return self._with(_lesson_key(lesson), "solved", self.streak)

    def merged(self, other: "PuzzleProgress") -> "PuzzleProgress":
        """Each puzzle keeps its better standing. The streak is that of whichever has tried more."""
        less, more = sorted((self, other), key=lambda it: (len(it.puzzles), it.streak, *it.puzzles))
        puzzles = {key: it for key, it in less.puzzles.items() if key not in more.puzzles}
        for key, standing in more.puzzles.items():
            puzzles[key] = max(standing, less.standing(key), key=_RISING.index)
        best_streak = max(self.best_streak, other.best_streak)
        return PuzzleProgress(_latest(puzzles), more.streak, best_streak)

    def _with(self, key: str, standing: Standing, streak: int) -> "PuzzleProgress":
        others = {each: it for each, it in self.puzzles.items() if each != key}
        puzzles = _latest(others | {key: standing})
        return PuzzleProgress(puzzles, streak, max(streak, self.best_streak))


def _lesson_key(address: str) -> str:
    return key_of(f"lesson {address}")


def _latest(puzzles: Mapping[str, Standing]) -> dict[str, Standing]:
    return dict(list(puzzles.items())[-MAX_PUZZLES:])


def write_progress(progress: PuzzleProgress) -> str:
    # A list, since JavaScript would move a key that is all digits to the front of an object.
    puzzles = [f"{key} {standing}" for key, standing in progress.puzzles.items()]
    return fields.write_document(FORMAT, VERSION, vars(progress) | {"puzzles": puzzles})


def read_progress(text: str) -> PuzzleProgress:
    document = fields.read_document(text, FORMAT, VERSION, MAX_PROGRESS_LENGTH)
    puzzles = dict(map(_read_puzzle, fields.items(document, "puzzles", str)))
    streak, best = (
        require_whole("A streak", fields.field(document, name, int), 0, MAX_STREAK)
        for name in ("streak", "best_streak")
    )
    return PuzzleProgress(_latest(puzzles), streak, max(streak, best))


def _read_puzzle(text: str) -> tuple[str, Standing]:
    key, _space, standing = text.partition(" ")
    if len(key) != 8 or key.strip("0123456789abcdef"):
        raise NotationError(f"{quoted(key)} is not the key of a puzzle.")
    return key, require_choice("A puzzle's standing", standing, _RISING[1:])
