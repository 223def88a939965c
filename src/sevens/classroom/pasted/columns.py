"""Suggests which columns hold turn scores, and says why to ask when that is not plain."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import dropwhile, pairwise
from typing import NamedTuple

from sevens.classroom.pasted.cells import MAX_SCORE, is_date, is_number, unnumbered, value, whole
from sevens.classroom.pasted.figures import SMALLEST_CLASS, find_figures
from sevens.classroom.pasted.layout import Layout
from sevens.classroom.pasted.vocabulary import SCORE, TURN, heads_no_turns, names_no_turn

# The cells of each column, by its place.
Columns = dict[int, list[str]]

# Such as '28 points', '28/50', '20≤x<30' or a tally.
_NUMBER_IN_OTHER_FORM = re.compile(r"\d{1,3}([ ,;<≤]|pts|/\d+$)|\|{2,}$|I{4,}$")


class Suggestion(NamedTuple):
    columns: list[int]
    doubt: str = ""
    frequencies: bool = False


def suggest_columns(layout: Layout) -> Suggestion:
    rows = [row for row in layout.body if row > layout.heading_row]
    rows = [row for row in rows if not names_no_turn(layout.labels[row])] or layout.body
    every = {at: [layout.cell(row, at) for row in rows] for at in range(len(layout.letters))}
    possible = _possible_turns(layout, every)
    numeric = {at: cells for at, cells in possible.items() if _wholes(cells)} or possible
    if _are_frequencies(numeric):
        return Suggestion([*numeric], "These look like scores and how often each came.", True)
    if spaced := [row for row in rows if layout.name_runs_into_number(row)]:
        doubt = f"Only spaces part the name from the number in {layout.shown(spaced[0])}."
        return Suggestion([*numeric], f"{doubt} It may be a score, or part of the name.")
    if layout.is_list and (len(rows) == 1 or (0 in possible and not _are_dice(possible))):
        return _for_list(layout, rows, every)
    turns = _numbered_turns(layout) or _likeliest(layout, numeric)
    return Suggestion(turns, _table_doubt(layout, {at: every[at] for at in turns}, possible))


def _possible_turns(layout: Layout, every: Columns) -> Columns:
    """The columns with anything that could be a turn, less those that number the rows."""

    def could_be_turn(cell: str) -> bool:
        if is_number(cell):
            return (whole(cell) or 0) <= MAX_SCORE
        return layout.is_mark(cell) or bool(_NUMBER_IN_OTHER_FORM.match(cell) and not is_date(cell))

    possible = {at: cells for at, cells in every.items() if any(map(could_be_turn, cells))}
    for first, second in pairwise([*possible]):
        # Beside scores that rise, 1, 2, 2 could be their frequencies.
        may_be_frequencies = len(possible) == 2 and _rises(every[second])
        if may_be_frequencies or not _counts_rows(every[first]):
            break
        del possible[first]
    return possible or {at: cells for at, cells in every.items() if any(map(is_number, cells))}


def _counts_rows(cells: list[str]) -> bool:
    """Whether the numbers start at 1, which no turn scores, and never fall."""
    numbers = _wholes(cells)
    return numbers[:1] == [1] and numbers == sorted(numbers)


def _wholes(cells: list[str]) -> list[int]:
    return [number for number in map(whole, cells) if number is not None]


def _rises(cells: list[str]) -> bool:
    numbers = _wholes(cells)
    return len(numbers) > 1 and numbers == sorted({*numbers})


def _are_frequencies(numeric: Columns) -> bool:
    """Whether there are just two columns, or two rows, and the first rises from 0."""
    columns = [*numeric.values()]
    rows = [[*row] for row in zip(*columns, strict=True)]
    firsts = [lines[0] for lines in (columns, rows) if len(lines) == 2 and whole(lines[1][0])]
    return any(scores[0] == "0" and _rises(scores) for scores in firsts)


def _are_dice(columns: Columns) -> bool:
    faces = {whole(cell) for cells in columns.values() for cell in cells if cell}
    return len(columns) > 1 and faces <= {1, 2, 3, 4, 5, 6}


def _for_list(layout: Layout, rows: list[int], every: Columns) -> Suggestion:
    """Every number of a list is a turn, unless it may be a total, or the list may be a table."""
    lines = [layout.grid[row] for row in rows]
    named = [*filter(layout.starts_with_name, rows)]
    after_names = range(1 if named == rows else 0, max(map(len, lines)))
    columns = [*dropwhile(lambda at: not any(every[at]), after_names)]
    if len(columns) < 2:
        return Suggestion(columns)
    turns = _less_figures({at: every[at] for at in columns})
    in_one_column = [[value(cell)] for line in lines for cell in line]
    has_total = "total" in find_figures(dict(enumerate(in_one_column))).values()
    if has_total or turns != columns:
        return Suggestion(turns, "One of these numbers equals the total or the mean of others.")
    is_in_pairs = len(columns) == 2 and sum(len(line) > 1 for line in lines) > 1
    if is_in_pairs or (named and len(rows) > 1):
        return Suggestion(columns, f"Columns {layout.named(columns)} hold numbers.")
    return Suggestion(columns)


def _numbered_turns(layout: Layout) -> list[int]:
    """The columns headed 'Turn 1', 'Turn 2' and so on, if there is just one such series."""
    headings = [*map(unnumbered, layout.heading)]
    uses = Counter(it for it in headings if "#" in it and not names_no_turn(it))
    series = [heading for heading, count in uses.items() if count > 1]
    return [at for at, heading in enumerate(headings) if [heading] == series]


def _likeliest(layout: Layout, numeric: Columns) -> list[int]:
    """The columns with the best signs of holding turns. An earlier sign outweighs a later."""
    not_figures = _less_figures(numeric)
    signs = {}
    for at, cells in numeric.items():
        heading = layout.heading_of(at)
        is_maximum = len(cells) >= SMALLEST_CLASS and len({*cells}) == 1 and whole(cells[0])
        signs[at] = (
            at in not_figures and not is_maximum and not heads_no_turns(heading),
            bool(SCORE.search(heading)),
            bool(TURN.search(heading)),
        )
    best = max(signs.values(), default=None)
    return [at for at in numeric if signs[at] == best]


def _less_figures(columns: Columns) -> list[int]:
    figures = find_figures({at: [*map(value, cells)] for at, cells in columns.items()})
    return [at for at in columns if at not in figures]


def _table_doubt(layout: Layout, turns: Columns, possible: Columns) -> str:
    """Why to ask about a table, or nothing if it has one plain column, or numbered turns."""
    if _are_dice(turns):
        return "These look like dice: every number is 1 to 6."
    rows = [_scores(row) for row in zip(*turns.values(), strict=True)]
    totals = [*map(sum, rows)]
    others = [_scores(possible[at]) for at in possible if at not in turns]
    if _numbered_turns(layout) and all(other == totals for other in others):
        never_fall = len(turns) > 2 and all(row == sorted(row) for row in rows)
        return "Every row only goes up, as running totals do." if never_fall else ""
    if len(possible | turns) > 1:
        return f"Columns {layout.named(possible | turns)} hold numbers."
    if any(heads_no_turns(layout.heading_of(at)) for at in turns):
        return f"Column {layout.named(turns)} may hold something other than turns."
    return ""


def _scores(cells: Iterable[str]) -> list[int]:
    return [whole(cell) or 0 for cell in cells]
