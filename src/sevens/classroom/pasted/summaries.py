"""Spots the rows that may be no turns, by their label, their shape or their arithmetic."""

from collections import Counter
from itertools import pairwise

from sevens.classroom.pasted.cells import unnumbered, value
from sevens.classroom.pasted.figures import (
    MOST_SUMMARIES,
    SMALLEST_CLASS,
    Line,
    Lines,
    beside_columns,
    figure_of,
    find_figures,
    with_numbers,
)
from sevens.classroom.pasted.layout import Layout
from sevens.classroom.pasted.vocabulary import HIGHEST, LOWEST, SCORE, names_no_turn


def doubted_rows(layout: Layout, columns: list[int]) -> dict[int, str]:
    """Each row that may be no turn, with the reason."""
    lines: Lines = {row: [value(layout.cell(row, at)) for at in columns] for row in layout.body}
    doubts = _by_label(layout, lines)
    rest = {row: line for row, line in lines.items() if row not in doubts}
    doubts |= _by_shape(layout, rest) | _by_arithmetic(layout, rest)
    rest = {row: line for row, line in lines.items() if row not in doubts}
    doubts |= dict.fromkeys(_foot(layout, rest), "stands apart")
    return dict(sorted(doubts.items()))


def _by_label(layout: Layout, lines: Lines) -> dict[int, str]:
    doubts = {row: "is above the heading" for row in lines if row < layout.heading_row}
    labelled = {row for row in lines if names_no_turn(layout.labels[row])}
    pupils = [lines[row] for row in {*lines} - {*doubts} - labelled]
    labelled |= {row for row in lines if _is_max_or_min(layout.labels[row], lines[row], pupils)}
    return doubts | dict.fromkeys(labelled, "is labelled as something other than a turn")


def _is_max_or_min(label: str, line: Line, pupils: list[Line]) -> bool:
    """Max and Min may be pupils, and 'Points' a row of turns, so the numbers must agree."""
    if HIGHEST.search(label) or (SCORE.fullmatch(label) and len(pupils) > 2):
        return all(number >= max(column) for number, column in beside_columns(line, pupils))
    if LOWEST.search(label):
        pairs = beside_columns(line, pupils)
        return all(number <= min(filter(None, column), default=0) for number, column in pairs)
    return False


def _by_arithmetic(layout: Layout, lines: Lines) -> dict[int, str]:
    figures = _figures_out_of_order(layout, lines) | find_figures(lines)
    # Where most rows are 'Pupil 1', 'Pupil 2' and so on, those are pupils whatever they scored.
    names = {row: unnumbered(label) for row, label in layout.labels.items()}
    uses = Counter(name for name in names.values() if "#" in name)
    doubted = [row for row in figures if 2 * uses[names[row]] <= len(names)]
    return {row: f"equals the {figures[row]} of other rows" for row in doubted}


def _figures_out_of_order(layout: Layout, lines: Lines) -> dict[int, str]:
    """The last rows, if they break the order of the names and also repeat a figure of the rest.

    Either alone is common among pupils: one joins late, and another ties the best score.
    """
    rows = with_numbers(lines)
    names = [unnumbered(layout.labels[row]) for row in rows]
    follows = [a == b if "#" in a else a <= b for a, b in pairwise(names)]
    in_order = [*follows, False].index(False) + 1
    if in_order < max(SMALLEST_CLASS, len(rows) - MOST_SUMMARIES):
        return {}
    pupils = [lines[row] for row in rows[:in_order]]
    figures = {row: figure_of(lines[row], pupils) for row in rows[in_order:] if any(lines[row])}
    return {row: figure for row, figure in figures.items() if figure}


def _by_shape(layout: Layout, lines: Lines) -> dict[int, str]:
    scored = with_numbers(lines)
    doubts = dict.fromkeys(_unlabelled(layout, scored), "lacks a label that the others have")
    for row in scored[:1] + scored[-1:]:
        others = [lines[at] for at in scored if at != row]
        if layout.labels[row] and _is_far(lines[row], others):
            doubts[row] = "is far from every other score"
    return doubts


def _unlabelled(layout: Layout, rows: list[int]) -> list[int]:
    """The rows that lack the name, or the first cell, that most have."""
    nameless = [row for row in rows if not layout.labels[row]]
    indented = [row for row in rows if not layout.cell(row, 0)]
    return [row for few in (nameless, indented) if 2 * len(few) < len(rows) for row in few]


def _foot(layout: Layout, lines: Lines) -> list[int]:
    """The few rows after the first empty or doubted one that have a label or repeat a figure."""
    scored = with_numbers(lines)
    unbroken = {*lines, *layout.left_out}
    after_breaks = [row for row in lines if scored and row > scored[0] and row - 1 not in unbroken]
    start = min(after_breaks, default=len(layout.grid))
    above = [lines[row] for row in scored if row < start]
    size = len(scored) - len(above)
    if size > MOST_SUMMARIES or size >= len(above):
        return []
    below = [row for row in lines if row >= start]
    return [row for row in below if layout.labels[row] or figure_of(lines[row], above)]


def _is_far(line: Line, others: list[Line]) -> bool:
    """Whether the line is unlike turns that stop at one number, which all bank much the same."""
    own = [number for number in line if number]
    banked = [number for other in others for number in other if number]
    if not own or len(banked) < 4:
        return False
    return 2 * max(own) < min(banked) or min(own) > 2 * max(banked)
