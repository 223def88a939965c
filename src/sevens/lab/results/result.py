"""What a match or a tournament comes to, and how that reads."""

from dataclasses import dataclass

from rich.cells import cell_len

from sevens.lab.entrants.handins.report import HandedIn, by_reason, files_summary
from sevens.lab.playing.batches import Rules
from sevens.lab.playing.scorecard import Forfeit, reason
from sevens.lab.results.loss import Loss
from sevens.text.numbers import percent
from sevens.text.words import counted

Interval = tuple[float, float]

MOST_MATCHES_LISTED = 10


@dataclass(frozen=True, kw_only=True)
class Result:
    """`wins`, `intervals` and `points` have an entry for each of `bots`, in the order given.

    A tournament's result has a Result in `matches` for each line-up, and in `files` what became
    of each file that was handed in.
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
    files: tuple[HandedIn, ...] = ()
    losses: tuple[Loss, ...] = ()

    def __str__(self) -> str:
        lines = notes(self)
        broken = sum(forfeit.fault == "broken" for forfeit in self.forfeits)
        grids = [_standings(self)]
        if 1 < len(self.matches) <= MOST_MATCHES_LISTED and not broken:
            grids.append(_each_match(self))
        tables = "\n\n".join(map(_aligned, grids))
        paragraphs = [lines[:broken], file_notes(self), [heading(self), tables, *lines[broken:]]]
        paragraphs += [[str(loss)] for loss in self.losses]
        return "\n\n".join("\n".join(paragraph) for paragraph in paragraphs if paragraph)


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a run. `result` holds the games that were finished."""

    def __init__(self, result: Result) -> None:
        super().__init__(f"Stopped after {counted(result.games, 'game')}.")
        self.result = result


def barred(result: Result) -> set[int]:
    """The bots that could not play at all."""
    return {forfeit.index for forfeit in result.forfeits if forfeit.barred}


def ranking(result: Result) -> list[int]:
    out = barred(result)
    return sorted(range(len(result.bots)), key=lambda bot: (bot in out, -result.wins[bot]))


def notes(result: Result) -> list[str]:
    """A line for each forfeit, those of broken files first, and for draws and an early stop."""
    lines = [
        f"{forfeit.bot} forfeited. {reason(forfeit)}" if result.exact else str(forfeit)
        for forfeit in result.forfeits
    ]
    if result.draws:
        lines.append(f"{counted(result.draws, 'game')} had no end in sight, and counted as drawn.")
    if not result.complete:
        lines.append("Stopped early: these are the results so far.")
    return lines


def file_notes(result: Result) -> list[str]:
    """Accounts for the handed-in files: each reason, and under it the files that it applies to."""
    if not (groups := by_reason(result.files)):
        return []
    lines = [files_summary(result.files)]
    for why, files in groups.items():
        lines.append(f"  {why}")
        lines += [f"      {file.path}" for file in files]
    return lines


def heading(result: Result) -> str:
    if result.exact:
        return f"{result.rules}: exact, each bot moving first half the time"
    spread = f" in {counted(len(result.matches), 'match', 'matches')}" if result.matches else ""
    return f"{result.rules}: {counted(result.games, 'game')}{spread}, seed {result.seed}"


def _standings(result: Result) -> list[list[str]]:
    order = ranking(result) if result.matches else range(len(result.bots))
    out = barred(result)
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
