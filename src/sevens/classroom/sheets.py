"""The classroom's tables of numbers, for the screen and for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from sevens.classroom.figures import Number, equals, equals_chance, is_short, percent
from sevens.text.cells import plain_cell
from sevens.text.numbers import decimal


class Figure(NamedTuple):
    """A table cell that a spreadsheet gets as a plain number, since it reads 1/6 as a date."""

    text: str
    value: Number


Cell = str | int | Figure


class NumberSheet(NamedTuple):
    """A chart's numbers, as text to show and as a file to download."""

    caption: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    csv: str


def amount_cell(value: Number) -> Figure:
    if isinstance(value, Fraction) and is_short(value):
        return Figure(equals(value).removeprefix("= "), value)
    return Figure(decimal(value), value)


def chance_cell(chance: Number) -> Figure:
    if isinstance(chance, Fraction) and is_short(chance):
        return Figure(equals_chance(chance).removeprefix("= "), chance)
    return Figure(percent(chance), chance)


def sheet(caption: str, columns: Sequence[str], rows: Iterable[Sequence[Cell]]) -> NumberSheet:
    cells = list(rows)
    file = io.StringIO()
    # Without the byte-order mark, Excel misreads accented names.
    file.write("\ufeff")
    csv.writer(file).writerows(map(_stored, row) for row in (columns, *cells))
    shown = tuple(tuple(map(_shown, row)) for row in cells)
    return NumberSheet(caption, tuple(columns), shown, file.getvalue())


def _shown(cell: Cell) -> str:
    if isinstance(cell, Figure):
        return cell.text
    return cell if isinstance(cell, str) else f"{cell:,}"


def _stored(cell: Cell) -> str:
    if isinstance(cell, Figure):
        return f"{float(cell.value):.10g}"
    return plain_cell(cell) if isinstance(cell, str) else str(cell)
