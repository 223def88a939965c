"""What a table's shape and arithmetic show about where its scores are. No heading is understood."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from sevens.classroom.pasted.cells import has_letters, is_number, split, split_typed, stem
from sevens.classroom.pasted.preview import LabChoices, cell_at, letters
from sevens.text.words import quoted

MAX_SCORE = 999

_WHOLE = re.compile(r"['\[]?\+?(?!0\d\d)(\d{1,9})(?:[.,]0{1,2}|\.)?\]?")
_DASH = re.compile(r"[-\u2010-\u2015−]+")


def whole(cell: str) -> int | None:
    """'000' is not one: it is the end of '1,000'."""
    match = _WHOLE.fullmatch(cell)
    return int(match[1]) if match else None


def mark_of(cell: str) -> str:
    """What a cell without a number is called when the teacher says what it means."""
    return "dash" if _DASH.fullmatch(cell) else cell.casefold() or "blank"


class Layout:
    """A grid, less the rows that the teacher unticked, sorted into headings and a body."""

    def __init__(self, text: str, choices: LabChoices) -> None:
        self.grid, separator = split(text)
        self.is_loose = False
        self._is_typed = False
        if separator != "\t":
            parted, self.is_loose = split_typed(self.grid)
            self._is_typed = parted != self.grid or bool(re.search(r"\d[,;] +\d", text))
            self.grid = parted
        self._may_be_ragged = separator != "\t" and not re.search(r"(?m)[,;]\r?$", text)
        self.letters = letters(self.grid)
        off = set(choices.rows_off)
        self._rows = [at for at, row in enumerate(self.grid) if row and at not in off]
        self.heading: list[str] = []
        ticked = {at for at in choices.rows_on if 0 <= at < len(self.grid)} - off
        headings = self._find_headings() - ticked
        self.body = sorted({*self._rows, *ticked} - headings)
        self.left_out = sorted(headings)

    def column(self, at: int) -> list[str]:
        return [cell_at(self.grid, row, at) for row in self.body]

    def shown(self, row: int) -> str:
        return quoted(" ".join(filter(None, self.grid[row])), 30)

    def _find_headings(self) -> set[int]:
        """The rows above the first number, and any later row that repeats one of them."""
        grid = self.grid
        numbered = [at for at in self._rows if any(map(is_number, grid[at]))]
        if numbered[1:] and _counts_from_one(grid[numbered[0]]):
            del numbered[0]
        if not numbered:
            return set(self._rows)
        above = [at for at in self._rows if at < numbered[0]]
        stems = {tuple(map(stem, grid[at])): grid[at] for at in above}
        repeats = {
            at
            for at in self._rows[len(above) :]
            if (first := stems.get(tuple(map(stem, grid[at]))))
            and any(map(has_letters, first))
            and (grid[at] == first if first[1:] else "#" in stem(first[0]))
        }
        below = [at for at in self._rows[len(above) :] if at not in repeats]
        scored = {at for row in below for at, cell in enumerate(grid[row]) if is_number(cell)}
        cells = (cell for row in below for at, cell in enumerate(grid[row]) if at in scored)
        marks = {"dash", *(mark_of(cell) for cell in cells if cell and not is_number(cell))}
        for count, row in enumerate(above):
            if any(mark_of(cell_at(grid, row, at)) in marks for at in scored):
                del above[count:]
                break
        if above and any(grid[row][1:] for row in below):
            # Titles are narrower than the heading, or stand apart. What follows it is a pupil.
            gaps = [at for at in range(above[-1]) if not grid[at]]
            near = [at for at in above if at > max(gaps, default=-1)]
            last = max(near, key=lambda at: sum(map(bool, grid[at])))
            above = [at for at in above if at <= last]
        self.heading = grid[above[-1]] if above else []
        return {*above, *repeats}

    @cached_property
    def numeric(self) -> list[int]:
        rows = (self.grid[row] for row in self.body)
        return sorted({at for row in rows for at, cell in enumerate(row) if is_number(cell)})

    @cached_property
    def is_list(self) -> bool:
        """Scores and nothing else, on one line or typed over several."""
        rows = [self.grid[row] for row in self.body]
        if len(self.numeric) < 2 or self._has_column_headings:
            return False
        if len(rows) == 1:
            return True
        if self.numeric[0] > 0 or self._is_numbering(0):
            return False
        widths = [len(row) for row in rows]
        is_ragged = len({*widths}) > 1
        # Pairs, or one row over another, might be scores and frequencies.
        if max(widths) == 2 and widths.count(2) > 1:
            return False
        if len(rows) == 2 and not is_ragged and _rises(rows[0]):
            return False
        return self._is_typed or (is_ragged and self._may_be_ragged)

    @property
    def _has_column_headings(self) -> bool:
        return any(self.heading[1:])

    def plain_columns(self) -> list[int] | None:
        """The columns of scores, or None if the table could be read in more than one way."""
        if self.is_loose:
            return None
        if self.is_list:
            return self._list_columns()
        columns = self.candidates
        if len(columns) < 2:
            return columns
        turns = self._numbered_headings()
        others = [at for at in columns if at not in turns]
        return turns if turns and all(self._is_total(at, turns) for at in others) else None

    @cached_property
    def candidates(self) -> list[int]:
        """The columns of numbers, less those that number the rows or hold nothing like a score."""
        columns = list(self.numeric)
        while columns[1:] and self._is_numbering(columns[0]):
            del columns[0]
        possible = [
            at
            for at in columns
            if any(each is not None and each <= MAX_SCORE for each in map(whole, self.column(at)))
        ]
        return possible or columns

    def _list_columns(self) -> list[int]:
        first, *rest = self.grid[self.body[0]]
        is_label = has_letters(first) and first not in rest and not self.body[1:]
        width = max(len(self.grid[row]) for row in self.body)
        return list(range(1 if is_label else 0 if first else self.numeric[0], width))

    def _is_numbering(self, column: int) -> bool:
        """It starts at 1, which no turn scores, and goes up or starts again."""
        numbers = [each for each in map(whole, self.column(column)) if each is not None]
        if numbers[:1] != [1] or not all(b >= a or b == 1 for a, b in pairwise(numbers)):
            return False
        if len(numbers) > 2 and numbers == list(range(1, len(numbers) + 1)):
            return True
        # Beside one column of rising scores it could be their frequencies.
        return len(self.numeric) > 2 or not _rises(self.column(self.numeric[-1]))

    def _numbered_headings(self) -> list[int]:
        """Columns headed 'Turn 1', 'Turn 2' and so on."""
        stems = [stem(cell) for cell in self.heading]
        series = {each for each in stems if "#" in each and stems.count(each) > 1}
        return [at for at, each in enumerate(stems) if each in series] if len(series) == 1 else []

    def _is_total(self, column: int, parts: Sequence[int]) -> bool:
        return all(
            (whole(total) or 0) == sum(whole(cell) or 0 for cell in cells)
            for total, *cells in zip(self.column(column), *map(self.column, parts), strict=True)
        )


def _counts_from_one(row: list[str]) -> bool:
    """A heading such as 'Name, 1, 2, 3'."""
    numbers = [cell for cell in row if is_number(cell)]
    return len(numbers) > 1 + is_number(row[0]) and numbers == _one_to(len(numbers))


def _one_to(last: int) -> list[str]:
    return [str(number + 1) for number in range(last)]


def _rises(cells: list[str]) -> bool:
    numbers = [each for each in map(whole, cells) if each is not None]
    return len(numbers) > 1 and all(a < b for a, b in pairwise(numbers))
