"""Reads turn scores as a teacher pastes or types them, and says what it left out."""

import re
from itertools import takewhile
from typing import NamedTuple

from sevens.classroom.pasted_rows import LOST, NUMBER, Row, is_score, split_rows
from sevens.game import NotationError
from sevens.text.words import counted, listed, quoted

MAX_CHARACTERS = 100_000
MAX_SCORES = 5_000
MAX_SCORE = 999

_WHOLE = re.compile(r"\+?(\d{1,9})(?:[.,]0{1,2}|\.)?")
_NO_SCORE = {"", "-", "–", "—", "absent", "abs", "n/a"}


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\W\d])(?:{pattern})s?(?![^\W\d])", re.IGNORECASE)


_TITLE = _words("name|year|class|grade|period|lesson|week|round|turn|date|score|result|stop|page")
_SUMMARY = _words("total|subtotal|grand total|sum|mean|average|avg|median|mode|range|count")
_SCORES = _words("score|point|pt|round|turn|result|banked")
_FREQUENCY = _words("frequency|freq|count|tally|how many")
_NOT_SCORES = _words(
    "total|sum|mean|average|avg|best|id|no|#|number|rank|place|age|year|class|group|table|seat"
    "|name|pupil|student|player|date|time|timestamp|roll|stop"
)


class LabPasted(NamedTuple):
    scores: tuple[int, ...]
    notes: tuple[str, ...]


def read_scores(text: str) -> LabPasted:
    """A column, a typed list, rows of names and scores, or a table of scores and frequencies."""
    if len(text) > MAX_CHARACTERS:
        raise NotationError(f"That is too much text: the limit is {MAX_CHARACTERS:,} characters.")
    rows = split_rows(text)
    start = next((at for at, row in enumerate(rows) if not _is_heading(row, rows)), len(rows))
    heading = max(reversed(rows[:start]), key=_column_names, default=Row(0, []))
    header = heading.cells
    body = [row for row in rows[start:] if not _is_aside(row, rows[-1])]
    body = [row for row in body if row.cells != header]
    columns, frequency = _choose_columns(header, body)
    scores: list[int] = []
    kept = {id(heading)} if header[1:] else set()
    for row in body:
        found = _scores_in(row, columns, is_list=len(header) < 2)
        times = 1 if frequency is None else _whole(row.cell(frequency) or "0", row, MAX_SCORES)
        if len(scores) + len(found) * times > MAX_SCORES:
            raise NotationError(f"That is too many scores: the limit is {MAX_SCORES:,}.")
        scores += found * times
        if found:
            kept.add(id(row))
    if not scores:
        raise NotationError("There are no scores here. Paste a column, or type a list: 44, 0, 51.")
    left_out = [quoted(row.text, 24) for row in rows if id(row) not in kept]
    return LabPasted(tuple(scores), _notes(header, body, columns, frequency, left_out))


def _is_heading(row: Row, rows: list[Row]) -> bool:
    """A heading may hold numbers, as in 'Year 8' and 'Name, 1, 2, 3'."""
    numbers = [cell for cell in row.cells if NUMBER.fullmatch(cell)]
    if row.text.lower().startswith("sevens"):
        return True
    if not numbers:
        return not any(map(is_score, row.cells))
    label, last_label = row.cells[0], rows[-1].cells[0]
    is_like_the_rest = label.partition(" ")[0] == last_label.partition(" ")[0]
    if is_like_the_rest or is_score(label):
        return False
    counts_up = numbers == [str(number + 1) for number in range(len(numbers))]
    return counts_up if numbers[1:] else bool(_TITLE.search(label)) or is_score(last_label)


def _column_names(row: Row) -> int:
    """How much a line looks like the header, among titles and pupils with no score."""
    return sum(bool(_SCORES.search(cell) or _NOT_SCORES.search(cell)) for cell in row.cells)


def _is_aside(row: Row, last: Row) -> bool:
    """A line such as 'Average 17', or 'Round 2' part of the way down a column."""
    label = next(filter(None, row.cells))
    if len(row.cells) == 2 and _TITLE.fullmatch(label) and label != last.cells[0]:
        return True
    return bool(_SUMMARY.fullmatch(re.sub(r"(?i)^class | scores?$", "", label)))


def _choose_columns(header: list[str], body: list[Row]) -> tuple[list[int], int | None]:
    """The columns that hold scores, and the one that says how often each came, if there is one."""
    width = max((len(row.cells) for row in body), default=0)
    if len(header) < 2:
        return list(range(width))[_numbering_ends(body) :], None
    numeric = sorted({at for row in body for at, cell in enumerate(row.cells) if is_score(cell)})
    if width > len(header) and any(any(row.cells[len(header) :]) for row in body):
        row = max(body, key=lambda row: len(row.cells))
        raise NotationError(
            f"Line {row.line} has more columns than the heading, so it is not clear which are "
            "scores. Paste the scores alone."
        )
    frequency = next((at for at in numeric if _FREQUENCY.fullmatch(header[at])), None)
    columns = [at for at in numeric if at != frequency]
    plain = [at for at in columns if not _NOT_SCORES.search(header[at])]
    named = [at for at in columns if _SCORES.search(header[at])]
    columns = sorted({*plain} & {*named}) or named or plain or columns
    if len(columns) > 1 and _counts_up([row.cell(columns[0]) for row in body]):
        del columns[0]
    return columns, frequency


def _numbering_ends(body: list[Row]) -> int:
    """The column after one that only numbers the rows, as in 'Pupil 1 44', or else 0."""
    for column in (0, 1):
        has_more = any(any(map(is_score, row.cells[column + 1 :])) for row in body)
        if has_more and _counts_up([row.cell(column) for row in body]):
            return column + 1
    return 0


def _counts_up(cells: list[str]) -> bool:
    return len(cells) > 1 and cells == [str(number + 1) for number in range(len(cells))]


def _scores_in(row: Row, columns: list[int], *, is_list: bool) -> list[int]:
    cells = [row.cells[at] for at in takewhile(lambda at: at < len(row.cells), columns)]
    cells = [cell for cell in cells if cell.lower() not in _NO_SCORE]
    if is_list:
        # A name may stand before or after the scores, but not among them.
        places = [at for at, cell in enumerate(cells) if is_score(cell) or cell[0].isdigit()]
        cells = cells[places[0] : places[-1] + 1] if places else []
    return [0 if cell.lower() in LOST else _whole(cell, row, MAX_SCORE) for cell in cells]


def _whole(cell: str, row: Row, highest: int) -> int:
    match = _WHOLE.fullmatch(cell)
    if re.fullmatch(r"0\d\d", cell):
        problem = "looks like the end of a number with a comma in it"
    elif not match:
        problem = "is not a whole number of 0 or more"
    elif int(match[1]) > highest:
        problem = f"is too big: the limit is {highest:,}"
    else:
        return int(match[1])
    raise NotationError(f"Line {row.line}: {quoted(cell)} {problem}.")


def _notes(
    header: list[str],
    body: list[Row],
    columns: list[int],
    frequency: int | None,
    left_out: list[str],
) -> tuple[str, ...]:
    notes = []
    if len(header) > 1:
        names = [quoted(header[at], 24) for at in columns]
        notes.append(f"Scores are from {_some(names)}.")
    elif _numbering_ends(body):
        notes.append("The first number on each line was taken as a row number.")
    if frequency is not None:
        notes.append(f"Each counts as often as {quoted(header[frequency], 24)} says.")
    if left_out:
        notes.append(f"Left out {counted(len(left_out), 'line')}: {_some(left_out)}.")
    return tuple(notes)


def _some(items: list[str], most: int = 5) -> str:
    return listed(items if len(items) <= most else [*items[:most], f"{len(items) - most:,} more"])
