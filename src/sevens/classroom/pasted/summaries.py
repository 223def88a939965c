"""Spots a row of totals or means by its arithmetic, in whatever language it is labelled."""

from sevens.classroom.pasted.cells import has_letters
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
            found = {
                _summary(column, fewest) for column in zip(*cells[start : count + 1], strict=True)
            }
            found.discard("zeros")
            if found == {"total"} or (found == {"mean"} and is_labelled and at_foot):
                named = f"Row {row + 1}, {layout.shown(row)},"
                text = f"{named} equals the {found.pop()} of the rows above. Is it a turn?"
                raise DoubtError(LabDoubt("summary", text, (row, columns[0])))
        if count and body[count - 1] < row - 1:
            block = count


def _summary(column: tuple[str, ...], fewest: int) -> str | None:
    """What the last cell is to the others."""
    above = [number for number in map(whole, column[:-1]) if number is not None]
    try:
        value = float(column[-1].replace(",", ".") or 0)
    except ValueError:
        return None
    total = sum(above)
    if not value and not total:
        return "zeros"
    if len(above) < 2:
        return None
    if value == total and len(above) - above.count(0) >= fewest:
        return "total"
    return "mean" if abs(value - total / len(above)) <= 0.5 and value not in above else None
