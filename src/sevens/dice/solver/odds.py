"""The exact odds of a roll and of a turn, in the roller's own points and with no target."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from sevens.dice.rules import MAX_TARGET, Rules
from sevens.dice.solver.endings import NEGLIGIBLE, endings, holding_at
from sevens.dice.solver.steps import exact_steps
from sevens.dice.state import MAX_TURN_SCORE
from sevens.game.checks import require_whole
from sevens.game.options import require_rules

MAX_HOLD = MAX_TARGET
MAX_ROLLS = 1000


@dataclass(frozen=True)
class TurnOdds:
    """How a turn ends: the chance that it banks points, their mean, and each score's chance.

    `reaches` is the chance of getting far enough to stop, which under bust equals `banks`.
    Free or forced rolls leave no highest score, so there the last stands for all above it too.
    """

    banks: Fraction
    mean: Fraction
    distribution: dict[int, Fraction]
    reaches: Fraction


def fail_chance(rules: Rules) -> Fraction:
    """The chance that a roll ends the turn."""
    return exact_steps(rules).fail


def mean_roll(rules: Rules) -> Fraction:
    return exact_steps(rules).mean


def mean_scoring_roll(rules: Rules) -> Fraction:
    return mean_roll(rules) / (1 - fail_chance(rules))


def mean_scoring_rolls(rules: Rules) -> Fraction:
    """How many rolls score in a turn that is never stopped."""
    fail = fail_chance(rules)
    # Each failing roll is forgiven when the roll before it made it safe.
    return (1 - fail) / (fail * (1 - _safe_chance(rules)))


def mean_full_turn(rules: Rules) -> Fraction:
    """The turn score that a turn runs up if it is never stopped."""
    return mean_scoring_rolls(rules) * mean_scoring_roll(rules)


def survival(rules: Rules, rolls: int) -> Fraction:
    """The chance that the turn is still going after this many rolls."""
    require_whole("The number of rolls", rolls, 0, MAX_ROLLS)
    fail = fail_chance(rules)
    earns_safety = _safe_chance(rules)
    alive = Fraction(1)
    safe = Fraction(0)
    for _ in range(rolls):
        failed = (alive - safe) * fail
        safe = alive * earns_safety
        alive -= failed
    return alive


def worth_of_rolling(rules: Rules, turn_score: int, banked: int = 0) -> Fraction:
    """What one more roll adds on average, with any free or forced rolls that it brings.

    `banked` matters only where a roll can wipe it.
    """
    require_whole("The turn score", turn_score, 0, MAX_TURN_SCORE)
    require_whole("The banked score", banked, 0, MAX_TARGET)
    gain, risk = gain_and_risk(rules)
    return gain - risk * turn_score - exact_steps(rules).wipe * banked


def break_even(rules: Rules) -> Fraction | None:
    """The turn score at which one more roll is worth nothing. None if it always gains."""
    gain, risk = gain_and_risk(rules)
    return gain / risk if risk else None


def hold_at(rules: Rules, n: int) -> TurnOdds:
    """A turn that stops with a turn score of `n` or more, once it has taken any safe roll."""
    rules = require_rules(rules, Rules)
    n = require_whole("The turn score to hold at", n, 1, MAX_HOLD)
    dice = exact_steps(rules)
    gain, risk = gain_and_risk(rules)
    # Free or forced rolls can go on without limit, but what the rest of them come to is known.
    # A safe roll that fails is already counted, as a stop.
    rest_stops = 1 - dice.fail if dice.safe else dice.survives_forced
    rest_keeps = 1 - dice.fail if dice.safe else 1 - risk
    scores: defaultdict[int, Fraction] = defaultdict(Fraction)
    mean = reaches = Fraction()
    for end in endings(dice, holding_at(n), lambda score, left: score < n or left >= NEGLIGIBLE):
        scores[end.score] += end.stopped + (0 if rules.bust else end.failed)
        mean += end.score * scores[end.score] + end.dropped * (end.score * rest_keeps + gain)
        reaches += end.stopped + end.dropped * rest_stops
    if rules.bust:
        scores[0] = 1 - reaches
    distribution = {score: chance for score, chance in scores.items() if chance}
    distribution[max(distribution)] += 1 - sum(distribution.values())
    return TurnOdds(1 - scores[0], mean, distribution, reaches)


@cache
def gain_and_risk(rules: Rules) -> tuple[Fraction, Fraction]:
    """The points that one more roll banks on average, and its chance of losing the turn score."""
    dice = exact_steps(rules)
    forced = sum(dice.special) if dice.forced else 0
    risk = dice.fail / (1 - forced) if rules.bust else Fraction(0)
    owed = sum(points * special for points, _, special in dice.scoring) if dice.forced else 0
    return (dice.mean - risk * owed) / (1 - sum(dice.special)), risk


def _safe_chance(rules: Rules) -> Fraction | int:
    return sum(exact_steps(rules).special) if exact_steps(rules).safe else 0
