"""Experiment against theory: turns played by the engine, or by the class, beside the exact odds."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from sevens.classroom.experiments import luck
from sevens.classroom.experiments.luck import standard_deviation
from sevens.classroom.experiments.seeds import generator
from sevens.classroom.experiments.turns import play_turns
from sevens.classroom.figures import ChartPoint, WorkingStep
from sevens.classroom.sheets import Cell, Figure, NumberSheet, chance_cell, sheet
from sevens.classroom.theory.stopping import (
    HIGHEST_STOP,
    ChartBar,
    Groups,
    highest_likely,
    turn_odds,
)
from sevens.classroom.wording import safe_roll_aside
from sevens.dice.rules import Rules
from sevens.dice.solver.odds import TurnOdds
from sevens.game.checks import require_whole
from sevens.game.intervals import Z_95
from sevens.text.numbers import decimal
from sevens.text.words import counted

MOST_TURNS = 100_000
_FEWEST_SHOWN = 10
_STEPS = ((10, 1), (100, 10), (1_000, 100), (10_000, 1_000), (MOST_TURNS, 5_000))


@dataclass(frozen=True)
class TurnCounts:
    """A run so far: how often each score came, and the mean after each step."""

    counts: list[tuple[int, int]] = field(default_factory=list)
    means: list[tuple[int, float]] = field(default_factory=list)
    progress: float = 0.0

    @property
    def turns(self) -> int:
        return sum(count for _, count in self.counts)


class LikelyRange(NamedTuple):
    x: int
    low: float
    high: float


class TurnComparison(NamedTuple):
    exact: tuple[ChartBar, ...]
    simulated: tuple[ChartBar, ...]
    pasted: tuple[ChartBar, ...]
    exact_mean: float
    likely_means: tuple[LikelyRange, ...]
    simulated_means: tuple[ChartPoint, ...]
    pasted_means: tuple[ChartPoint, ...]
    steps: tuple[WorkingStep, ...]
    warning: str
    spread_sheet: NumberSheet
    means_sheet: NumberSheet


def run_step(rules: Rules, stop_at: int, seed: str, turns: int, so_far: TurnCounts) -> TurnCounts:
    """Plays a few more turns. A longer run with the same seed begins with the shorter one."""
    require_whole("The number of turns", turns, so_far.turns + 1, MOST_TURNS)
    require_whole("The score to stop at", stop_at, 1, HIGHEST_STOP)
    done = so_far.turns
    rng = generator(seed, done)
    counts = Counter(dict(so_far.counts))
    reached = min(turns, done + _step_from(done))
    counts.update(play_turns(rules, stop_at, reached - done, rng))
    means = [*so_far.means, (reached, _mean(counts))]
    return TurnCounts(sorted(counts.items()), means, reached / turns)


def _step_from(done: int) -> int:
    """How many turns the next step plays: one at first, so that early swings can be watched."""
    return next(step for below, step in _STEPS if done < below)


def likely_mean(turn: TurnOdds, turns: int) -> LikelyRange:
    """Where the mean of this many turns falls 19 times in 20, by the normal approximation."""
    return _likely(float(turn.mean), standard_deviation(turn), turns)


def _likely(mean: float, deviation: float, turns: int) -> LikelyRange:
    reach = Z_95 * deviation / sqrt(turns)
    return LikelyRange(turns, max(0.0, mean - reach), mean + reach)


def compare(
    rules: Rules, stop_at: int, run: TurnCounts, pasted: Sequence[int], in_order: bool = True
) -> TurnComparison:
    """Sets the simulated and the pasted scores beside the exact odds.

    Scores that are not in the order played have a mean, but no running mean.
    """
    turn = turn_odds(rules, stop_at)
    simulated = dict(run.counts)
    theirs = Counter(pasted)
    samples = {name: seen for name, seen in (("Simulated", simulated), ("Class", theirs)) if seen}
    groups = Groups.covering(max([highest_likely(turn), *theirs]))
    planned = round(run.turns / run.progress) if run.progress else 0
    mean = float(turn.mean)
    deviation = standard_deviation(turn)
    marks = _marks(max(_FEWEST_SHOWN, planned, len(pasted)))
    likely = tuple(_likely(mean, deviation, turns) for turns in marks)
    running = {n: total / n for n, total in enumerate(accumulate(pasted), 1)}
    is_sorted = len(pasted) >= _FEWEST_SHOWN and sorted(pasted) in ([*pasted], [*pasted][::-1])
    shown = _marks(len(pasted))[0 if in_order and not is_sorted else -1 :]
    chances = {name: _chance(turn, seen) for name, seen in samples.items()}
    is_beyond_luck = chances.get("Class", 1) < luck.BEYOND_LUCK
    traces = {
        "Simulated": dict(run.means),
        "Class": {n: running[n] for n in shown},
    }
    shares = [groups.shares(turn.distribution), *map(groups.shares, samples.values())]
    return TurnComparison(
        exact=groups.bars(turn.distribution),
        simulated=groups.bars(simulated),
        pasted=groups.bars(theirs),
        exact_mean=mean,
        likely_means=likely,
        simulated_means=tuple(ChartPoint(*point) for point in traces["Simulated"].items()),
        pasted_means=tuple(ChartPoint(*point) for point in traces["Class"].items()),
        steps=(
            WorkingStep(f"Exact mean{safe_roll_aside(rules)}", decimal(mean)),
            *(_verdict(name, seen, chances[name]) for name, seen in samples.items()),
            *_impossible(theirs, turn, stop_at),
        ),
        warning=luck.CHECK_THE_SCORES.format(stop_at=stop_at) if is_beyond_luck else "",
        spread_sheet=sheet(
            "Spread of turn scores",
            ("Turn score", "Exact", *samples),
            (
                (label.replace("–", " to "), *map(chance_cell, row))
                for label, *row in zip(groups.labels, *shares, strict=True)
            ),
        ),
        means_sheet=_means_sheet(mean, deviation, marks, {name: traces[name] for name in samples}),
    )


def _marks(turns: int) -> list[int]:
    """Numbers of turns that are spread evenly enough along a logarithmic axis."""
    marks = [0]
    while marks[-1] < turns:
        marks.append(min(turns, marks[-1] + _step_from(marks[-1])))
    return marks[1:]


def _mean(counts: Mapping[int, int]) -> float:
    return sum(score * count for score, count in counts.items()) / sum(counts.values())


def _chance(turn: TurnOdds, counts: Mapping[int, int]) -> float:
    total = sum(score * count for score, count in counts.items())
    return luck.chance_this_far(turn, sum(counts.values()), total)


def _verdict(name: str, counts: Mapping[int, int], chance: float) -> WorkingStep:
    turns = sum(counts.values())
    mean = _mean(counts)
    total = sum(score * count for score, count in counts.items())
    return WorkingStep(
        f"{name}: {counted(turns, 'turn')}. Luck goes this far out in {luck.how_often(chance)}",
        f"{total:,} ÷ {turns:,} {'=' if total * 100 % turns == 0 else '≈'} {decimal(mean)}",
    )


def _impossible(pasted: Counter[int], turn: TurnOdds, stop_at: int) -> tuple[WorkingStep, ...]:
    strays = len(luck.impossible_scores(turn, pasted.elements()))
    if not strays:
        return ()
    return (WorkingStep(f"Not what stopping at {stop_at} gives", counted(strays, "class score")),)


def _means_sheet(
    mean: float, deviation: float, marks: list[int], traces: Mapping[str, Mapping[int, float]]
) -> NumberSheet:
    def cell(value: float | None) -> Cell:
        return "" if value is None else Figure(decimal(value), value)

    rows = []
    for turns in sorted({*marks, *(max(trace) for trace in traces.values())}):
        likely = _likely(mean, deviation, turns)
        values = (*(trace.get(turns) for trace in traces.values()), mean, likely.low, likely.high)
        rows.append((turns, *map(cell, values)))
    return sheet("Mean so far", ("Turns", *traces, "Exact", "Likely from", "Likely to"), rows)
