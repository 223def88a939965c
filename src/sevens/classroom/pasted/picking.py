"""Picks the cells that count: as the teacher chose, and otherwise by suggestion."""

import re
from dataclasses import replace

from sevens.classroom.pasted.cells import has_letters, is_number, mark_of, unnumbered, whole
from sevens.classroom.pasted.columns import Suggestion, suggest_columns
from sevens.classroom.pasted.layout import Layout
from sevens.classroom.pasted.preview import DoubtError, PasteChoices, PasteDoubt, Place
from sevens.classroom.pasted.summaries import doubted_rows
from sevens.text.words import counted

# Each score's place, and that of its frequency if it has one.
Picked = dict[Place, Place | None]

_ROWS_NAMED = 3


def pick(layout: Layout, choices: PasteChoices) -> tuple[PasteChoices, PasteDoubt | None]:
    """The choices, filled in by suggestion, and one question about all of it that is not plain."""
    columns, doubt, frequencies = _columns(layout, choices)
    doubted = {} if frequencies else doubted_rows(layout, columns)
    rows = {
        row: why for row, why in doubted.items() if not _is_settled(layout, choices, row, columns)
    }
    off = [*choices.rows_off, *rows]
    answer = replace(choices, columns=columns, rows_off=off, frequencies=frequencies, version=2)
    if not doubt and not rows:
        return answer, None
    reasons = [f"Row {row + 1}, {layout.shown(row)}, {reason}." for row, reason in rows.items()]
    if more := reasons[_ROWS_NAMED:]:
        reasons[_ROWS_NAMED:] = [f"There is doubt about {counted(len(more), 'more row')}."]
    place = (min(rows), 0) if rows else None
    return answer, PasteDoubt("cells", " ".join([doubt, *reasons]).strip(), place, answer=answer)


def _is_settled(layout: Layout, choices: PasteChoices, row: int, columns: list[int]) -> bool:
    """Whether the teacher has ticked or unticked the row, or said that its cells are no turns."""
    is_skipped = all(mark_of(layout.cell(row, at)) in choices.skip for at in columns)
    return is_skipped or row in choices.rows_on or row in choices.rows_off


def _columns(layout: Layout, choices: PasteChoices) -> Suggestion:
    if choices.columns is None and choices.frequencies:
        rows = [layout.grid[row] for row in layout.body if row not in choices.rows_off]
        numeric = {at for row in rows for at, cell in enumerate(row) if is_number(cell)}
        return Suggestion(sorted(numeric), frequencies=True)
    if choices.columns is None:
        return suggest_columns(layout)
    chosen = sorted({at for at in choices.columns if 0 <= at < len(layout.letters)})
    if choices.version == 1 and _had_other_columns(layout):
        suggested = suggest_columns(layout).columns
        if suggested != chosen:
            return Suggestion(suggested, "Check which columns are ticked.", choices.frequencies)
    return Suggestion(chosen, frequencies=choices.frequencies)


def _had_other_columns(layout: Layout) -> bool:
    """Whether version 1 of the choices may have numbered this table's columns otherwise."""
    rows = [layout.grid[row] for row in layout.body]
    was_split = any(re.search("[ ;]", it) and not has_letters(it) for row in rows for it in row)
    labels = {unnumbered(row[0]) for row in rows if re.search(r"[ :]\d", row[0])}
    was_typed = layout.is_typed or len(labels) > 1 or ":" in "".join(labels)
    return layout.separator != "\t" and (was_split or was_typed)


def picked_rows(layout: Layout, choices: PasteChoices) -> list[int]:
    grid = layout.grid
    rows = {*layout.body, *(row for row in choices.rows_on if 0 <= row < len(grid))}
    rows -= {*choices.rows_off}
    if rows and len(layout.letters) == 1 and all(whole(grid[row][0]) != 0 for row in layout.body):
        # Where no turn is written as 0, the empty lines may be the lost ones.
        rows |= {row for row in range(min(rows), max(rows)) if not grid[row]}
    return sorted(rows - {*choices.rows_off})


def picked_cells(layout: Layout, choices: PasteChoices, rows: list[int]) -> Picked:
    columns = choices.columns or []
    if choices.frequencies:
        pairs = _pairs(layout, rows, [*columns])
        if choices.frequencies_first:
            return {score: frequency for frequency, score in pairs}
        return dict(pairs)
    places = [(row, column) for row in rows for column in columns]
    if layout.is_list and len(columns) > 1:
        filled = [(row, at) for row, at in places if at < len(layout.grid[row])]
        places = [(row, at) for row, at in filled if at or not layout.starts_with_name(row)]
    return dict.fromkeys(places)


def _pairs(layout: Layout, rows: list[int], columns: list[int]) -> list[tuple[Place, Place]]:
    """The cells of a frequency table, which runs across or down."""
    is_labelled = all(any(map(has_letters, layout.grid[row])) for row in rows)
    if len(rows) == 2 and (len(columns) != 2 or (is_labelled and not layout.heading[1:])):
        return [((rows[0], at), (rows[1], at)) for at in columns]
    if len(columns) == 2:
        return [((row, columns[0]), (row, columns[1])) for row in rows]
    text = "Frequencies take just two columns or two rows: the scores, and how often."
    raise DoubtError(text, "frequencies")
