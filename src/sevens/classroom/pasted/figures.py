"""Finds the rows, or the columns, that hold a figure of the others, such as a total or a mean."""

from collections.abc import Callable, Sequence
from operator import add
from statistics import fmean, median

# The numbers of a row or of a column, with None for each cell that has none.
Line = Sequence[float | None]
Lines = dict[int, Line]

MOST_SUMMARIES = 4  # in a block that no label gives away
SMALLEST_CLASS = 6  # So many pupils are seldom in order by chance, or tie in two columns at once.
_FIGURES: dict[str, Callable[[list[float]], float]] = {
    "total": sum,
    "mean": fmean,
    "highest": max,
    "lowest": min,
    "median": median,
    "count": len,
}


def find_figures(lines: Lines) -> dict[int, str]:
    """The lines that sum up the others, each with the name of its figure."""
    totals = _subtotals(lines)
    rest = [at for at in with_numbers(lines) if at not in totals]
    return totals | _last_figures(lines, rest) | _last_figures(lines, rest[::-1])


def figure_of(line: Line, others: list[Line]) -> str:
    """What the line is to the others, allowing for rounding, or nothing."""
    pairs = beside_columns(line, others)
    for name, figure in _FIGURES.items():
        if pairs and all(abs(number - figure(column)) <= 0.5 for number, column in pairs):
            return name
    is_one_number = len(pairs) > 2 and len({*line}) == 1
    is_unbeaten = all(number >= max(column) for number, column in pairs)
    return "maximum" if is_one_number and is_unbeaten else ""


def with_numbers(lines: Lines) -> list[int]:
    return [at for at, line in lines.items() if line.count(None) < len(line)]


def _subtotals(lines: Lines) -> dict[int, str]:
    """The lines that add up two or more before them, back to the last such line."""
    found = {}
    sums: list[float] = []
    added = 0
    for at, line in lines.items():
        numbers = [number or 0 for number in line]
        if added > 1 and numbers == sums:
            found[at] = "total"
            added = 0
        elif any(numbers):
            sums = [*map(add, sums, numbers)] if added else numbers
            added += 1
    return found


def _last_figures(lines: Lines, order: list[int]) -> dict[int, str]:
    """The last few lines, if all are figures of the others, and one is unlikely to be chance."""
    for size in range(1, min(MOST_SUMMARIES, len(order) - 2) + 1):
        others = [lines[at] for at in order[:-size]]
        found = {at: figure_of(lines[at], others) for at in order[-size:]}
        if not all(found.values()):
            continue
        if any(_is_unlikely(lines[at], others, [*found.values()]) for at in found):
            return found
    return {}


def _is_unlikely(line: Line, others: list[Line], figures: list[str]) -> bool:
    """Whether a figure can hardly be a pupil's, who may well tie one column's best or median."""
    for number, column in beside_columns(line, others):
        if not number or not any(column):
            continue
        is_total = "total" in figures and number > max(column)
        is_low = number < 0.8 * min(filter(None, column))
        is_mean = figures == ["mean"] and (0 in column or number not in column)
        if is_total or (len(column) > 2 and (is_low or is_mean)):
            return True
    ties = sum(map(bool, line))
    return ties > (1 if len(others) >= SMALLEST_CLASS else 2)


def beside_columns(line: Line, others: list[Line]) -> list[tuple[float, list[float]]]:
    """Each number of the line, with the numbers that the others have in its place."""
    pairs = []
    for number, *cells in zip(line, *others, strict=True):
        column = [cell for cell in cells if cell is not None]
        if number is not None and column:
            pairs.append((number, column))
    return pairs
