"""Reads a file of positions, one a line, however an editor or a spreadsheet saved it."""

import csv
import json
import re
from collections.abc import Iterator

from sevens.cards.reading import read_position
from sevens.cards.solver.solve import require_solvable
from sevens.cards.state import State
from sevens.game import NotationError, SevensError
from sevens.text.decoding import decode

MAX_MEGABYTES = 2
MAX_BYTES = MAX_MEGABYTES * 1_000_000

Line = tuple[int, str]  # its number, from 1, and its text

_NOTHING = re.compile(r"""[\s,;']*(?:""[\s,;]*)*(#.*|//.*|```\w*|sep=.)?""", re.IGNORECASE)
_CARD_OR_NONE = re.compile(r"\b(none\b|(10|[2-9AJQKT])[SHDC]\b)|[♠-♧]", re.IGNORECASE)
_HEADINGS = (("position",), ("table", "hand"), ("table / hand",))


def read_positions(data: bytes) -> dict[int, State]:
    """The positions by line number. One bad line refuses the file, before any time is spent."""
    if len(data) > MAX_BYTES:
        raise NotationError(f"That is too big: a file of positions has {MAX_MEGABYTES} MB at most.")
    text = decode(data).rstrip("\0\x1a")
    if "\0" in text:
        raise NotationError("That is not a text file. Save it as plain text or CSV.")
    lines = [
        (number, line)
        for number, line in enumerate(re.split(r"\r*\n|\r", text.replace("\ufeff", "")), 1)
        if not _NOTHING.fullmatch(line)
    ]
    positions = {}
    for number, entry in _entries(lines):
        try:
            found = read_position(entry).in_play()
            require_solvable(found.state.rules)
            positions[number] = found.known()
        except SevensError as error:
            raise _refusal(number, error) from None
    if not positions:
        raise NotationError("There are no positions. Write one a line, as TABLE / HAND.")
    return positions


def _entries(lines: list[Line]) -> Iterator[Line]:
    """The text of each position, past any title and header. Other stray lines are not let by."""
    for count, (_, line) in enumerate(lines, 1):
        if _CARD_OR_NONE.search(line):
            break
        delimiter = max(",;\t|", key=line.count)
        names = [_heading(cell) for cell in line.split(delimiter)]
        for wanted in _HEADINGS:
            if len(names) == 1 and (names[0],) == wanted:
                return map(_bare, lines[count:])
            if set(wanted) <= set(names):
                columns = [names.index(name) for name in wanted]
                return _from_columns(lines[count:], delimiter, columns, len(names))
    return map(_bare, lines)


def _heading(cell: str) -> str:
    return " ".join(cell.lower().replace('"', "").replace("/", " / ").split()).rstrip("s:")


def _bare(line: Line) -> Line:
    """A line less its comment; or a JSON object's position, as `cards solve --json` prints."""
    number, text = line
    if not text.lstrip().startswith("{"):
        return number, text.partition("#")[0]
    try:
        found = json.loads(text).get("position")
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, str):
        raise _refusal(number, 'A line of JSON must be an object with a "position" in it.')
    return number, found


def _from_columns(
    lines: list[Line], delimiter: str, columns: list[int], width: int
) -> Iterator[Line]:
    texts = (text.rstrip(" ") + "\n" for _, text in lines)
    rows = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
    while rows.line_num < len(lines):
        number = lines[rows.line_num][0]
        try:
            cells = next(rows)
        except csv.Error as error:
            raise _refusal(number, f"The row is not valid CSV ({error}).") from None
        # Unquoted commas between cards would cut a hand short, and give a wrong answer.
        if len(cells) <= max(columns) or any(map(str.strip, cells[width:])):
            raise _refusal(
                number, f"The header has {width} columns, but this row has {len(cells)}."
            )
        yield number, " / ".join(cells[column] for column in columns)


def _refusal(number: int, reason: object) -> NotationError:
    return NotationError(f"On line {number}: {reason}")
