"""Splits text into rows of cells. Empty rows stay, so that rows have a spreadsheet's numbers."""

import csv
import re
from itertools import groupby

from sevens.game import NotationError

MAX_CHARACTERS = 100_000
MAX_CELLS = 200_000

Grid = list[list[str]]

# Loose, so that "-3", "1.5", "4o" and "25-29" are refused as scores, not passed over as words.
_NUMBER = re.compile(r"['\[]?[-−+]?[.,]?\d[\d.,oO]*(?:[eE][-+]?\d+|[-–]\d{1,3}|\+)?\]?")
_UNPRINTABLE = re.compile(
    r"[\x01-\x08\x0e-\x1f\x7f-\x9f\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff]"
)
_OTHER_SCRIPTS = str.maketrans("\uff0c\u3001\u060c\uff1b", ",,,;")
_QUOTED = re.compile(r'"[^"]*"')
_MARKDOWN_RULE = re.compile(r"\|?( *:?-{3,}:? *\|)+[-: ]*")
_COLON = re.compile(r"(.*?\S)(?:: +|(?<=\D):)(\d.*)")


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not is_number(cell)


def stem(cell: str) -> str:
    """What 'Turn 1' and 'Turn 2' have in common."""
    return re.sub(r"\d+", "#", cell.casefold())


def split(text: str) -> tuple[Grid, str]:
    """The cells, and the mark that separated them."""
    if "\0" in text:
        raise NotationError(
            "That is not UTF-8 text. In the spreadsheet, choose Save As and then CSV UTF-8."
        )
    if len(text) > MAX_CHARACTERS:
        raise NotationError(f"That is too much text: the limit is {MAX_CHARACTERS:,} characters.")
    text = _UNPRINTABLE.sub("", text).translate(_OTHER_SCRIPTS)
    lines = re.sub(r"\r+\n", "\n", text).rstrip().splitlines()
    lines = ["" if _MARKDOWN_RULE.fullmatch(line) else line for line in lines]
    separator = _separator(_QUOTED.sub('""', "\n".join(lines)).splitlines())
    # A quotation mark that is never closed swallows the empty line that is added here.
    ended = (f"{line}\n" for line in [*lines, ""])
    *rows, end = csv.reader(ended, delimiter=separator, skipinitialspace=True)
    if end:
        raise NotationError(f"Row {len(rows) + 1} opens a quotation mark that is never closed.")
    return _tidy([[" ".join(cell.split()) for cell in row] for row in rows]), separator


def _separator(lines: list[str]) -> str:
    """The mark that most lines have. Tabs count double, as cells seldom hold one."""
    lines = [line.strip() for line in lines if line.strip()]
    has = {mark: sum(mark in line for line in lines) for mark in "\t;|,"}
    has["\t"] *= 2
    mark = max(has, key=has.__getitem__) if any(has.values()) else ","
    return ";" if mark == "," and _has_decimal_commas(lines) else mark


def _has_decimal_commas(lines: list[str]) -> bool:
    """In a single column '19,67' is one number, not two."""
    numeric = [line for line in lines if not has_letters(line)]
    pairs = [line for line in numeric if "," in line]
    if not pairs or not all(re.fullmatch(r"\d+,\d+", line) for line in pairs):
        return False
    if any(re.search(r",\d", line) for line in lines if has_letters(line)):
        return False
    if len(pairs) < len(numeric):
        return not all(line.endswith(",0") for line in pairs)
    above = lines[: lines.index(pairs[0])]
    return bool(above) and "," not in above[-1]


def _tidy(rows: Grid) -> Grid:
    for row in rows:
        while row and not row[-1]:
            row.pop()
    if len(rows) * max(map(len, rows), default=0) > MAX_CELLS:
        raise NotationError(f"That table is too big: the limit is {MAX_CELLS:,} cells.")
    return rows


def split_typed(rows: Grid) -> tuple[Grid, bool]:
    """Parts what people type into one cell: '44 0 51', 'Ada: 44', 'Ada 44'.

    Also says whether numbers were parted from words by a space alone, as 'Year 8' would be.
    """
    filled = [row for row in rows if row]
    if 2 * sum(bool(_COLON.fullmatch(row[0])) for row in filled) > len(filled):
        rows = [[*_at_colon(row[0]), *row[1:]] if row else [] for row in rows]
    rows = [[part for cell in row for part in _listed(cell)] for row in rows]
    if not _words_hold_scores([row for row in rows if row]):
        return _tidy(rows), False
    return _tidy([[part for cell in row for part in _apart(cell)] for row in rows]), True


def _at_colon(cell: str) -> tuple[str, ...]:
    match = _COLON.fullmatch(cell)
    if not match:
        return (cell,)
    return (match[1] if is_number(match[1]) else f"{match[1]}:", match[2])


def _listed(cell: str) -> list[str]:
    parts = re.split(r"[,;]? |;", cell)
    return parts if not any(map(has_letters, parts)) and any(map(is_number, parts)) else [cell]


def _words_hold_scores(rows: Grid) -> bool:
    cells = [cell for row in rows for cell in row]
    if len(rows) == 1 or not any(map(is_number, cells)):
        return any(_apart(cell)[1:] for cell in cells)
    labels = [stem(row[0]) for row in rows if _apart(row[0])[1:] and re.search(r"\d$", row[0])]
    return 2 * len(labels) > len(rows) and len(set(labels)) > 1


def _apart(cell: str) -> list[str]:
    if cell.endswith(":"):
        return [cell]
    runs = [(numeric, [*words]) for numeric, words in groupby(cell.split(" "), is_number)]
    return [part for numeric, words in runs for part in (words if numeric else [" ".join(words)])]
