"""Splits pasted or typed text into rows of cells, whatever separates them."""

import csv
import re
from typing import NamedTuple

_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u202a-\u202e\u2060\x00]")
_WIDE_COMMA = re.compile("[\uff0c\u3001]")
# Loose, so that "-3", "1.5" and "4o" are refused as scores rather than passed over as names.
NUMBER = re.compile(r"[-−+]?[.,]?\d[\d.,oO]*(?:[eE][-+]?\d+)?")
_QUOTED_CELL = re.compile(r'(?<![^\t,;\r\n])"(?:[^"]|"")*"(?![^\t,;\r\n])')
_BULLET = re.compile(r"^ *(?:\d{1,4}[.)]|[-*•]) +(?=\S)")
_UNIT = re.compile(r"(?<=\d) ?(?:points?|pts?)\b", re.IGNORECASE)
LOST = {"bust", "out", "lost"}


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def split_rows(text: str) -> list[Row]:
    text = _WIDE_COMMA.sub(",", _UNIT.sub("", _INVISIBLE.sub("", text)))
    text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].split()), text)
    lines = [(at, line) for at, line in enumerate(text.splitlines(), 1) if line.strip()]
    separator = _separator([line for _, line in lines])
    rows = [Row(at, _cells(_BULLET.sub("", line), separator)) for at, line in lines]
    if not any(len(row.cells) > 1 and any(map(is_score, row.cells)) for row in rows):
        # The separator stands between pupils, not between columns: "Ada 44, Bo 0".
        rows = [Row(row.line, [cell]) for row in rows for cell in row.cells]
    rows = [Row(at, cells if cells[1:] else _name_and_scores(cells[0])) for at, cells in rows]
    return [row for row in rows if any(row.cells)]


def _separator(lines: list[str]) -> str:
    """The mark that most lines have. A comma is the weakest sign, as it is also a decimal point."""
    numbers = [line.strip() for line in lines if NUMBER.fullmatch(line.strip())]
    if len(numbers) > 2 and all(re.fullmatch(r"\d+,00?", number) for number in numbers):
        return ";"
    bare = [_QUOTED_CELL.sub("", line) for line in lines]
    has = {mark: sum(mark in line for line in bare) for mark in "\t;|,"}
    return max(has, key=has.__getitem__) if any(has.values()) else ","


def _cells(line: str, separator: str) -> list[str]:
    cells: list[str] = []
    for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True)):
        for part in re.split(r"(?<!\d):|: | [-–—=] ", cell):
            part = " ".join(part.split()).strip("'[]")
            # "44,00" is one number where commas do not separate, but "44,0,51" is a list.
            items = [part] if re.fullmatch(r"\d+,\d+", part) else re.split(r"[ ,;]+", part)
            items = [item for item in items if item not in ("", "and")]
            cells += items if items and all(map(is_score, items)) else [part]
    return cells


def _name_and_scores(cell: str) -> list[str]:
    words = cell.split()
    if not words or is_score(words[0]):
        return words
    name_ends = len(words)
    while name_ends and is_score(words[name_ends - 1]):
        name_ends -= 1
    return [" ".join(words[:name_ends]), *words[name_ends:]]


def is_score(cell: str) -> bool:
    return bool(NUMBER.fullmatch(cell)) or cell.lower() in LOST
