"""Whole turns under "stop at N": how their scores are spread, and the mean for each N."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import isclose
from typing import NamedTuple

from sevens.classroom.figures import ChartPoint, Number, WorkingStep, equals, equals_chance
from sevens.classroom.sheets import Figure, NumberSheet, chance_cell, sheet
from sevens.classroom.wording import safe_roll_aside
from sevens.dice.rules import Rules
from sevens.dice.solver import odds
from sevens.dice.solver.endings import endings, holding_at
from sevens.dice.solver.steps import steps as roll_steps
from sevens.game.checks import require_whole
from sevens.text.numbers import decimal
from sevens.text.words import listed

HIGHEST_STOP = 100
MOST_GROUPS = 14
# Free or forced rolls leave no highest score, so the long thin tail shares the last group.
_RARE = 1e-5


class ChartBar(NamedTuple):
    label: str
    share: float


class StopAtView(NamedTuple):
    bars: tuple[ChartBar, ...]
    means: tuple[ChartPoint, ...]
    picked: ChartPoint
    best: ChartPoint | None
    headline: str
    meaning: str
    steps: tuple[WorkingStep, ...]
    spread_sheet: NumberSheet
    means_sheet: NumberSheet


@dataclass(frozen=True)
class Groups:
    """Turn scores in groups of one width. Zero is a group by itself, and the last has no top."""

    width: int
    count: int

    @classmethod
    def covering(cls, highest: int) -> "Groups":
        width = next(each for each in (5, 10, 20, 50, 100) if highest // each < MOST_GROUPS)
        return cls(width, highest // width + 1)

    @property
    def labels(self) -> list[str]:
        lows = [max(1, group * self.width) for group in range(self.count)]
        closed = [f"{low}–{(group + 1) * self.width - 1}" for group, low in enumerate(lows[:-1])]
        return ["0", *closed, f"{lows[-1]}+"]

    def shares(self, weights: Mapping[int, Number]) -> list[float]:
        sums = [0.0] * (self.count + 1)
        for score, weight in weights.items():
            sums[score and min(score // self.width + 1, self.count)] += float(weight)
        total = sum(sums)
        return [each / total for each in sums]

    def bars(self, weights: Mapping[int, Number]) -> tuple[ChartBar, ...]:
        return tuple(map(ChartBar, self.labels, self.shares(weights))) if weights else ()


@lru_cache(maxsize=8)
def turn_odds(rules: Rules, stop_at: int) -> odds.TurnOdds:
    return odds.hold_at(rules, require_whole("The score to stop at", stop_at, 1, HIGHEST_STOP))


def highest_likely(turn: odds.TurnOdds) -> int:
    return max(score for score, chance in turn.distribution.items() if chance > _RARE)


def _shows_in_a_float(_score: int, rolling: float) -> bool:
    return rolling > 1e-17


@lru_cache(maxsize=4)
def mean_by_stop(rules: Rules) -> dict[int, float]:
    return {
        stop_at: sum(
            end.score * (end.stopped + (0 if rules.bust else end.failed))
            for end in endings(roll_steps(rules), holding_at(stop_at), _shows_in_a_float)
        )
        for stop_at in range(1, HIGHEST_STOP + 1)
    }


def best_stops(rules: Rules) -> list[int]:
    """The stopping scores with the highest mean. There are none where a turn cannot be lost."""
    means = mean_by_stop(rules)
    top = max(means.values())
    return [n for n, mean in means.items() if isclose(mean, top) and rules.bust]


def stopping(rules: Rules, stop_at: int) -> StopAtView:
    turn = turn_odds(rules, stop_at)
    means = mean_by_stop(rules)
    top = max(means.values())
    best = best_stops(rules)
    if best:
        highest = f"{decimal(top)}, stopping at {listed(best, 'or')}"
    else:
        highest = f"Never stop: {decimal(odds.mean_full_turn(rules))}"
    when_banked = turn.mean / turn.banks
    steps = (
        WorkingStep("Turns that bank points", equals_chance(turn.banks).removeprefix("= ")),
        WorkingStep(
            "Chance × mean when it banks",
            f"{decimal(turn.banks, 4)} × {decimal(when_banked, 3)} {equals(turn.mean)}",
        ),
        WorkingStep("The highest mean", highest),
    )
    return StopAtView(
        bars=Groups.covering(highest_likely(turn)).bars(turn.distribution),
        means=tuple(ChartPoint(n, mean) for n, mean in means.items()),
        picked=ChartPoint(stop_at, float(turn.mean)),
        best=ChartPoint(best[0], top) if best else None,
        headline=decimal(turn.mean),
        meaning=f"points a turn, on average{safe_roll_aside(rules)}",
        steps=steps,
        spread_sheet=sheet(
            f"Turn scores, stopping at {stop_at}",
            ("Turn score", "Chance"),
            ((score, chance_cell(chance)) for score, chance in turn.distribution.items()),
        ),
        means_sheet=sheet(
            "Mean turn for each N",
            ("Stop at", "Mean turn score"),
            ((n, Figure(decimal(mean, 3), mean)) for n, mean in means.items()),
        ),
    )
