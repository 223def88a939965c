"""Reads a sheet of an .xlsx workbook as text with tabs between its cells."""

import csv
import warnings
from io import BytesIO, StringIO
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from sevens.classroom.pasted.grid import MAX_CELLS, TOO_MANY_CELLS, Grid
from sevens.classroom.pasted.preview import OpenedFile, some
from sevens.game import NotationError
from sevens.text.words import quoted

MAX_UNPACKED_MEGABYTES = 5


def open_workbook(data: bytes, sheet: str | None) -> OpenedFile:
    try:
        # It warns of the features that it drops, such as drop-down lists.
        with warnings.catch_warnings(action="ignore"):
            return _open(data, sheet)
    except NotationError:
        raise
    except Exception as error:  # A damaged workbook raises errors of every kind.
        text = "That file is no .xlsx workbook, or is damaged. Save it again as .xlsx or CSV."
        raise NotationError(text) from error


def _open(data: bytes, wanted: str | None) -> OpenedFile:
    unpacked = sum(part.file_size for part in ZipFile(BytesIO(data)).infolist())
    if unpacked > MAX_UNPACKED_MEGABYTES * 1_000_000:
        raise NotationError(
            f"That workbook is too big: the limit is {MAX_UNPACKED_MEGABYTES} MB unpacked. "
            "Save the one sheet as CSV, or copy its cells."
        )
    values = load_workbook(BytesIO(data), read_only=True, data_only=True)
    formulas = load_workbook(BytesIO(data), read_only=True)
    names = [sheet.title for sheet in values.worksheets if _is_in_use(formulas[sheet.title])]
    if wanted is None and len(names) > 1:
        return OpenedFile("", names)
    chosen = [name for name in names if wanted is None or name.casefold() == wanted.casefold()]
    if not chosen and wanted is not None and names:
        raise NotationError(
            f"There is no sheet {quoted(wanted)}, only {some([*map(quoted, names)])}."
        )
    if not chosen:
        raise NotationError("That workbook is empty.")
    text = StringIO()
    rows = _rows(values[chosen[0]], formulas[chosen[0]])
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return OpenedFile(text.getvalue().rstrip())


def _is_in_use(sheet: Any) -> bool:
    sheet.reset_dimensions()  # Some programs state a wrong size.
    rows = zip(range(MAX_CELLS), sheet.values, strict=False)
    is_shown = sheet.sheet_state == "visible"
    return is_shown and any(row.count(None) < len(row) for _, row in rows)


def _rows(values: Any, formulas: Any) -> Grid:
    values.reset_dimensions()
    rows = []
    count = 0
    for cells, written in zip(values.rows, formulas.values, strict=True):
        count += max(len(cells), 1)
        if count > MAX_CELLS:
            raise NotationError(TOO_MANY_CELLS)
        rows.append([_text(*pair) for pair in zip(cells, written, strict=True)])
    return rows


def _text(cell: Any, written: object) -> str:
    """A formula gives its saved result. One that was never worked out is shown as written."""
    value = written if cell.value is None and cell.data_type == "n" else cell.value
    if isinstance(value, float):
        return f"{value:.10g}"
    return "" if value is None else " ".join(str(value).split())
