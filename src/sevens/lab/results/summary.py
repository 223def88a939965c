"""A result for other programs: as JSON and as CSV."""

import csv
import io
from dataclasses import asdict
from itertools import combinations

from sevens.game.options import in_force
from sevens.lab.playing.scorecard import reason
from sevens.lab.results.result import Result
from sevens.text.cells import plain_cell

FORMAT_VERSION = 1


def as_json(result: Result) -> dict[str, object]:
    return {"version": FORMAT_VERSION, "rules": in_force(result.rules), **_figures(result)}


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
                    " ".join(map(reason, forfeits)),
                    part.seed,
                ]
            )
    return text.getvalue()


def _games_of(result: Result, index: int) -> int:
    groups = combinations(range(len(result.bots)), result.rules.seats)
    played = zip(groups, result.matches or [result], strict=True)
    return sum(match.games for group, match in played if index in group)


def _figures(result: Result) -> dict[str, object]:
    names = ("bots", "wins", "intervals", "points", "games", "draws", "seed", "exact", "complete")
    figures = {name: getattr(result, name) for name in names}
    figures["forfeits"] = [asdict(forfeit) for forfeit in result.forfeits]
    if result.files:
        figures["files"] = [asdict(file) for file in result.files]
    if result.losses:
        figures["losses"] = [loss.as_json() for loss in result.losses]
    if result.matches:
        figures["matches"] = [_figures(match) for match in result.matches]
    return figures
