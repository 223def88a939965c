"""What a match or a tournament comes to, and how that reads."""

from dataclasses import dataclass

from rich.cells import cell_len

from sevens.lab.blocks import Rules
from sevens.lab.tally import Forfeit, reason
from sevens.text.numbers import percent
from sevens.text.words import counted

Interval = tuple[float, float]

MOST_MATCHES_LISTED = 10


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
        listed = 1 < len(self.matches) <= MOST_MATCHES_LISTED and not broken(self)
        grids = [_standings(self), *([_each_match(self)] if listed else [])]
        lines, first = notes(self), len(broken(self))
        tables = "\n\n".join(map(_aligned, grids))
        return "\n".join([*lines[:first], *[""][:first], heading(self), tables, *lines[first:]])


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a run. `result` holds the games that were finished."""

    def __init__(self, result: Result) -> None:
        super().__init__(f"Stopped after {counted(result.games, 'game')}.")
        self.result = result


def broken(result: Result) -> set[int]:
    """The bots whose files could not play."""
    return {forfeit.index for forfeit in result.forfeits if forfeit.fault == "broken"}


def ranking(result: Result) -> list[int]:
    out = broken(result)
    return sorted(range(len(result.bots)), key=lambda bot: (bot in out, -result.wins[bot]))


def notes(result: Result) -> list[str]:
    """Broken files come first."""
    lines = [
        f"{forfeit.bot} forfeited. {reason(forfeit)}" if result.exact else str(forfeit)
        for forfeit in result.forfeits
    ]
    if result.draws:
        lines.append(f"{counted(result.draws, 'game')} had no end in sight, and counted as drawn.")
    if not result.complete:
        lines.append("Stopped early: these are the results so far.")
    return lines


def heading(result: Result) -> str:
    if result.exact:
        return f"{result.rules}: exact, each bot moving first half the time"
    spread = f" in {counted(len(result.matches), 'match', 'matches')}" if result.matches else ""
    return f"{result.rules}: {counted(result.games, 'game')}{spread}, seed {result.seed}"


def _standings(result: Result) -> list[list[str]]:
    order = ranking(result) if result.matches else range(len(result.bots))
    out = broken(result)
    columns = [
        ["Bot", *(result.bots[bot] for bot in order)],
        ["Wins", *(_share(result, bot) for bot in order)],
    ]
    if not result.exact:
        spans = (" to ".join(percent(end, 2) for end in result.intervals[bot]) for bot in order)
        columns.append(["95% interval", *spans])
    if result.points:
        points = ("-" if bot in out else f"{result.points[bot]:.2f}" for bot in order)
        columns.append(["Mean points", *points])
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
