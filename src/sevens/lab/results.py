"""What a match or a tournament comes to, and how that reads."""

from dataclasses import dataclass

from rich.cells import cell_len

from sevens.lab.blocks import Rules
from sevens.lab.tally import Forfeit
from sevens.text.numbers import percent
from sevens.text.words import counted

Interval = tuple[float, float]


@dataclass(frozen=True, kw_only=True)
class Result:
    """`wins`, `intervals` and `points` have an entry for each of `bots`, in the order given.

    A tournament's result has a Result in `matches` for each line-up.
    """

    rules: Rules
    bots: tuple[str, ...]
    wins: tuple[float, ...]
    intervals: tuple[Interval, ...]
    points: tuple[float, ...] | None
    games: int
    draws: int
    forfeits: tuple[Forfeit, ...]
    seed: int | None
    exact: bool
    complete: bool
    matches: tuple["Result", ...] = ()

    def __str__(self) -> str:
        grids = [_standings(self), *([_each_match(self)] if self.matches[1:] else [])]
        return "\n".join([_heading(self), "\n\n".join(map(_aligned, grids)), *notes(self)])


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a run. `result` holds the games that were finished."""

    def __init__(self, result: Result) -> None:
        super().__init__(f"Stopped after {counted(result.games, 'game')}.")
        self.result = result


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


def _heading(result: Result) -> str:
    if result.exact:
        return f"{result.rules}: exact, each bot moving first half the time"
    spread = f" in {counted(len(result.matches), 'match', 'matches')}" if result.matches else ""
    return f"{result.rules}: {counted(result.games, 'game')}{spread}, seed {result.seed}"


def _standings(result: Result) -> list[list[str]]:
    order = list(range(len(result.bots)))
    if result.matches:
        order.sort(key=lambda bot: -result.wins[bot])
    columns = [
        ["Bot", *(result.bots[bot] for bot in order)],
        ["Wins", *(_share(result, bot) for bot in order)],
    ]
    if not result.exact:
        spans = (" to ".join(percent(end, 2) for end in result.intervals[bot]) for bot in order)
        columns.append(["95% interval", *spans])
    if result.points:
        columns.append(["Mean points", *(f"{result.points[bot]:.2f}" for bot in order)])
    return columns


def _each_match(result: Result) -> list[list[str]]:
    wins = ([_share(match, bot) for bot in range(len(match.bots))] for match in result.matches)
    names = (" v ".join(match.bots) for match in result.matches)
    return [["Match", *names], ["Wins", *map(" / ".join, wins)]]


def _share(result: Result, bot: int) -> str:
    if not (result.games or result.complete or any(result.wins)):
        return "-"
    return percent(result.wins[bot], 4 if result.exact else 2)


def _aligned(columns: list[list[str]]) -> str:
    """The first column is names, to the left, and the rest are figures, to the right."""
    padded: list[list[str]] = []
    for column in columns:
        width = max(map(cell_len, column))
        gaps = ((cell, " " * (width - cell_len(cell))) for cell in column)
        padded.append([gap + cell if padded else cell + gap for cell, gap in gaps])
    return "\n".join(map("  ".join, zip(*padded, strict=True)))
