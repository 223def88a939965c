"""Reads the turn scores in the cells that are picked, or asks about one that is not plain."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sevens.classroom.pasted.cells import MAX_SCORE, has_numbers, is_number, mark_of, whole
from sevens.classroom.pasted.layout import Layout
from sevens.classroom.pasted.picking import Picked, pick, picked_cells, picked_rows
from sevens.classroom.pasted.preview import (
    NO_CHOICES,
    DoubtError,
    PasteChoices,
    PastePreview,
    Place,
    cell_name,
    some,
)
from sevens.text.words import counted, quoted

MAX_SCORES = 5_000


class PastedMark(NamedTuple):
    name: str
    shown: str


class PastedRow(NamedTuple):
    """The scores that came from one row, which is numbered from 1."""

    row: int
    label: str
    scores: list[int]


class PastedScores(NamedTuple):
    """There are no `scores` while the preview has a doubt."""

    preview: PastePreview
    scores: Sequence[int]
    # What is counted, or would be by the doubt's answer.
    rows: Sequence[PastedRow]
    in_order: bool
    marks: Sequence[PastedMark]
    notes: Sequence[str]


def read_scores(text: str, choices: PasteChoices = NO_CHOICES) -> PastedScores:
    layout = Layout(text, choices)
    answer, doubt = pick(layout, choices)
    rows = picked_rows(layout, answer)
    picked: Picked = {}
    found = []
    try:
        if not any(map(str.isdecimal, text)):
            raise DoubtError("There are no scores here. Paste a column, or type a list: 44, 0, 51.")
        picked = picked_cells(layout, answer, rows)
        found = _by_row(layout, answer, picked)
    except DoubtError as stopped:
        doubt = doubt or stopped.doubt
    cells = {place: layout.cell(*place) for place in picked}
    used = [at for at, it in cells.items() if whole(it) is not None or mark_of(it) in answer.zero]
    marks = {mark_of(cell): _shown(cell) for cell in cells.values() if not is_number(cell)}
    return PastedScores(
        preview=PastePreview(layout.grid, layout.letters, rows, answer.columns or [], used, doubt),
        scores=[] if doubt else [score for row in found for score in row.scores],
        rows=found,
        in_order=not answer.frequencies,
        marks=[PastedMark(*each) for each in marks.items()],
        notes=_notes(layout, answer, rows) if found else [],
    )


def _by_row(layout: Layout, choices: PasteChoices, picked: Picked) -> list[PastedRow]:
    found: dict[int, list[int]] = {}
    count = 0
    for place, beside in picked.items():
        score = _score(layout.cell(*place), place, choices)
        if score is None:
            continue
        times = _frequency(layout.cell(*beside), beside) if beside else 1
        found.setdefault(place[0], []).extend([score] * times)
        count += times
        if count > MAX_SCORES:
            raise DoubtError(f"That is too many scores: the limit is {MAX_SCORES:,}.")
    if not count:
        raise DoubtError("There are no scores in the cells chosen.")
    return [PastedRow(row + 1, layout.labels.get(row, ""), it) for row, it in found.items() if it]


def _score(cell: str, place: Place, choices: PasteChoices) -> int | None:
    mark = mark_of(cell)
    if not is_number(cell) and mark in choices.zero:
        return 0
    if not is_number(cell) and mark in choices.skip:
        return None
    if has_numbers(cell) or re.fullmatch(r"\d[-\d/.: ]+", cell):
        return _whole(cell, place, "turn score", MAX_SCORE)
    if re.match(r"=\w+\(|=\$?[A-Z]+\$?\d", cell):
        text = f"{cell_name(place)} has a formula that the spreadsheet has not worked out."
        raise DoubtError(text, "cell", place)
    text = f"{cell_name(place)} has {_shown(cell)}. Is that a lost turn, or no turn at all?"
    raise DoubtError(text, "mark", place, mark)


def _frequency(cell: str, place: Place) -> int:
    return 0 if mark_of(cell) in ("blank", "dash") else _whole(cell, place, "frequency", MAX_SCORES)


def _whole(cell: str, place: Place, noun: str, highest: int) -> int:
    number = whole(cell)
    if number is None or number > highest:
        problem = f"{cell_name(place)}: {quoted(cell)} is no {noun}."
        raise DoubtError(
            f"{problem} It must be a whole number from 0 to {highest:,}.", "cell", place
        )
    return number


def _notes(layout: Layout, choices: PasteChoices, rows: list[int]) -> list[str]:
    notes = []
    if choices.frequencies:
        notes.append("Each score counts as often as its frequency says.")
    elif layout.letters[1:] and not layout.is_list:
        columns = choices.columns or []
        noun = "columns" if columns[1:] else "column"
        notes.append(f"Scores are from {noun} {layout.named(columns)}.")
    for noun, left_out in (("heading", layout.left_out), ("row", sorted({*layout.body} - {*rows}))):
        if left_out:
            shown = [layout.shown(row) for row in left_out]
            notes.append(f"Left out {counted(len(shown), noun)}: {some(shown)}.")
    return notes


def _shown(cell: str) -> str:
    return {"blank": "a blank", "dash": "a dash"}.get(mark_of(cell), quoted(cell, 24))
