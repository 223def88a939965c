"""Spots the rows that may be no turns, by their label, their shape or their arithmetic."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from operator import add
from statistics import fmean, median

from sevens.classroom.pasted.cells import stem, value
from sevens.classroom.pasted.layout import Layout
from sevens.classroom.pasted.vocabulary import HIGHEST, LOWEST, names_no_turn

# The numbers of a row, or of a column.
Line = Sequence[float | None]
Lines = dict[int, Line]

_FOOT = 4  # Summaries that only their arithmetic gives away stand in a block of at most this many.
_CLASS = 6  # So many pupils are seldom in order by chance, or tie in two columns at once.
_FIGURES: dict[str, Callable[[list[float]], float]] = {
    "total": sum,
    "mean": fmean,
    "highest": max,
    "lowest": min,
    "median": median,
    "count": len,
}


def doubted_rows(layout: Layout, columns: list[int]) -> dict[int, str]:
    """Each row that may be no turn, with the reason."""
    lines: Lines = {row: [value(layout.cell(row, at)) for at in columns] for row in layout.body}
    doubts = _by_label(layout, lines)
    rest = {row: line for row, line in lines.items() if row not in doubts}
    # Where most rows are 'Pupil 1', 'Pupil 2' and so on, those are pupils whatever they scored.
    stems = Counter(stem(label) for label in layout.labels.values() if "#" in stem(label))
    for row, figure in (_off_the_register(layout, rest) | by_arithmetic(rest)).items():
        if 2 * stems[stem(layout.labels[row])] <= len(lines):
            doubts[row] = f"equals the {figure} of other rows"
    last = max(doubts, default=len(layout.grid))
    below = [row for row in rest if row > last]
    if len(below) <= _FOOT and 2 * len(below) < len(rest):
        doubts |= dict.fromkeys(below, "comes after a summary")
    return dict(sorted((_by_shape(layout, rest) | doubts).items()))


def _by_label(layout: Layout, lines: Lines) -> dict[int, str]:
    labels = layout.labels
    doubts = {row: "is above the heading" for row in lines if row < layout.heading_row}
    labelled = {row for row in lines if names_no_turn(labels[row])}
    others = _columns([lines[row] for row in {*lines} - {*doubts} - labelled])
    for words, extreme in ((HIGHEST, max), (LOWEST, min)):
        extremes = [extreme(column, default=None) for column in others]
        labelled |= {row for row in lines if lines[row] == extremes and words.search(labels[row])}
    return doubts | dict.fromkeys(labelled, "is labelled as something other than a turn")


def _off_the_register(layout: Layout, lines: Lines) -> dict[int, str]:
    """The last rows, if they break the order of the names and also repeat a figure of the rest.

    Either alone is common among pupils: one joins late, and another ties the best score.
    """
    rows = _with_numbers(lines)
    names = [stem(layout.labels[row]) for row in rows]
    follows = [a == b if "#" in a else a <= b for a, b in pairwise(names)]
    size = [*follows, False].index(False) + 1
    if size < max(_CLASS, len(rows) - _FOOT):
        return {}
    above = _columns([lines[row] for row in rows[:size]])
    figures = {row: _figure(lines[row], above) for row in rows[size:] if any(lines[row])}
    return {row: figure for row, figure in figures.items() if figure}


def _by_shape(layout: Layout, lines: Lines) -> dict[int, str]:
    labels = layout.labels
    scored = _with_numbers(lines)
    doubts: dict[int, str] = {}
    for label_of in (labels.get, lambda row: layout.cell(row, 0)):
        lacking = [row for row in scored if not label_of(row)]
        if 2 * len(lacking) < len(scored) and not layout.is_list:
            doubts |= dict.fromkeys(lacking, "lacks a label that the others have")
    gaps = [at for at in range(1, len(scored)) if not layout.grid[scored[at] - 1]]
    if len(gaps) == 1 and len(scored) - gaps[0] <= min(_FOOT, gaps[0] - 1):
        above = _columns([lines[row] for row in scored[: gaps[0]]])
        apart = [row for row in scored[gaps[0] :] if labels[row] or _figure(lines[row], above)]
        doubts |= dict.fromkeys(apart, "stands apart")
    for row in scored[:1] + scored[-1:]:
        if labels[row] and _is_far(lines[row], [lines[at] for at in scored if at != row]):
            doubts[row] = "is far from every other score"
    for row in lines:
        is_note = len(labels[row].split()) > 3 or not layout.grid[row - 1]
        if scored and row > scored[-1] and labels[row] and is_note:
            doubts[row] = "looks like a note"
    return doubts


def _is_far(line: Line, others: list[Line]) -> bool:
    """Whether the line is unlike turns that stop at one number, which all bank much the same."""
    own = [number for number in line if number]
    banked = [number for other in others for number in other if number]
    if not own or len(banked) < 4:
        return False
    return 2 * max(own) < min(banked) or min(own) > 2 * max(banked)


def by_arithmetic(lines: Lines) -> dict[int, str]:
    """The lines that sum up the others, each with the name of its figure."""
    found = _subtotals(lines)
    rest = [at for at in _with_numbers(lines) if at not in found]
    return found | _at_the_end(lines, rest) | _at_the_end(lines, rest[::-1])


def _subtotals(lines: Lines) -> dict[int, str]:
    found = {}
    sums: list[float] = []
    scoring = 0
    for at, line in lines.items():
        numbers = [number or 0 for number in line]
        if scoring > 1 and numbers == sums:
            found[at] = "total"
            scoring = 0
        elif any(numbers):
            sums = [*map(add, sums, numbers)] if scoring else numbers
            scoring += 1
    return found


def _at_the_end(lines: Lines, order: list[int]) -> dict[int, str]:
    """The last few lines, if all are figures of the others, and one is unlikely to be chance."""
    for size in range(1, min(_FOOT, len(order) - 2) + 1):
        above = _columns([lines[at] for at in order[:-size]])
        if all(_figure(lines[at], above) for at in order[-size:]):
            found = {at: _figure(lines[at], above) for at in order[-size:]}
            if any(_is_telling(lines[at], above, [*found.values()]) for at in found):
                return found
    return {}


def _figure(line: Line, above: list[list[float]]) -> str:
    """What the line is to the numbers above it, allowing for rounding, or nothing."""
    pairs = [(it, over) for it, over in zip(line, above, strict=True) if it is not None and over]
    for name, figure in _FIGURES.items():
        if pairs and all(abs(it - figure(over)) <= 0.5 for it, over in pairs):
            return name
    is_level = len(pairs) > 2 and len({*line}) == 1
    return "maximum" if is_level and all(it >= max(over) for it, over in pairs) else ""


def _is_telling(line: Line, above: list[list[float]], figures: list[str]) -> bool:
    """Whether a figure can hardly be a pupil's, who may well match one column's best or median."""
    pairs = [(it, over) for it, over in zip(line, above, strict=True) if it and any(over)]
    for number, column in pairs:
        is_total = "total" in figures and number > max(column)
        is_low = number < 0.8 * min(filter(None, column))
        is_mean = figures == ["mean"] and (0 in column or number not in column)
        if is_total or (len(column) > 2 and (is_low or is_mean)):
            return True
    return sum(map(bool, line)) > (1 if len(above[0]) >= _CLASS else 2)


def _with_numbers(lines: Lines) -> list[int]:
    return [at for at, line in lines.items() if line.count(None) < len(line)]


def _columns(lines: list[Line]) -> list[list[float]]:
    return [[it for it in column if it is not None] for column in zip(*lines, strict=True)]
