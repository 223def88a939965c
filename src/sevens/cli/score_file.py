"""Reads a file of a class's scores. Where the page would ask, it names the options that answer."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from sevens.classroom.pasted.files import MAX_BYTES, open_file
from sevens.classroom.pasted.layout import Layout
from sevens.classroom.pasted.preview import PasteChoices, PasteDoubt, letter, some
from sevens.classroom.pasted.scores import PastedScores, read_scores
from sevens.cli.common import read_input
from sevens.game import NotationError
from sevens.text.words import counted, quoted


def file_text(file: str, sheet: str | None) -> str:
    opened = open_file(read_input(file, MAX_BYTES), sheet)
    if opened.sheets:
        names = some([*map(quoted, opened.sheets)], 12)
        raise NotationError(f"The workbook has the sheets {names}. Name one with --sheet.")
    return opened.text


def pick_scores(
    text: str, choices: PasteChoices, columns: str | None, rows: str | None, skip_rows: str | None
) -> PastedScores:
    height = len(Layout(text, choices).grid)
    off = _places("--skip-rows", skip_rows, height) if skip_rows else []
    on = _places("--rows", rows, height) if rows else []
    # Headings are looked up first, as --rows may leave them out.
    layout = Layout(text, replace(choices, rows_off=off))
    if rows:
        off += {*range(height)} - {*on} - {*layout.left_out}
    choices = replace(choices, rows_on=on, rows_off=off)
    if columns is not None:
        chosen = _places("--columns", columns, len(layout.letters), layout.heading)
        choices = replace(choices, columns=chosen)
    read = read_scores(text, choices)
    if doubt := read.preview.doubt:
        raise NotationError(f"{doubt.text} {_remedy(doubt, read, choices)}".strip())
    return read


def _places(flag: str, given: str, count: int, heading: Sequence[str] = ()) -> list[int]:
    """'2,4-6' as places from 0. A column also goes by its letter or its heading."""
    noun = "column" if flag == "--columns" else "row"
    letters = [letter(at).casefold() for at in range(count)] if noun == "column" else []
    names = [name.casefold() for name in heading]

    def place(word: str) -> int:
        name = " ".join(word.casefold().split())
        if re.fullmatch(r"\d{1,9}", name) and 0 < int(name) <= count:
            return int(name) - 1
        if name in letters:
            return letters.index(name)
        if name and names.count(name) > 1:
            raise NotationError(f"{flag}: several columns are headed {quoted(word)}. Use letters.")
        if name and name in names:
            return names.index(name)
        has = counted(count, noun)
        raise NotationError(f"{flag}: there is no {noun} {quoted(word)}. The table has {has}.")

    places: list[int] = []
    for item in [given] if given.strip().casefold() in names else given.split(","):
        ends = [item] if item.strip().casefold() in names else item.split("-", 1)
        first, last = sorted((place(ends[0].strip()), place(ends[-1].strip())))
        places += range(first, last + 1)
    return places


def _remedy(doubt: PasteDoubt, read: PastedScores, given: PasteChoices) -> str:
    if answer := doubt.answer:
        options = [f"--columns {_ranges(answer.columns or (), letters=True)}"]
        if answer.frequencies:
            options.append("--frequencies")
        if answer.rows_off != list(given.rows_off):
            options.append(f"--skip-rows {_ranges(answer.rows_off, letters=False)}")
        scores = [str(score) for row in read.rows for score in row.scores]
        outcome = f"It counts {some(scores, 8)}. " if scores else ""
        return (
            f"The likely answer is {' '.join(options)}. {outcome}"
            "Give that, or your own --columns, --rows or --frequencies."
        )
    row = doubt.place[0] + 1 if doubt.place else 0
    mark = doubt.mark if doubt.mark.isalnum() else quoted(doubt.mark, 200)
    return {
        "frequencies": "Choose them with --columns or --rows.",
        "mark": f"Give --zero {mark} to score it 0, or --skip {mark} to leave it out.",
        "cell": f"Correct it, or leave its row out with --skip-rows {row}.",
    }.get(doubt.kind, "")


def _ranges(places: Iterable[int], *, letters: bool) -> str:
    """Places from 0, as 'B,D-F' or as '2,4-6'."""
    ranges = []
    for _, run in groupby(enumerate(sorted({*places})), lambda pair: pair[1] - pair[0]):
        names = [letter(at) if letters else str(at + 1) for _, at in run]
        ranges.append(f"{names[0]}-{names[-1]}" if names[1:] else names[0])
    return ",".join(ranges)
