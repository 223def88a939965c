"""The teacher's choices, and the grid that shows what comes of them. Places count from 0."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sevens.classroom.pasted.cells import Grid
from sevens.text.words import listed, quoted

Place = tuple[int, int]  # row, column
PupilPer = Literal["cell", "row"]
DoubtKind = Literal["columns", "frequencies", "summary", "mark", "cell", "pupils", "other"]


@dataclass(frozen=True)
class LabChoices:
    """What the teacher has said. The rest is preselected where it is plain, and otherwise asked."""

    columns: Sequence[int] | None = None
    rows_on: Sequence[int] = ()
    rows_off: Sequence[int] = ()
    frequencies: bool = False
    frequencies_first: bool = False
    # Marks: "blank", "dash", or a word in lower case.
    zero: Sequence[str] = ()
    skip: Sequence[str] = ()
    pupil_per: PupilPer | None = None


NO_CHOICES = LabChoices()


class LabDoubt(NamedTuple):
    kind: DoubtKind
    text: str
    place: Place | None = None
    # The columns that might be meant, or the mark that is not understood.
    columns: Sequence[int] = ()
    mark: str = ""


class LabPreview(NamedTuple):
    cells: Grid
    letters: list[str]
    rows: Sequence[int]
    columns: Sequence[int]
    counted: Sequence[Place]
    doubt: LabDoubt | None


class DoubtError(Exception):
    """Stops a reading at its first doubt, which the preview then carries."""

    def __init__(self, doubt: LabDoubt) -> None:
        self.doubt = doubt


def letter(column: int) -> str:
    """A, B, ... Z, AA, as in a spreadsheet."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def letters(grid: Grid) -> list[str]:
    return [letter(column) for column in range(max(map(len, grid), default=0))]


def cell_at(grid: Grid, row: int, column: int) -> str:
    return grid[row][column] if column < len(grid[row]) else ""


def cell_name(place: Place) -> str:
    return f"Row {place[0] + 1}, column {letter(place[1])}"


def column_names(columns: Iterable[int], heading: Sequence[str]) -> str:
    named = {at: f" ({quoted(cell, 24)})" for at, cell in enumerate(heading) if cell}
    return some([letter(column) + named.get(column, "") for column in columns])


def some(items: Sequence[str], most: int = 5) -> str:
    return listed(items if len(items) <= most else [*items[:most], f"{len(items) - most:,} more"])
