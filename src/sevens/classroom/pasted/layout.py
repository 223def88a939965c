"""Sorts a grid's rows into headings, which are passed over, and a body, which may hold turns."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import dropwhile, takewhile

from sevens.classroom.pasted.cells import (
    has_figures,
    has_letters,
    is_date,
    is_number,
    mark_of,
    stem,
    whole,
)
from sevens.classroom.pasted.grid import is_table, split, split_typed
from sevens.classroom.pasted.preview import PasteChoices, cell_at, letters, some
from sevens.classroom.pasted.vocabulary import LOST, NAME, NUMBERED_TITLE, SCORE, TURN
from sevens.text.words import quoted

_TOP = 20  # A heading is looked for in this many rows.


class Layout:
    def __init__(self, text: str, choices: PasteChoices) -> None:
        self._as_saved, self.separator = split(text)
        self.is_typed = not is_table(self._as_saved, self.separator)
        self.grid = split_typed(self._as_saved) if self.is_typed else self._as_saved
        self.letters = letters(self.grid)
        self._marks = {"dash", *choices.zero, *choices.skip}
        filled = [at for at, row in enumerate(self.grid) if row]
        comments = {at for at in filled if re.match(r"#(?!\d)", self.grid[at][0])}
        self._numbered = {at for at in filled if any(map(has_figures, self.grid[at]))}
        in_use = sorted(self._numbered - comments - {*choices.rows_off})
        self.heading_row = self._find_heading(filled[:_TOP], in_use)
        self.heading = self.grid[self.heading_row] if self.heading_row >= 0 else []
        headings = {at for at in filled if self._is_heading(at)}
        headings |= {at for at in comments if at < self.heading_row}
        self.left_out = sorted(headings - {*choices.rows_on})
        self.body = sorted({*filled} - {*self.left_out})
        self.labels = {row: self._label(row) for row in self.body}
        self.is_list = self._is_list(text)

    def cell(self, row: int, column: int) -> str:
        return cell_at(self.grid, row, column)

    def heading_of(self, column: int) -> str:
        return self.cell(self.heading_row, column) if self.heading else ""

    def named(self, columns: Iterable[int]) -> str:
        """Columns as a message names them: by letter, and by heading if they have one."""
        headings = {at: f" ({quoted(cell, 24)})" for at, cell in enumerate(self.heading) if cell}
        return some([self.letters[at] + headings.get(at, "") for at in sorted(columns)])

    def shown(self, row: int) -> str:
        return quoted(" ".join(filter(None, self.grid[row])), 30)

    def _label(self, row: int) -> str:
        """Whose row it is: its first words, or else its timestamp."""
        cells = dropwhile(lambda cell: not cell or is_number(cell), self.grid[row])
        first = [cell for cell in takewhile(lambda cell: not is_number(cell), cells) if cell]
        words = [cell for cell in first if has_letters(cell) and not is_date(cell)]
        words = [cell for cell in words if not self.is_mark(cell)]
        return " ".join(words or filter(is_date, first)).rstrip(":")

    def is_mark(self, cell: str) -> bool:
        """Whether the cell is known to stand in for a score, as a dash or 'bust' does."""
        return bool(cell) and (mark_of(cell) in self._marks or bool(LOST.fullmatch(cell)))

    def is_name(self, row: int) -> bool:
        """Whether a line of a list starts with whose scores they are, and not with a lost turn."""
        first, *rest = self.grid[row]
        if not rest or not has_letters(first) or self.is_mark(first.split()[0]):
            return False
        return first.endswith(":") or not (first.islower() or first in rest)

    def is_loose(self, row: int) -> bool:
        """Whether only a space parts a name from its number, as in 'Red 44' and in 'Pupil 4'."""
        name = self.grid[row][0]
        return name != self._as_saved[row][0] and self.is_name(row) and not name.endswith(":")

    def _is_list(self, text: str) -> bool:
        """Whether the scores just follow one another, so that a short line has no blanks."""
        if any(self.heading[1:]):
            return False
        if self.is_typed or len(self.body) == 1:
            return True
        if self.separator == "\t":
            return False
        # A spreadsheet puts no space after a comma, and fills out its short rows.
        is_ragged = len({len(self.grid[row]) for row in self.body}) > 1
        is_filled_out = re.search(r"(?m)[,;]\r?$", text)
        is_bare = all(is_number(self.grid[row][0]) for row in self.body)
        is_spaced = re.search(r"\d[,;] +\d", text)
        return bool(is_spaced or (is_ragged and is_bare and not is_filled_out))

    def _find_heading(self, top: list[int], numbered: list[int]) -> int:
        """The row that covers the most columns of numbers, with the most familiar words, or -1.

        Of equals the first wins, as the next may be a pupil's lost turn.
        """
        grid = self.grid
        if numbered[1:] and _counts_from_one(grid[numbered[0]]):
            return numbered[0]
        scored = {at for row in numbered for at, cell in enumerate(grid[row]) if has_figures(cell)}
        uses = Counter(cell for row in grid for at, cell in enumerate(row) if at in scored)
        ranks = {}
        for row in top:
            over = [cell for at, cell in enumerate(grid[row]) if cell and at in scored]
            if row in self._numbered or not over or any(map(self.is_mark, over)):
                continue
            # A setting such as 'Room, 12' may stand above the heading.
            above = [grid[at] for at in numbered if at < row]
            is_register = bool(NAME.fullmatch(grid[row][0])) or grid[row][0] == "Timestamp"
            known = is_register + any(map(_heads_scores, over))
            if known:
                fits = not above or len(grid[row]) > 1
            else:
                is_unique = all(uses[cell] == 1 for cell in over)
                is_widest = all(len(each) < len(grid[row]) for each in above)
                fits = is_unique and is_widest and not over[0].islower()
            if fits and row < numbered[-1]:
                gaps_above = grid[: grid.index(grid[row])].count([])
                ranks[row] = (len(over), known, gaps_above)
        return max(ranks, key=ranks.__getitem__, default=-1)

    def _is_heading(self, at: int) -> bool:
        row = self.grid[at]
        if row == self.heading or SCORE.fullmatch(" ".join(row)):
            return True
        if at in self._numbered or any(map(self.is_mark, row)):
            return False
        if at < self.heading_row or row[0].startswith("# "):
            return True
        if not row[1:] and NUMBERED_TITLE.fullmatch(row[0]):
            return all(stem(self.grid[other][0]) != stem(row[0]) for other in self._numbered)
        is_on_top = not self.heading and at < min(self._numbered, default=at + 1)
        return is_on_top and (bool(SCORE.search(row[0])) or [] in self.grid[at : at + 2])


def _heads_scores(cell: str) -> bool:
    return bool(SCORE.match(cell) or TURN.match(cell))


def _counts_from_one(row: list[str]) -> bool:
    """Whether the row is a heading such as 'Name, 1, 2, 3'."""
    numbers = [whole(cell) for cell in row if is_number(cell)]
    return len(numbers) > 1 + is_number(row[0]) and numbers == [*range(1, len(numbers) + 1)]
