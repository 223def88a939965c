"""Turns text into rows of cells. Empty rows stay, so that rows have a spreadsheet's numbers."""

import csv
import re
from itertools import takewhile

from sevens.classroom.pasted.cells import has_letters, is_date, is_number, unnumbered
from sevens.classroom.pasted.vocabulary import NUMBERED_TITLE
from sevens.game import NotationError

MAX_CHARACTERS = 100_000
MAX_CELLS = 200_000
TOO_MANY_CELLS = f"That table is too big: the limit is {MAX_CELLS:,} cells."

Grid = list[list[str]]

_UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff]"
)
_OTHER_SCRIPTS = str.maketrans("\uff0c\u3001\u060c\uff1b", ",,,;")
_MARKDOWN_RULE = re.compile(r"\|?( *:?-{3,}:? *\|)+[-: ]*")
_FIGURES = re.compile(r" *\d[\d., ]*")
# Commas and bars also turn up inside cells, so they count for less.
_SEPARATORS = {"\t": 2, ";": 2, "|": 1, ",": 1}


def split(text: str) -> tuple[Grid, str]:
    """The cells, and the mark that separated them."""
    if len(text) > MAX_CHARACTERS:
        raise NotationError(f"That is too much text: the limit is {MAX_CHARACTERS:,} characters.")
    text = _UNPRINTABLE.sub("", text).translate(_OTHER_SCRIPTS)
    lines = re.sub(r"\r+\n", "\n", text).rstrip().splitlines()
    lines = ["" if _MARKDOWN_RULE.fullmatch(line) else line for line in lines]
    separator = _separator("\n".join(line for line in lines if not line.startswith("# ")))
    # A quotation mark that is never closed swallows the empty line that is added here.
    ended = (f"{line}\n" for line in [*lines, ""])
    *rows, end = csv.reader(ended, delimiter=separator, skipinitialspace=True)
    if end:
        raise NotationError(f"Row {len(rows) + 1} opens a quotation mark that is never closed.")
    return _trimmed([[" ".join(cell.split()) for cell in row] for row in rows]), separator


def _separator(text: str) -> str:
    """The mark that stands beside a number on the most lines, or else is on the most lines."""
    unquoted = re.sub(r'"[^"]*"', "_", text)
    lines = [line.strip() for line in unquoted.splitlines() if line.strip()]

    def use(mark: str) -> tuple[int, int]:
        parted = [line.split(mark) for line in lines if mark in line]
        numbered = sum(any(map(_FIGURES.fullmatch, cells)) for cells in parted)
        return _SEPARATORS[mark] * numbered, _SEPARATORS[mark] * len(parted)

    mark = max((mark for mark in _SEPARATORS if mark in "".join(lines)), key=use, default=",")
    return ";" if mark == "," and _has_decimal_commas(lines) else mark


def _has_decimal_commas(lines: list[str]) -> bool:
    """Whether this is a single column, in which '19,67' is one number."""
    paired = [line for line in lines if "," in line]
    if not paired or not all(re.fullmatch(r"\d+,\d+", line) for line in paired):
        return False
    if any(map(str.isdecimal, lines)):
        return not all(line.endswith(",0") for line in paired)
    return len(paired) < len(lines)


def _trimmed(rows: Grid) -> Grid:
    """Without the empty cells that end a row."""
    for row in rows:
        while row and not row[-1]:
            row.pop()
    if len(rows) * max(map(len, rows), default=0) > MAX_CELLS:
        raise NotationError(TOO_MANY_CELLS)
    return rows


def is_table(rows: Grid, separator: str) -> bool:
    """Whether the text has columns, unlike lines typed as '44 0 51' or 'Red: 44, 0'."""
    wide = [row for row in rows if len(row) > 1]
    if separator == "\t":
        return True
    if len(wide) < 2 or not any(cell[:1].isdecimal() for row in wide for cell in row):
        return False
    # 'Red 44, 0' over 'Blue 26, 31' was typed, but 'Pupil 1, 44' over 'Pupil 2, 0' is a table.
    firsts = [row[0] for row in wide]
    if not all(map(_ends_in_a_number, firsts)):
        return True
    return len({unnumbered(cell) for cell in firsts}) == 1 and ":" not in firsts[0]


def _ends_in_a_number(cell: str) -> bool:
    return bool(re.search(r"[ :]\d{1,3}$", cell)) and has_letters(cell) and not is_date(cell)


def split_typed(rows: Grid) -> Grid:
    """Gives each number of some typed lines a cell of its own."""
    pieces = [[piece for cell in row for piece in re.split("; ?|, ", cell)] for row in rows]
    return _trimmed([[cell for piece in row for cell in _parted(piece)] for row in pieces])


def _parted(piece: str) -> list[str]:
    """'Red: 44 0' or 'Red 44 0' as a name and its numbers. A date or a title stays whole."""
    if is_date(piece) or NUMBERED_TITLE.fullmatch(piece):
        return [piece]
    if labelled := re.fullmatch(r"([^:]+): ?(\d.*)", piece):
        label = labelled[1] if is_number(labelled[1]) else f"{labelled[1]}:"
        return [label, *labelled[2].split()]
    words = piece.split()
    if not any(map(is_number, words)):
        return [piece]
    name = [*takewhile(has_letters, words)]
    return [" ".join(name), *words[len(name) :]] if name else words
