"""Reads turn scores from the cells that count, or stops at the first thing that must be asked."""

from collections.abc import Sequence
from typing import NamedTuple

from sevens.classroom.pasted.cells import has_letters, is_number
from sevens.classroom.pasted.layout import MAX_SCORE, Layout, mark_of, whole
from sevens.classroom.pasted.preview import (
    NO_CHOICES,
    DoubtError,
    LabChoices,
    LabDoubt,
    LabPreview,
    Place,
    cell_at,
    cell_name,
    column_names,
    some,
)
from sevens.classroom.pasted.summaries import ask_about_summaries
from sevens.text.words import counted, quoted

MAX_SCORES = 5_000
_FACES = range(1, 7)


class LabMark(NamedTuple):
    name: str
    shown: str


class LabScores(NamedTuple):
    """There are no scores while the preview has a doubt."""

    preview: LabPreview
    scores: Sequence[int]
    in_order: bool
    marks: Sequence[LabMark]
    notes: Sequence[str]


def read_scores(text: str, choices: LabChoices = NO_CHOICES) -> LabScores:
    reading, scores, doubt = _Reading(Layout(text, choices), choices), [], None
    try:
        scores = reading.scores()
    except DoubtError as stopped:
        doubt = stopped.doubt
    layout = reading.layout
    rows = sorted({*layout.body, *(row for row, _ in reading.places)})
    used = [place for place in reading.places if reading.counts(place)]
    preview = LabPreview(layout.grid, layout.letters, rows, reading.columns, used, doubt)
    notes = reading.notes() if scores else []
    return LabScores(preview, scores, not choices.frequencies, reading.marks(), notes)


class _Reading:
    def __init__(self, layout: Layout, choices: LabChoices) -> None:
        self.layout, self.choices = layout, choices
        self.columns: list[int] = []
        self.places: list[Place] = []
        self._frequency_of: dict[Place, Place] = {}

    def scores(self) -> list[int]:
        layout, choices = self.layout, self.choices
        if not layout.numeric:
            text = "There are no scores here. Paste a column, or type a list: 44, 0, 51."
            raise DoubtError(LabDoubt("other", text))
        if choices.columns is not None:
            self.columns = sorted({at for at in choices.columns if 0 <= at < len(layout.letters)})
        else:
            self.columns = layout.numeric if choices.frequencies else self._plain_columns()
        if choices.frequencies:
            self._frequency_of = self._pair_with_frequencies()
            self.places = list(self._frequency_of)
        else:
            self.places = self._score_places()
            if not layout.is_list:
                ask_about_summaries(layout, self.columns, {*choices.rows_on})
        scores: list[int] = []
        for place in self.places:
            score = self._score(place)
            if score is not None:
                scores += [score] * self._frequency(place)
            if len(scores) > MAX_SCORES:
                text = f"That is too many scores: the limit is {MAX_SCORES:,}."
                raise DoubtError(LabDoubt("other", text))
        if not scores:
            raise DoubtError(LabDoubt("other", "There are no scores in the cells chosen."))
        return scores

    def _cell(self, place: Place) -> str:
        return cell_at(self.layout.grid, *place)

    def _plain_columns(self) -> list[int]:
        layout = self.layout
        plain = layout.plain_columns()
        columns = plain or layout.candidates
        names = column_names(columns, layout.heading)
        cells = [cell for at in columns for cell in layout.column(at) if is_number(cell)]
        if columns[1:] and not layout.is_list and all(whole(cell) in _FACES for cell in cells):
            text = f"Columns {names} look like dice, not turn scores: every number is 1 to 6."
        elif plain:
            return plain
        elif columns[1:]:
            text = f"Columns {names} hold numbers. Which are turn scores?"
        else:
            text = f"Words and numbers share these lines. Is all of column {names} turn scores?"
        raise DoubtError(LabDoubt("columns", text, columns=columns))

    def _score_places(self) -> list[Place]:
        layout, grid = self.layout, self.layout.grid
        rows = layout.body
        if len(layout.letters) == 1 and 0 not in map(whole, layout.column(0)):
            # Where no turn is written as 0, the empty lines may be the lost ones.
            gaps = {row for row in range(rows[0], rows[-1]) if not grid[row]}
            rows = sorted({*rows, *gaps - {*self.choices.rows_off}})
        places = [(row, column) for row in rows for column in self.columns]
        return [(row, at) for row, at in places if not layout.is_list or at < len(grid[row])]

    def _pair_with_frequencies(self) -> dict[Place, Place]:
        rows, columns = self.layout.body, self.columns
        is_labelled = all(any(map(has_letters, self.layout.grid[row])) for row in rows)
        if len(rows) == 2 and (len(columns) != 2 or (is_labelled and not self.layout.heading[1:])):
            pairs = [((rows[0], at), (rows[1], at)) for at in columns]
        elif len(columns) == 2:
            pairs = [((row, columns[0]), (row, columns[1])) for row in rows]
        else:
            text = "Frequencies take just two columns or two rows: the scores, and how often."
            raise DoubtError(LabDoubt("frequencies", text))
        return {b: a for a, b in pairs} if self.choices.frequencies_first else dict(pairs)

    def _score(self, place: Place) -> int | None:
        cell = self._cell(place)
        if is_number(cell):
            return self._whole(place, "turn score", MAX_SCORE)
        mark = mark_of(cell)
        if mark in self.choices.zero:
            return 0
        if mark in self.choices.skip:
            return None
        text = f"{cell_name(place)} has {_shown(cell)}. Is that a lost turn, or no turn at all?"
        cells = self.layout.grid[place[0]]
        if place[0] in self.layout.body[1:4] and cells[1:] and all(map(has_letters, cells)):
            text += " If this row is the heading, leave out the rows above it."
        raise DoubtError(LabDoubt("mark", text, place, mark=mark))

    def _frequency(self, place: Place) -> int:
        if place not in self._frequency_of:
            return 1
        beside = self._frequency_of[place]
        if mark_of(self._cell(beside)) in ("blank", "dash"):
            return 0
        return self._whole(beside, "frequency", MAX_SCORES)

    def _whole(self, place: Place, noun: str, highest: int) -> int:
        number = whole(self._cell(place))
        if number is None or number > highest:
            text = (
                f"{cell_name(place)}: {quoted(self._cell(place))} is no {noun}. "
                f"It must be a whole number from 0 to {highest:,}."
            )
            raise DoubtError(LabDoubt("cell", text, place))
        return number

    def counts(self, place: Place) -> bool:
        cell = self._cell(place)
        return whole(cell) is not None or mark_of(cell) in self.choices.zero

    def marks(self) -> list[LabMark]:
        cells = [cell for cell in map(self._cell, self.places) if not is_number(cell)]
        return [LabMark(*each) for each in {mark_of(cell): _shown(cell) for cell in cells}.items()]

    def notes(self) -> list[str]:
        layout, notes = self.layout, []
        if self._frequency_of:
            notes.append("Each score counts as often as its frequency says.")
        elif layout.letters[1:] and not layout.is_list:
            noun = "columns" if self.columns[1:] else "column"
            notes.append(f"Scores are from {noun} {column_names(self.columns, layout.heading)}.")
        if layout.left_out:
            rows = [layout.shown(at) for at in layout.left_out]
            notes.append(f"Left out {counted(len(rows), 'heading')}: {some(rows)}.")
        return notes


def _shown(cell: str) -> str:
    return {"blank": "a blank", "dash": "a dash"}.get(mark_of(cell), quoted(cell, 24))
