"""Which puzzles have been solved on this device, and how."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from sevens.game import NotationError, fields
from sevens.game.checks import require_choice, require_whole
from sevens.text.words import quoted

FORMAT, VERSION = "sevens-puzzles", 1
MAX_PUZZLES, MAX_PROGRESS_LENGTH, MAX_STREAK = 2000, 100_000, 1_000_000

# "clean" is solved at the first try, unaided. "tried" is a wrong move, a hint or the solution seen.
Standing = Literal["new", "tried", "solved", "clean"]
_RISING: tuple[Standing, ...] = ("new", "tried", "solved", "clean")


@dataclass(frozen=True)
class Progress:
    """`puzzles` is by key, the latest last. A streak is of clean solutions in a row."""

    puzzles: Mapping[str, Standing] = field(default_factory=dict)
    streak: int = 0
    best_streak: int = 0

    def standing(self, key: str) -> Standing:
        return self.puzzles.get(key, "new")

    def is_solved(self, key: str) -> bool:
        return self.standing(key) in ("solved", "clean")

    def slipped(self, key: str) -> "Progress":
        """Going over a puzzle again costs nothing."""
        return self._with(key, "tried", 0) if self.standing(key) == "new" else self

    def solved(self, key: str) -> "Progress":
        if self.standing(key) == "new":
            return self._with(key, "clean", min(self.streak + 1, MAX_STREAK))
        return self if self.is_solved(key) else self._with(key, "solved", self.streak)

    def merged(self, other: "Progress") -> "Progress":
        """Each puzzle keeps its better standing. The streak under way is this device's."""
        theirs = {key: it for key, it in other.puzzles.items() if key not in self.puzzles}
        ours = {
            key: max(it, other.standing(key), key=_RISING.index) for key, it in self.puzzles.items()
        }
        streak = self.streak if self.puzzles else other.streak
        return Progress(_latest(theirs | ours), streak, max(self.best_streak, other.best_streak))

    def _with(self, key: str, standing: Standing, streak: int) -> "Progress":
        others = {each: it for each, it in self.puzzles.items() if each != key}
        return Progress(_latest(others | {key: standing}), streak, max(streak, self.best_streak))


def _latest(puzzles: Mapping[str, Standing]) -> dict[str, Standing]:
    return dict(list(puzzles.items())[-MAX_PUZZLES:])


def write_progress(progress: Progress) -> str:
    # A list, since JavaScript would move a key that is all digits to the front of an object.
    puzzles = [f"{key} {standing}" for key, standing in progress.puzzles.items()]
    return fields.write_document(FORMAT, VERSION, vars(progress) | {"puzzles": puzzles})


def read_progress(text: str) -> Progress:
    document = fields.read_document(text, FORMAT, VERSION, MAX_PROGRESS_LENGTH)
    puzzles = dict(map(_read_puzzle, fields.items(document, "puzzles", str)))
    streak, best = (
        require_whole("A streak", fields.field(document, name, int), 0, MAX_STREAK)
        for name in ("streak", "best_streak")
    )
    return Progress(_latest(puzzles), streak, max(streak, best))


def _read_puzzle(text: str) -> tuple[str, Standing]:
    key, _space, standing = text.partition(" ")
    if len(key) != 8 or key.strip("0123456789abcdef"):
        raise NotationError(f"{quoted(key)} is not the key of a puzzle.")
    return key, require_choice("A puzzle's standing", standing, _RISING[1:])
