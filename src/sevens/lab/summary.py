"""A result as a table for people, as JSON and as CSV."""

import csv
import io
from dataclasses import asdict
from itertools import combinations
from typing import NamedTuple

from rich.cells import cell_len

from sevens.lab.results import Result
from sevens.text.cells import plain_cell
from sevens.text.words import counted

FORMAT_VERSION = 1


class Grid(NamedTuple):
    """The first column is names, and the rest are figures."""

    columns: list[str]
    rows: list[list[str]]


def heading(result: Result) -> str:
    if result.exact:
        return f"{result.rules}: exact, each bot moving first half the time"
    spread = f" in {counted(len(result.matches), 'match', 'matches')}" if result.matches else ""
    return f"{result.rules}: {counted(result.games, 'game')}{spread}, seed {result.seed}"


def grids(result: Result) -> list[Grid]:
    head_to_head = len(result.matches) > 1
    return [_standings(result), *([_each_match(result)] if head_to_head else [])]


def notes(result: Result) -> list[str]:
    lines = [
        f"{forfeit.bot} forfeited. It {forfeit.cause}" if result.exact else str(forfeit)
        for forfeit in result.forfeits
    ]
    if result.draws:
        lines.append(f"{counted(result.draws, 'game')} had no end in sight, and counted as drawn.")
    if not result.complete:
        lines.append("Stopped early: these are the results so far.")
    return lines


def as_text(result: Result) -> str:
    tables = "\n\n".join(map(_aligned, grids(result)))
    return "\n".join([heading(result), tables, *notes(result)])


def as_json(result: Result) -> dict[str, object]:
    return {"version": FORMAT_VERSION, "rules": asdict(result.rules), **_figures(result)}


def as_csv(result: Result) -> str:
    """A row for each bot, and in a tournament one more for each bot in each match."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(
        ["match", "bot", "wins", "low", "high", "points", "games", "forfeits", "cause", "seed"]
    )
    for label, part in [("all", result), *enumerate(result.matches, start=1)]:
        for index, name in enumerate(part.bots):
            forfeits = [forfeit for forfeit in part.forfeits if forfeit.index == index]
            writer.writerow(
                [
                    *(label, plain_cell(name), part.wins[index], *part.intervals[index]),
                    part.points[index] if part.points else "",
                    _games_of(part, index),
                    sum(forfeit.games for forfeit in forfeits),
                    " ".join(f"It {forfeit.cause}" for forfeit in forfeits),
                    part.seed,
                ]
            )
    return text.getvalue()


def _games_of(result: Result, index: int) -> int:
    tables = combinations(range(len(result.bots)), result.rules.seats)
    played = zip(tables, result.matches or [result], strict=True)
    return sum(match.games for table, match in played if index in table)


def _figures(result: Result) -> dict[str, object]:
    names = ("bots", "wins", "intervals", "points", "games", "draws", "seed", "exact", "complete")
    figures = {name: getattr(result, name) for name in names}
    figures["forfeits"] = [asdict(forfeit) for forfeit in result.forfeits]
    if result.matches:
        figures["matches"] = [_figures(match) for match in result.matches]
    return figures


def _standings(result: Result) -> Grid:
    order = list(range(len(result.bots)))
    if result.matches:
        order.sort(key=lambda bot: -result.wins[bot])
    columns = {
        "Bot": [result.bots[bot] for bot in order],
        "Wins": [_percent(result, result.wins[bot]) for bot in order],
    }
    if not result.exact:
        intervals = (result.intervals[bot] for bot in order)
        columns["95% interval"] = [f"{low:.2%} to {high:.2%}" for low, high in intervals]
    if result.points:
        columns["Mean points"] = [f"{result.points[bot]:.2f}" for bot in order]
    return Grid(list(columns), [list(row) for row in zip(*columns.values(), strict=True)])


def _each_match(result: Result) -> Grid:
    rows = [
        [" v ".join(match.bots), " / ".join(_percent(match, share) for share in match.wins)]
        for match in result.matches
    ]
    return Grid(["Match", "Wins"], rows)


def _percent(result: Result, share: float) -> str:
    if not (result.games or result.complete or any(result.wins)):
        return "-"
    return f"{share:.4%}" if result.exact else f"{share:.2%}"


def _aligned(grid: Grid) -> str:
    rows = [grid.columns, *grid.rows]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def line(row: list[str]) -> str:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        figures = (gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))
        return "  ".join([row[0] + gaps[0], *figures])

    return "\n".join(map(line, rows))
