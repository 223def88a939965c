"""A map of best play: the turn score at which to stop, over both players' banked scores."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from sevens.classroom.figures import WorkingStep, percent
from sevens.classroom.sheets import NumberSheet, sheet
from sevens.dice.rules import Rules
from sevens.dice.solver.chances import first_stop, is_exact, judge
from sevens.dice.state import position

SCORES_A_SIDE = 50
MOST_BANDS = 6
ROWS_IN_THE_TABLE = 10
# A cell costs about as much as its player needs points.
_POINTS_A_STEP = 20_000


class MapStops(NamedTuple):
    """The map's stopping scores, as far as they have been worked out.

    `stops[i][j]` is the first stop for the mover's i-th score against the opponent's j-th.
    """

    stops: list[list[int]]
    progress: float


class MapPatch(NamedTuple):
    """A strip of the map in one band. No band means rolling on for the win."""

    me: tuple[int, int]
    opponent: tuple[int, int]
    band: int | None


class BestPlayMap(NamedTuple):
    patches: tuple[MapPatch, ...]
    bands: tuple[str, ...]
    sheet: NumberSheet


class MapSpot(NamedTuple):
    headline: str
    meaning: str
    steps: tuple[WorkingStep, ...]


def _scores(rules: Rules) -> range:
    return range(0, rules.target, max(1, rules.target // SCORES_A_SIDE))


def map_step(rules: Rules, so_far: list[list[int]]) -> MapStops:
    scores = _scores(rules)
    stops = list(so_far)
    cost = 0
    while len(stops) < len(scores) and cost < _POINTS_A_STEP:
        me = scores[len(stops)]
        stops.append([first_stop(rules, me, opponent) for opponent in scores])
        cost += (rules.target - me) * len(scores)
    return MapStops(stops, len(stops) / len(scores))


def policy_map(rules: Rules, stops: Sequence[Sequence[int]]) -> BestPlayMap:
    scores = _scores(rules)
    rows = dict(zip(scores, stops, strict=False))
    early = sorted(stop for me, row in rows.items() for stop in row if me + stop < rules.target)
    edges = _band_edges(early)

    def band(me: int, stop: int) -> int | None:
        return sum(stop >= edge for edge in edges) if me + stop < rules.target else None

    patches = []
    for me, row in rows.items():
        low = 0
        for colour, cells in groupby([band(me, stop) for stop in row]):
            high = low + len(list(cells)) * scores.step
            patches.append(MapPatch((me, me + scores.step), (low, high), colour))
            low = high
    bands = _band_names(early[0], edges, early[-1]) if early else ()
    whole = _sheet(rules, rows, every=1)
    brief = _sheet(rules, rows, every=max(1, len(scores) // ROWS_IN_THE_TABLE))
    return BestPlayMap(tuple(patches), bands, brief._replace(csv=whole.csv))


def _band_edges(stops: list[int]) -> list[int]:
    """Round numbers that split the bulk of the sorted stops into a few bands."""
    if not stops:
        return []
    low = stops[len(stops) // 50]
    high = stops[-1 - len(stops) // 50]
    width = next((w for w in (2, 5, 10, 20, 50) if high // w - low // w < MOST_BANDS), 200)
    return list(range((low // width + 1) * width, high + 1, width))


def _band_names(lowest: int, edges: list[int], highest: int) -> tuple[str, ...]:
    spans = zip([lowest, *edges], [*(edge - 1 for edge in edges), highest], strict=True)
    return tuple(f"{low}–{high}" if low < high else f"{low}" for low, high in spans)


def _sheet(rules: Rules, rows: dict[int, Sequence[int]], every: int) -> NumberSheet:
    return sheet(
        "Turn score at which best play stops" + ("" if is_exact(rules) else " (estimated)"),
        ("Your score", *(f"Against {opponent}" for opponent in _scores(rules)[::every])),
        ((me, *row[::every]) for me, row in list(rows.items())[::every]),
    )


def spot(rules: Rules, me: int, opponent: int) -> MapSpot:
    stop = first_stop(rules, me, opponent)
    wins = me + stop >= rules.target

    def chances(turn: int) -> WorkingStep:
        advice = judge(position(rules, me, opponent, turn=turn))
        roll = percent(advice.roll, 2)
        bank = percent(advice.stop or 0, 2)
        return WorkingStep(f"Chance of winning, holding {turn}", f"Roll {roll}, stop {bank}")

    start = judge(position(rules, me, opponent)).roll
    steps = [WorkingStep("Chance of winning as the turn starts", percent(start))]
    steps += [chances(turn) for turn in (stop - 1, stop) if turn and me + turn < rules.target]
    if not is_exact(rules):
        steps.append(WorkingStep("These are estimates", "Targets of 100 and 200 are exact"))
    meaning = "roll on for the win" if wins else f"at {me} against {opponent}"
    return MapSpot(f"Stop at {stop}", meaning, tuple(steps))
