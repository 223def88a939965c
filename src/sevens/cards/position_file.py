"""Reads a file of positions, one a line, however an editor or a spreadsheet saved it."""

import codecs
import csv
import json
import re
from collections.abc import Callable

from sevens.cards.notation import position
from sevens.cards.state import State
from sevens.game import NotationError

MAX_MEGABYTES = 2
MAX_BYTES = MAX_MEGABYTES * 1_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOTHING = re.compile(r"""[\s,;"']*(#.*|//.*|sep=.)?""", re.IGNORECASE)
_CARD_OR_NONE = re.compile(r"\b(none\b|(10|[2-9AJQKT])[SHDC]\b)|[♠-♧]", re.IGNORECASE)
_HEADINGS = (("position",), ("table", "hand"), ("table / hand",))


def read_positions(data: bytes) -> dict[int, State]:
    """The positions by line number. One bad line refuses the file, before any time is spent."""
    if len(data) > MAX_BYTES:
        raise NotationError(f"That is too big: a file of positions has {MAX_MEGABYTES} MB at most.")
    lines = [
        (number, line)
        for number, line in enumerate(re.split(r"\r*\n|\r", _decoded(data)), 1)
        if not _NOTHING.fullmatch(line)
    ]
    skipped, text_of = _header([line for _, line in lines])
    positions = {}
    for number, line in lines[skipped:]:
        try:
            positions[number] = position(text_of(line))
        except NotationError as error:
            raise NotationError(f"On line {number}: {error}") from None
    if not positions:
        raise NotationError("There are no positions. Write one a line, as TABLE / HAND.")
    return positions


def _decoded(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252" if encoding == "utf-8" else encoding, "replace")
    text = text.replace("\ufeff", "").rstrip("\0\x1a")
    if "\0" in text:
        raise NotationError("That is not a text file. Save it as plain text or CSV.")
    return text


def _header(lines: list[str]) -> tuple[int, Callable[[str], str]]:
    """How many lines a header and any title take, and how to find the position in each other."""
    for count, line in enumerate(lines, 1):
        if _CARD_OR_NONE.search(line):
            break
        delimiter = max(",;\t|", key=line.count)
        names = [_heading(cell) for cell in _cells(line, delimiter)]
        for wanted in _HEADINGS:
            if set(wanted) <= set(names):
                columns = [names.index(name) for name in wanted]
                return count, _bare if len(names) == 1 else _Columns(delimiter, columns, len(names))
    return 0, _bare


def _heading(cell: str) -> str:
    return " ".join(cell.lower().replace("/", " / ").split()).rstrip("s:")


def _bare(line: str) -> str:
    """A line less its comment; or a JSON object's position, as `cards solve --json` prints."""
    if not line.lstrip().startswith("{"):
        return line.partition("#")[0]
    try:
        text = json.loads(line).get("position")
    except (ValueError, RecursionError):
        text = None
    if not isinstance(text, str):
        raise NotationError('A line of JSON must be an object with a "position" in it.')
    return text


class _Columns:
    """Takes a position from the named columns of a spreadsheet's row."""

    def __init__(self, delimiter: str, columns: list[int], width: int) -> None:
        self._delimiter, self._columns, self._width = delimiter, columns, width

    def __call__(self, line: str) -> str:
        cells = _cells(line, self._delimiter)
        # Unquoted commas between cards would cut a hand short, and give a wrong answer.
        if len(cells) <= max(self._columns) or any(map(str.strip, cells[self._width :])):
            raise NotationError(
                f"The header has {self._width} columns, but this row has {len(cells)}."
            )
        return " / ".join(cells[column] for column in self._columns)


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:  # a cell far too long to be a position
        return [line]
