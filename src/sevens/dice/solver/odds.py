"""The exact odds of a roll and of a turn, in the roller's own points and with no target."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache

from sevens.dice.rules import MAX_TARGET, Outcome, Rules
from sevens.dice.state import MAX_TURN_SCORE
from sevens.game.checks import require_whole
from sevens.game.options import require_rules

MAX_HOLD = MAX_TARGET
MAX_ROLLS = 1000
NEGLIGIBLE = Fraction(1, 10**12)


@dataclass(frozen=True)
class TurnOdds:
    """How a turn ends: the chance that it banks points, their mean, and each score's chance.

    `reaches` is the chance of getting far enough to stop, which under bust equals `banks`.
    Must-roll has no highest score, so there the last one stands for itself and all above it.
    """

    banks: Fraction
    mean: Fraction
    distribution: dict[int, Fraction]
    reaches: Fraction


def fail_chance(rules: Rules) -> Fraction:
    """The chance that a roll ends the turn."""
    return _mean(rules, [outcome.ends_turn for outcome in rules.outcomes])


def mean_roll(rules: Rules) -> Fraction:
    return _mean(rules, [outcome.points for outcome in rules.outcomes])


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
    fail, earns_safety = fail_chance(rules), _safe_chance(rules)
    alive, safe = Fraction(1), Fraction(0)
    for _ in range(rolls):
        alive, safe = alive - (alive - safe) * fail, alive * earns_safety
    return alive


def worth_of_rolling(rules: Rules, turn_score: int, banked: int = 0) -> Fraction:
    """What one more roll adds on average, with any free or forced rolls that it brings.

    `banked` matters only in Two-Dice Pig, where it is at stake too.
    """
    require_whole("The turn score", turn_score, 0, MAX_TURN_SCORE)
    require_whole("The banked score", banked, 0, MAX_TARGET)
    gain, risk = _gain_and_risk(rules)
    wipe = _mean(rules, [outcome.wipes_bank for outcome in rules.outcomes])
    return gain - risk * turn_score - wipe * banked


def break_even(rules: Rules) -> Fraction | None:
    """The turn score at which one more roll is worth nothing. None if it always gains."""
    gain, risk = _gain_and_risk(rules)
    return gain / risk if risk else None


def hold_at(rules: Rules, n: int) -> TurnOdds:
    """A turn that stops at its first chance with a turn score of `n` or more."""
    rules = require_rules(rules, Rules)
    n = require_whole("The turn score to hold at", n, 1, MAX_HOLD)
    fail = fail_chance(rules)
    visits = [_visits(rules, score) for score in range(n)]
    scores: defaultdict[int, Fraction] = defaultdict(Fraction)
    forced: defaultdict[int, Fraction] = defaultdict(Fraction)
    for roll, chance in _scoring_rolls(rules):
        for score in range(max(0, n - roll.points), n):
            landing = forced if roll.next_is_forced else scores
            landing[score + roll.points] += sum(visits[score]) * chance
    gain, risk = _gain_and_risk(rules)
    mean = sum((score * chance for score, chance in scores.items()), Fraction())
    mean += sum(chance * (score * (1 - risk) + gain) for score, chance in forced.items())
    forced_fail = fail / (1 - _forced_chance(rules))
    reaches = sum(scores.values()) + sum(forced.values()) * (1 - forced_fail)
    _roll_out(rules, forced, scores)
    if rules.bust:
        scores[0] = 1 - reaches
    else:
        for score, (at_risk, _) in enumerate(visits):
            scores[score] = at_risk * fail
            mean += score * scores[score]
    distribution = {score: scores[score] for score in sorted(scores) if scores[score]}
    distribution[max(distribution)] += 1 - sum(distribution.values())
    return TurnOdds(1 - scores[0], mean, distribution, reaches)


def _roll_out(
    rules: Rules, forced: defaultdict[int, Fraction], scores: defaultdict[int, Fraction]
) -> None:
    """Plays on from the turn scores where a roll is owed, until next to none are left."""
    fail = fail_chance(rules)
    while forced:
        score = min(forced)
        chance = forced.pop(score)
        if chance < NEGLIGIBLE:
            continue
        if not rules.bust:
            scores[score] += chance * fail
        for roll, roll_chance in _scoring_rolls(rules):
            (forced if roll.next_is_forced else scores)[score + roll.points] += chance * roll_chance


@lru_cache(maxsize=4 * MAX_HOLD)
def _visits(rules: Rules, score: int) -> tuple[Fraction, Fraction]:
    """The chances that a turn which is never stopped rolls from this score: at risk, and safe."""
    at_risk, safe = Fraction(score == 0), Fraction(0)
    for roll, chance in _scoring_rolls(rules):
        if roll.points <= score:
            arriving = sum(_visits(rules, score - roll.points)) * chance
            if roll.next_is_safe:
                safe += arriving
            else:
                at_risk += arriving
    return at_risk + safe * fail_chance(rules), safe


@cache
def _scoring_rolls(rules: Rules) -> tuple[tuple[Outcome, Fraction], ...]:
    """Each distinct effect of a scoring roll, with its chance."""
    ways = Counter(
        Outcome((), o.points, next_is_safe=o.next_is_safe, next_is_forced=o.next_is_forced)
        for o in rules.outcomes
        if not o.ends_turn
    )
    return tuple((roll, Fraction(count, len(rules.outcomes))) for roll, count in ways.items())


@cache
def _gain_and_risk(rules: Rules) -> tuple[Fraction, Fraction]:
    """The points that one more roll banks on average, and its chance of losing the turn score."""
    forced = _forced_chance(rules)
    risk = fail_chance(rules) / (1 - forced) if rules.bust else Fraction(0)
    kept = sum(
        chance * roll.points * (1 - risk if roll.next_is_forced else 1)
        for roll, chance in _scoring_rolls(rules)
    )
    return kept / (1 - forced - _safe_chance(rules)), risk


def _safe_chance(rules: Rules) -> Fraction:
    return _mean(rules, [outcome.next_is_safe for outcome in rules.outcomes])


def _forced_chance(rules: Rules) -> Fraction:
    return _mean(rules, [outcome.next_is_forced for outcome in rules.outcomes])


def _mean(rules: Rules, values: list[int]) -> Fraction:
    return Fraction(sum(values), len(rules.outcomes))
