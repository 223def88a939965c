"""Spots a row of totals, means or bests by its arithmetic, in whatever language it is labelled."""

from sevens.classroom.pasted.cells import Grid, has_letters
from sevens.classroom.pasted.layout import Layout, whole
from sevens.classroom.pasted.preview import DoubtError, LabDoubt, cell_at

_FOOT = 4  # the last rows of a table, where any summary may be
_LONGEST_BLOCK = 60  # above the foot, a subtotal is looked for only under this many rows or fewer


def ask_about_summaries(layout: Layout, columns: list[int], settled: set[int]) -> None:
    body, block = layout.body, 0
    cells = [[cell_at(layout.grid, row, at) for at in columns] for row in body]
    for count, row in enumerate(body):
        is_labelled = any(map(has_letters, layout.grid[row]))
        at_foot = count >= len(body) - _FOOT
        starts = [block] * (is_labelled and count - block <= _LONGEST_BLOCK) + [0] * at_foot
        # Small sums come up by chance, so a row with less to mark it out needs a longer one.
        fewest = 3 - is_labelled - (is_labelled and row == body[-1])
        for start in starts if row not in settled else ():
            found = _summary(cells[start:count], cells[count], fewest)
            if found == "total" or (found and is_labelled and at_foot):
                named = f"Row {row + 1}, {layout.shown(row)},"
                text = f"{named} equals the {found} of the rows above. Is it a turn?"
                raise DoubtError(LabDoubt("summary", text, (row, columns[0])))
        if count and body[count - 1] < row - 1:
            block = count


def _summary(rows: Grid, last: list[str], fewest: int) -> str | None:
    """What the last row is to the others, in every column that has any points."""
    try:
        values = [float(cell.replace(",", ".") or 0) for cell in last]
    except ValueError:
        return None
    columns = [[n for row in rows if (n := whole(row[at])) is not None] for at in range(len(last))]
    pairs = [
        (value, above) for value, above in zip(values, columns, strict=True) if value or any(above)
    ]
    if not pairs or not all(above[1:] for _, above in pairs):
        return None
    scored = max(sum(map(bool, above)) for _, above in pairs)
    if scored >= fewest and all(value == sum(above) for value, above in pairs):
        return "total"
    # One pupil may well match a column's mean or its best, but hardly several columns'.
    is_wide = len(pairs) > 2
    if all(
        abs(value - sum(above) / len(above)) <= 0.5 and (is_wide or value not in above)
        for value, above in pairs
    ):
        return "mean"
    return "highest" if is_wide and all(value == max(above) for value, above in pairs) else None
