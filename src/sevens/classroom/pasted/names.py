"""Reads pupils' names from a list or a register, or asks how the table is laid out."""

from collections.abc import Sequence
from typing import NamedTuple

from sevens.classroom.class_game.game import MAX_PUPILS
from sevens.classroom.pasted.cells import has_letters
from sevens.classroom.pasted.grid import Grid, split
from sevens.classroom.pasted.preview import (
    NO_CHOICES,
    DoubtError,
    PasteChoices,
    PastePreview,
    Place,
    PupilPer,
    cell_at,
    letters,
)
from sevens.classroom.pasted.vocabulary import NAME
from sevens.text.words import quoted

MAX_NAME_LENGTH = 40


class PastedNames(NamedTuple):
    """There are no names while the preview has a doubt."""

    preview: PastePreview
    names: Sequence[str]
    # Whether a row has several ticked cells, which could be one pupil or several.
    is_table: bool
    pupil_per: PupilPer | None


def read_names(text: str, choices: PasteChoices = NO_CHOICES) -> PastedNames:
    grid, _ = split(text if "\n" in text.strip() else text.replace(";", ","))
    first = _first_name_row(grid)
    wanted = {*range(first, len(grid)), *choices.rows_on} - {*choices.rows_off}
    rows = [at for at, row in enumerate(grid) if row and at in wanted]
    headings = grid[first - 1] if first else []
    named = [at for at, cell in enumerate(headings) if NAME.fullmatch(cell)]
    columns = _columns(grid, rows, named) if choices.columns is None else sorted(choices.columns)
    by_row = [[(row, at) for at in columns if at >= 0 and cell_at(grid, row, at)] for row in rows]
    places = [place for row in by_row for place in row]
    is_table = any(row[1:] for row in by_row) and (len(rows) > 1 or bool(first))
    per: PupilPer | None = "cell"
    if is_table:
        per = choices.pupil_per or ("row" if named else None)
    names = []
    doubt = None
    try:
        if per is None:
            raise DoubtError("Is each cell a pupil, or each row?", "pupils")
        names = _names(grid, by_row if per == "row" else [[place] for place in places])
    except DoubtError as stopped:
        doubt = stopped.doubt
    preview = PastePreview(grid, letters(grid), rows, columns, places if per else [], doubt)
    return PastedNames(preview, names, is_table, per)


def _first_name_row(grid: Grid) -> int:
    """The row under a heading for names near the top, or else 0."""
    headings = [at for at, row in enumerate(grid[:4]) if any(map(NAME.fullmatch, row))]
    return headings[0] + 1 if headings and len(grid) > 1 else 0


def _columns(grid: Grid, rows: list[int], named: list[int]) -> list[int]:
    """Those under a heading for names, or else all that have words. Numbers will do for a list."""
    filled = {at for row in rows for at, cell in enumerate(grid[row]) if cell}
    worded = {at for row in rows for at, cell in enumerate(grid[row]) if has_letters(cell)}
    return sorted(worded & {*named} or (worded if rows[1:] else filled) or filled)


def _names(grid: Grid, pupils: list[list[Place]]) -> list[str]:
    """Namesakes are numbered."""
    pupils = [places for places in pupils if places]
    if len(pupils) > MAX_PUPILS:
        raise DoubtError(f"That is {len(pupils):,} names, and the limit is {MAX_PUPILS}.")
    names: list[str] = []
    for places in pupils:
        name = " ".join(cell_at(grid, *place) for place in places)
        if len(name) > MAX_NAME_LENGTH:
            text = f"{quoted(name)} is longer than {MAX_NAME_LENGTH} characters."
            raise DoubtError(f"{text} Put one name on each line.", "cell", places[0])
        if "\ufffd" in name:
            text = f"{quoted(name)} has lost a letter. Save the file as CSV UTF-8, or retype it."
            raise DoubtError(text, "cell", places[0])
        numbered = (name, *(f"{name} ({number})" for number in range(2, len(pupils) + 1)))
        names.append(next(each for each in numbered if each not in names))
    return names
