"""Suggests which columns hold turn scores, and says why to ask when that is not plain."""

import re
from collections import Counter
from itertools import dropwhile, pairwise
from typing import NamedTuple

from sevens.classroom.pasted.cells import MAX_SCORE, is_date, is_number, stem, value, whole
from sevens.classroom.pasted.layout import Layout
from sevens.classroom.pasted.summaries import by_arithmetic
from sevens.classroom.pasted.vocabulary import HIGHEST, LOWEST, SCORE, TURN, names_no_turn

# The cells of each column, by its place.
Columns = dict[int, list[str]]

# Such as '28 points', '28/50' or a tally.
_NUMBER_IN_OTHER_FORM = re.compile(r"\d{1,3}([ ,;]|pts|/\d+$)|\|{2,}$|I{4,}$")


class Suggestion(NamedTuple):
    columns: list[int]
    doubt: str = ""
    frequencies: bool = False


def suggest_columns(layout: Layout) -> Suggestion:
    rows = [row for row in layout.body if row > layout.heading_row]
    rows = [row for row in rows if not names_no_turn(layout.labels[row])] or layout.body
    every = {at: [layout.cell(row, at) for row in rows] for at in range(len(layout.letters))}
    possible = _possible(layout, every)
    numeric = {at: cells for at, cells in possible.items() if _wholes(cells)} or possible
    if _are_frequencies(numeric):
        return Suggestion([*numeric], "These look like scores and how often each came.", True)
    if layout.is_list and (len(rows) == 1 or (0 in possible and not _are_dice(possible))):
        suggestion = _of_list(layout, rows, every)
    else:
        turns = _numbered_turns(layout) or _likeliest(layout, numeric)
        suggestion = Suggestion(turns, _doubt(layout, {at: every[at] for at in turns}, possible))
    if loose := [row for row in rows if layout.is_loose(row)]:
        doubt = f"Only spaces part the name from the number in {layout.shown(loose[0])}."
        columns = [at for at in suggestion.columns if at in possible]
        return Suggestion(columns, f"{doubt} It may be a score, or part of the name.")
    return suggestion


def _possible(layout: Layout, every: Columns) -> Columns:
    """The columns with anything that could be a turn, less those that number the rows."""

    def could_be_turn(cell: str) -> bool:
        if is_number(cell):
            return (whole(cell) or 0) <= MAX_SCORE
        return layout.is_mark(cell) or bool(_NUMBER_IN_OTHER_FORM.match(cell) and not is_date(cell))

    possible = {at: cells for at, cells in every.items() if any(map(could_be_turn, cells))}
    while len(possible) > 1 and _is_numbering(*possible.values()):
        del possible[min(possible)]
    return possible or {at: cells for at, cells in every.items() if any(map(is_number, cells))}


def _is_numbering(first: list[str], *others: list[str]) -> bool:
    """Whether the first column starts at 1, which no turn scores, and goes up or starts again."""
    numbers = _wholes(first)
    if numbers[:1] != [1] or not all(b >= a or b == 1 for a, b in pairwise(numbers)):
        return False
    is_count = len(numbers) > 2 and numbers == [*range(1, len(numbers) + 1)]
    # Beside one column of rising scores it could be their frequencies.
    return is_count or len(others) > 1 or not _rises(others[0])


def _wholes(cells: list[str]) -> list[int]:
    return [number for number in map(whole, cells) if number is not None]


def _rises(cells: list[str]) -> bool:
    numbers = _wholes(cells)
    return len(numbers) > 1 and numbers == sorted({*numbers})


def _are_frequencies(numeric: Columns) -> bool:
    """Whether there are just two columns, or two rows, and the first rises from 0."""
    columns = [*numeric.values()]
    rows = [[*row] for row in zip(*columns, strict=True)]
    return any(
        len(lines) == 2 and lines[0][0] == "0" and _rises(lines[0]) and whole(lines[1][0])
        for lines in (columns, rows)
    )


def _are_dice(columns: Columns) -> bool:
    faces = {whole(cell) for cells in columns.values() for cell in cells if cell}
    return len(columns) > 1 and faces <= {1, 2, 3, 4, 5, 6}


def _of_list(layout: Layout, rows: list[int], every: Columns) -> Suggestion:
    lines = [layout.grid[row] for row in rows]
    first = 1 if all(map(layout.is_name, rows)) else 0
    columns = [*dropwhile(lambda at: not any(every[at]), range(first, max(map(len, lines))))]
    turns = _less_summaries({at: every[at] for at in columns})
    numbers = [[value(cell)] for line in lines for cell in line]
    has_total = "total" in by_arithmetic(dict(enumerate(numbers))).values()
    if columns[1:] and (has_total or turns != columns):
        return Suggestion(turns, "One of these numbers equals the total or the mean of others.")
    is_paired = len(columns) == 2 and sum(len(line) > 1 for line in lines) > 1
    if is_paired or (columns[1:] and rows[1:] and any(map(layout.is_name, rows))):
        return Suggestion(columns, f"Columns {layout.named(columns)} hold numbers.")
    return Suggestion(columns)


def _numbered_turns(layout: Layout) -> list[int]:
    """The columns headed 'Turn 1', 'Turn 2' and so on."""
    stems = {at: stem(cell) for at, cell in enumerate(layout.heading)}
    stems = {at: it for at, it in stems.items() if "#" in it and not names_no_turn(it)}
    series = {it for it, count in Counter(stems.values()).items() if count > 1}
    return [at for at, it in stems.items() if it in series] if len(series) == 1 else []


def _likeliest(layout: Layout, numeric: Columns) -> list[int]:
    """Narrows the columns by each sign of turn scores in turn, as long as some are left."""
    turns = _less_summaries(numeric)
    columns = [*numeric]
    for is_likely in (
        lambda at: at in turns and not _is_headed_otherwise(layout.heading_of(at)),
        lambda at: SCORE.search(layout.heading_of(at)),
        lambda at: TURN.search(layout.heading_of(at)),
    ):
        columns = [*filter(is_likely, columns)] or columns
    return columns


def _less_summaries(columns: Columns) -> list[int]:
    summaries = by_arithmetic({at: [*map(value, cells)] for at, cells in columns.items()})
    return [at for at in columns if at not in summaries]


def _is_headed_otherwise(heading: str) -> bool:
    heading = re.sub(r"(?i)out of \d+", "", heading)
    return bool(names_no_turn(heading) or HIGHEST.search(heading) or LOWEST.search(heading))


def _doubt(layout: Layout, turns: Columns, possible: Columns) -> str:
    """Why to ask about a table, or nothing if it has one plain column, or numbered turns."""
    rows = [[whole(cell) or 0 for cell in row] for row in zip(*turns.values(), strict=True)]
    if _are_dice(turns):
        return "These look like dice: every number is 1 to 6."
    others = [[whole(cell) or 0 for cell in possible[at]] for at in possible if at not in turns]
    if _numbered_turns(layout) and all(other == [*map(sum, rows)] for other in others):
        is_rising = len(turns) > 2 and all(row == sorted(row) for row in rows)
        adds_up = any(0 < 2 * number <= row[-1] for row in rows for number in row)
        return "Every row only goes up, as running totals do." if is_rising and adds_up else ""
    if len(possible | turns) > 1:
        return f"Columns {layout.named(possible | turns)} hold numbers."
    if any(_is_headed_otherwise(layout.heading_of(at)) for at in turns):
        return f"Column {layout.named(turns)} may hold something other than turns."
    return ""
