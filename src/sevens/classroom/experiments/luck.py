"""How often luck alone puts the mean of some turns as far from the exact mean as it came out."""

from collections.abc import Iterable
from math import ceil, cos, floor, pi, sin, sqrt

from sevens.dice.solver.odds import TurnOdds
from sevens.text.numbers import percent

BEYOND_LUCK = 1 / 1_000
_NEGLIGIBLE = 1e-12
_RAREST_NAMED = 1_000_000

CHECK_THE_SCORES = (
    "The class's mean is beyond luck. Check the scores: that the right cells were read, that lost "
    "turns count as 0, and that the class played these rules and stopped at {stop_at}."
)


def standard_deviation(turn: TurnOdds) -> float:
    mean = float(turn.mean)
    return sqrt(sum(float(p) * (score - mean) ** 2 for score, p in turn.distribution.items()))


def chance_this_far(turn: TurnOdds, turns: int, total: int) -> float:
    """The chance of a total at least this far from the expected one, on either side.

    The normal curve is far out for a few turns, since a score is either 0 or large. So this
    inverts the total's characteristic function, which is right to about nine decimal places.
    """
    chances = [(score, float(p)) for score, p in turn.distribution.items() if p > _NEGLIGIBLE]
    deviation = standard_deviation(turn)
    expected = turn.mean * turns
    gap = abs(total - expected)
    reach = 12 * deviation * sqrt(turns) + 2 * max(chances)[0]
    # The totals that are nearer.
    low = floor(expected - gap) + 1
    high = ceil(expected + gap) - 1
    if low > high or gap > reach:
        return float(low > high)
    period = 2 * ceil(reach) + 1
    width = high - low + 1
    middle = (low + high) / 2
    step = 2 * pi / period
    faint = _NEGLIGIBLE ** (1 / turns)
    nearer = float(width)
    wave = 1
    while wave <= period // 2:
        angle = wave * step
        one_turn = sum(p * _turned(angle * score) for score, p in chances)
        window = sin(angle * width / 2) / sin(angle / 2)
        nearer += 2 * window * (one_turn**turns * _turned(-angle * middle)).real
        # Its size changes no faster than the deviation, so waves too faint to count are skipped.
        wave += max(1, int((faint - abs(one_turn)) / (deviation * step)))
    return min(1.0, max(0.0, 1 - nearer / period))


def _turned(angle: float) -> complex:
    return complex(cos(angle), sin(angle))


def how_often(chance: float) -> str:
    """A chance in words, such as '38% of runs' or 'about 1 run in 140'."""
    if chance >= 0.1:
        return f"{percent(chance, 0)} of runs"
    if chance < 1 / _RAREST_NAMED:
        return "under 1 run in a million"
    return f"about 1 run in {float(f'{1 / chance:.2g}'):,.0f}"


def impossible_scores(turn: TurnOdds, scores: Iterable[int]) -> list[int]:
    return [score for score in scores if score not in turn.distribution]
