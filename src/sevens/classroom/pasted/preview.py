"""The teacher's choices, and the grid that shows what comes of them. Places count from 0."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sevens.classroom.pasted.grid import Grid
from sevens.text.words import listed

Place = tuple[int, int]  # row, column
PupilPer = Literal["cell", "row"]
DoubtKind = Literal["cells", "frequencies", "mark", "cell", "pupils", "other"]


@dataclass(frozen=True)
class PasteChoices:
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
    # In version 1, `columns` counted the parts of a cell such as '0 / 0' as columns too.
    version: int = 2


NO_CHOICES = PasteChoices()


class PasteDoubt(NamedTuple):
    kind: DoubtKind
    text: str
    place: Place | None = None
    # The mark that is not understood.
    mark: str = ""
    # The choices that would count just the cells that the preview suggests.
    answer: PasteChoices | None = None


class PastePreview(NamedTuple):
    cells: Grid
    letters: list[str]
    rows: Sequence[int]
    columns: Sequence[int]
    counted: Sequence[Place]
    doubt: PasteDoubt | None


class OpenedFile(NamedTuple):
    """A file as text. Of a workbook with several sheets, only the names to pick from."""

    text: str
    sheets: Sequence[str] = ()


class DoubtError(Exception):
    """Stops a reading at its first doubt, which the preview then carries."""

    def __init__(
        self, text: str, kind: DoubtKind = "other", place: Place | None = None, mark: str = ""
    ) -> None:
        self.doubt = PasteDoubt(kind, text, place, mark)


def letter(column: int) -> str:
    """A, B, ... Z, AA, as in a spreadsheet."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def letters(grid: Grid) -> list[str]:
    return [letter(column) for column in range(max(map(len, grid), default=0))]


def cell_at(grid: Grid, row: int, column: int) -> str:
    return grid[row][column] if column < len(grid[row]) else ""


def cell_name(place: Place) -> str:
    return f"Row {place[0] + 1}, column {letter(place[1])}"


def some(items: Sequence[str], most: int = 5) -> str:
    return listed(items if len(items) <= most else [*items[:most], f"{len(items) - most:,} more"])
