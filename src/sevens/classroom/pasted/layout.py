"""Sorts a grid's rows into headings, which are passed over, and a body, which may hold turns."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import dropwhile, takewhile

from sevens.classroom.pasted.cells import (
    has_letters,
    has_numbers,
    is_date,
    is_number,
    mark_of,
    unnumbered,
    whole,
)
from sevens.classroom.pasted.grid import is_table, split, split_typed
from sevens.classroom.pasted.preview import PasteChoices, cell_at, letters, some
from sevens.classroom.pasted.vocabulary import LOST, NAME, NUMBERED_TITLE, SCORE, TURN
from sevens.text.words import quoted

_TOP = 20  # A heading is looked for in this many rows.


class Layout:
    """A text's cells, its headings, and whose each of the other rows is."""

    def __init__(self, text: str, choices: PasteChoices) -> None:
        self._as_saved, self.separator = split(text)
        self.is_typed = not is_table(self._as_saved, self.separator)
        self.grid = split_typed(self._as_saved) if self.is_typed else self._as_saved
        self.letters = letters(self.grid)
        self._marks = {"dash", *choices.zero, *choices.skip}
        filled = [at for at, row in enumerate(self.grid) if row]
        comments = {at for at in filled if re.match(r"#(?!\d)", self.grid[at][0])}
        self._with_numbers = {at for at in filled if any(map(has_numbers, self.grid[at]))}
        scored = sorted(self._with_numbers - comments - {*choices.rows_off})
        self.heading_row = self._find_heading(filled[:_TOP], scored)
        self.heading = self.grid[self.heading_row] if self.heading_row >= 0 else []
        titles = {at for at in filled if self._is_title(at)}
        titles |= {at for at in comments if at < self.heading_row}
        self.left_out = sorted(titles - {*choices.rows_on})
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

    def starts_with_name(self, row: int) -> bool:
        """Whether a line of a list starts with whose scores they are, and not with a lost turn."""
        first, *rest = self.grid[row]
        if not rest or not has_letters(first) or self.is_mark(first.split()[0]):
            return False
        return first.endswith(":") or not (first.islower() or first in rest)

    def name_runs_into_number(self, row: int) -> bool:
        """Whether only a space parts a name from its number, as in 'Red 44' and in 'Pupil 4'."""
        name = self.grid[row][0]
        was_parted = name != self._as_saved[row][0]
        return was_parted and self.starts_with_name(row) and not name.endswith(":")

    def _is_list(self, text: str) -> bool:
        """Whether the scores just follow one another, so that a short line has no blanks."""
        if any(self.heading[1:]):
            return False
        if self.is_typed or len(self.body) == 1:
            return True
        if self.separator == "\t":
            return False
        # A spreadsheet puts no space after a comma, and fills out its short rows.
        if re.search(r"\d[,;] +\d", text):
            return True
        is_ragged = len({len(self.grid[row]) for row in self.body}) > 1
        is_filled_out = re.search(r"(?m)[,;]\r?$", text)
        is_bare = all(is_number(self.grid[row][0]) for row in self.body)
        return is_ragged and is_bare and not is_filled_out

    def _find_heading(self, top: list[int], scored: list[int]) -> int:
        """The row that covers the most columns of numbers, with the most familiar words, or -1.

        Of equals the first wins, as the next may be a pupil's lost turn.
        """
        grid = self.grid
        if scored[1:] and _counts_from_one(grid[scored[0]]):
            return scored[0]
        columns = {at for row in scored for at, cell in enumerate(grid[row]) if has_numbers(cell)}
        uses = Counter(cell for row in grid for at, cell in enumerate(row) if at in columns)
        ranks = {}
        for row in top:
            words = [cell for at, cell in enumerate(grid[row]) if cell and at in columns]
            if not words or row > scored[-1] or self._may_hold_a_turn(row, words):
                continue
            # A setting such as 'Room, 12' may stand above the heading.
            widest_above = max((len(grid[at]) for at in scored if at < row), default=0)
            familiar = bool(NAME.fullmatch(grid[row][0])) + any(map(_heads_scores, words))
            if familiar:
                fits = not widest_above or len(grid[row]) > 1
            else:
                # A pupil's own word for a lost turn tends to recur, or to be in lower case.
                is_unique = all(uses[word] == 1 for word in words)
                fits = len(grid[row]) > widest_above and is_unique and not words[0].islower()
            if fits:
                ranks[row] = (len(words), familiar)
        return max(ranks, key=ranks.__getitem__, default=-1)

    def _may_hold_a_turn(self, row: int, cells: list[str]) -> bool:
        """Whether the row has a number, or one of these cells of it tells of a lost turn."""
        is_lost = any(LOST.search(cell) and not SCORE.search(cell) for cell in cells)
        return row in self._with_numbers or is_lost or any(map(self.is_mark, cells))

    def _is_title(self, at: int) -> bool:
        """Whether the row is the heading, a repeat of it, or a title that can be no turn."""
        row = self.grid[at]
        if row == self.heading or SCORE.fullmatch(" ".join(row)):
            return True
        if self._may_hold_a_turn(at, row):
            return False
        if not row[1:] and NUMBERED_TITLE.fullmatch(row[0]) and at > self.heading_row:
            # Among rows such as 'Group 1, 28', a bare 'Group 2' is a missing score.
            labels = {unnumbered(self.grid[other][0]) for other in self._with_numbers}
            return unnumbered(row[0]) not in labels
        is_on_top = not self.heading and at < min(self._with_numbers, default=0)
        return at < self.heading_row or (is_on_top and bool(SCORE.search(row[0])))


def _heads_scores(cell: str) -> bool:
    return bool(SCORE.match(cell) or TURN.match(cell))


def _counts_from_one(row: list[str]) -> bool:
    """Whether the row is a heading such as 'Name, 1, 2, 3'."""
    numbers = [whole(cell) for cell in row if is_number(cell)]
    return len(numbers) > 1 + is_number(row[0]) and numbers == [*range(1, len(numbers) + 1)]
