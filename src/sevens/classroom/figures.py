"""How the lab writes numbers, working and tables, for the screen and for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from sevens.text import numbers
from sevens.text.cells import plain_cell
from sevens.text.numbers import decimal

Number = Fraction | float

LONGEST_DENOMINATOR = 9_999

percent = partial(numbers.percent, trim=True)


class Figure(NamedTuple):
    """A table cell that a spreadsheet gets as a plain number, since it reads 1/6 as a date."""

    text: str
    value: Number


Cell = str | int | Figure


class LabPoint(NamedTuple):
    x: float
    y: float


class LabStep(NamedTuple):
    """One line of working."""

    label: str
    working: str


class LabSheet(NamedTuple):
    """A chart's numbers, as text to show and as a file to download."""

    caption: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    csv: str


def fraction(value: Fraction) -> str:
    return str(value).replace("-", "−")


def equals(value: Fraction) -> str:
    """The end of a line of working: '= 42', '= 42/5 = 8.4', '= 11/3 ≈ 3.67' or '≈ 17.35'."""
    if value.denominator == 1:
        return f"= {fraction(value)}"
    return _exactly_then(value, decimal(value), is_exact=100 % value.denominator == 0)


def equals_chance(chance: Fraction) -> str:
    """'= 1/6 ≈ 16.7%', with the fraction only where it is short."""
    return _exactly_then(chance, percent(chance), is_exact=1000 % chance.denominator == 0)


def _exactly_then(value: Fraction, rounded: str, *, is_exact: bool) -> str:
    ending = f"{'=' if is_exact else '≈'} {rounded}"
    if rounded[0] in "<>":
        ending = f"{rounded[0]} {rounded[1:]}"
    return f"= {fraction(value)} {ending}" if _is_short(value) else ending


def _is_short(value: Fraction) -> bool:
    return 1 < value.denominator <= LONGEST_DENOMINATOR


def amount_cell(value: Number) -> Figure:
    if isinstance(value, Fraction) and _is_short(value):
        return Figure(equals(value).removeprefix("= "), value)
    return Figure(decimal(value), value)


def chance_cell(chance: Number) -> Figure:
    if isinstance(chance, Fraction) and _is_short(chance):
        return Figure(equals_chance(chance).removeprefix("= "), chance)
    return Figure(percent(chance), chance)


def sheet(caption: str, columns: Sequence[str], rows: Iterable[Sequence[Cell]]) -> LabSheet:
    cells = list(rows)
    file = io.StringIO()
    # Without the byte-order mark, Excel misreads accented names.
    file.write("\ufeff")
    csv.writer(file).writerows(map(_stored, row) for row in (columns, *cells))
    shown = tuple(tuple(map(_shown, row)) for row in cells)
    return LabSheet(caption, tuple(columns), shown, file.getvalue())


def _shown(cell: Cell) -> str:
    if isinstance(cell, Figure):
        return cell.text
    return cell if isinstance(cell, str) else f"{cell:,}"


def _stored(cell: Cell) -> str:
    if isinstance(cell, Figure):
        return f"{float(cell.value):.10g}"
    return plain_cell(cell) if isinstance(cell, str) else str(cell)
