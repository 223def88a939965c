"""Single rolls: every way for the dice to land, surviving k of them, and the worth of one more."""

from fractions import Fraction
from math import ceil
from typing import Literal, NamedTuple

from sevens.classroom.figures import (
    ChartPoint,
    WorkingStep,
    equals,
    equals_chance,
    fraction,
    percent,
)
from sevens.classroom.sheets import NumberSheet, amount_cell, chance_cell, sheet
from sevens.classroom.wording import wiping_roll
from sevens.dice.rules import Outcome, Rules
from sevens.dice.solver import odds
from sevens.dice.solver.steps import exact_steps
from sevens.game.checks import require_whole
from sevens.text.numbers import decimal, signed
from sevens.text.words import counted

MOST_ROLLS = 15
HIGHEST_TURN_SCORE = 100

ThrowKind = Literal["scores", "doubles", "out", "wipes"]
_EFFECTS: dict[ThrowKind, str] = {
    "scores": "Scores",
    "doubles": "Doubles",
    "out": "Ends the turn",
    "wipes": "Wipes the bank",
}


class GridThrow(NamedTuple):
    faces: tuple[int, ...]
    points: int
    kind: ThrowKind
    effect: str


class RollGrid(NamedTuple):
    throws: tuple[GridThrow, ...]
    headline: str
    meaning: str
    steps: tuple[WorkingStep, ...]
    sheet: NumberSheet


class WorkedCurve(NamedTuple):
    """A curve with one point picked out, and the working for that point."""

    points: tuple[ChartPoint, ...]
    picked: ChartPoint
    crossing: ChartPoint | None
    headline: str
    meaning: str
    steps: tuple[WorkingStep, ...]
    sheet: NumberSheet


def throw_kind(outcome: Outcome) -> ThrowKind:
    if outcome.ends_turn:
        return "wipes" if outcome.wipes_bank else "out"
    return "doubles" if outcome.doubles else "scores"


def grid(rules: Rules) -> RollGrid:
    throws = tuple(
        GridThrow(each.faces, each.points, throw_kind(each), _EFFECTS[throw_kind(each)])
        for each in rules.outcomes
    )
    ways = len(throws)
    points = sum(throw.points for throw in throws)
    bad = sum(each.ends_turn for each in rules.outcomes)
    counts = {
        rules.variant.bad_roll: bad,
        "doubles": sum(each.doubles for each in rules.outcomes),
        wiping_roll(rules): sum(each.wipes_bank for each in rules.outcomes),
    }
    steps = (
        *(WorkingStep(f"Chance of {name}", _share(n, ways)) for name, n in counts.items() if n),
        WorkingStep(
            "Mean of all the squares", f"{points} ÷ {ways} {equals(odds.mean_roll(rules))}"
        ),
        WorkingStep(
            "Mean of the squares that score",
            f"{points} ÷ {ways - bad} {equals(odds.mean_scoring_roll(rules))}",
        ),
    )
    dice = ("Die",) if rules.variant.dice == 1 else ("First die", "Second die")
    table = sheet(
        "Points for each roll",
        (*dice, "Points", "What happens"),
        ((*throw.faces, throw.points, throw.effect) for throw in throws),
    )
    return RollGrid(throws, f"{bad} in {ways}", "ways to land will end the turn", steps, table)


def _share(count: int, ways: int) -> str:
    chance = Fraction(count, ways)
    unreduced = "" if chance.denominator == ways else f"{count}/{ways} "
    return (unreduced + equals_chance(chance)).removeprefix("= ")


def survival_curve(rules: Rules, rolls: int) -> WorkedCurve:
    require_whole("The number of rolls", rolls, 1, MOST_ROLLS)
    chances = {k: odds.survival(rules, k) for k in range(1, MOST_ROLLS + 1)}
    fail = odds.fail_chance(rules)
    unlikely = next(k for k, chance in chances.items() if chance < Fraction(1, 2))
    steps = (
        WorkingStep("Surviving one roll", f"1 − {fraction(fail)} {equals_chance(1 - fail)}"),
        WorkingStep(f"Surviving {counted(rolls, 'roll')} in a row", survival_working(rules, rolls)),
        WorkingStep(
            "It first falls below a half at", f"{unlikely} rolls: {percent(chances[unlikely])}"
        ),
        WorkingStep(
            "The dice have no memory",
            f"{rules.variant.bad_roll.capitalize()} is {fraction(fail)} on every roll",
        ),
    )
    return WorkedCurve(
        points=tuple(ChartPoint(k, float(chance)) for k, chance in chances.items()),
        picked=ChartPoint(rolls, float(chances[rolls])),
        crossing=None,
        headline=percent(chances[rolls]),
        meaning=f"of turns survive {counted(rolls, 'roll')}",
        steps=steps,
        sheet=sheet(
            "Chance of surviving",
            ("Rolls", "Chance of surviving"),
            ((k, chance_cell(chance)) for k, chance in chances.items()),
        ),
    )


def survival_working(rules: Rules, rolls: int) -> str:
    chance = odds.survival(rules, rolls)
    one = odds.survival(rules, 1)
    power = f"({fraction(one)})^{rolls}"
    if chance == one**rolls:
        return f"{power} {equals_chance(chance)}"
    return f"{power} + {percent(chance - one**rolls)} saved by safe rolls {equals_chance(chance)}"


def one_more_roll(rules: Rules, turn_score: int) -> WorkedCurve:
    require_whole("The turn score", turn_score, 0, HIGHEST_TURN_SCORE)
    worths = [odds.worth_of_rolling(rules, score) for score in range(HIGHEST_TURN_SCORE + 1)]
    worth = worths[turn_score]
    level = odds.break_even(rules)
    verdict = "roll" if worth > 0 else "stop" if worth else "it makes no difference"
    listed_scores = {*range(0, HIGHEST_TURN_SCORE + 1, 5), turn_score, ceil(level or 0)}
    return WorkedCurve(
        points=tuple(ChartPoint(score, float(each)) for score, each in enumerate(worths)),
        picked=ChartPoint(turn_score, float(worth)),
        crossing=None if level is None else ChartPoint(float(level), 0),
        headline=signed(worth),
        meaning=f"points on average, so {verdict}",
        steps=(
            WorkingStep(_gain_label(rules), gain_working(rules)),
            WorkingStep(f"Mean loss, with {turn_score} at stake", loss_working(rules, turn_score)),
            WorkingStep("Gain minus loss", worth_working(rules, turn_score)),
            WorkingStep("They balance at a turn score of", break_even_working(rules)),
            *_left_out(rules),
        ),
        sheet=sheet(
            "Worth of one more roll",
            ("Turn score", "Mean change in points"),
            ((score, amount_cell(worths[score])) for score in sorted(listed_scores)),
        ),
    )


def _gain_label(rules: Rules) -> str:
    alone = odds.worth_of_rolling(rules, 0) == odds.mean_roll(rules)
    return "Mean gain" if alone else "Mean gain, with the rolls that doubles bring"


def gain_working(rules: Rules) -> str:
    gain = odds.worth_of_rolling(rules, 0)
    scores = 1 - odds.fail_chance(rules)
    mean = odds.mean_scoring_roll(rules)
    product = f"{fraction(scores)} × {fraction(mean) if 100 % mean.denominator else decimal(mean)}"
    if extra := gain - odds.mean_roll(rules):
        product += f" {'+' if extra > 0 else '−'} {fraction(abs(extra))}"
    return f"{product} {equals(gain)}"


def loss_working(rules: Rules, turn_score: int) -> str:
    if not rules.bust:
        return f"0, as {rules.variant.bad_roll} banks the turn"
    _, risk = odds.gain_and_risk(rules)
    return f"{fraction(risk)} × {turn_score} {equals(risk * turn_score)}"


def worth_working(rules: Rules, turn_score: int) -> str:
    gain = odds.worth_of_rolling(rules, 0)
    worth = odds.worth_of_rolling(rules, turn_score)
    return f"{fraction(gain)} − {fraction(gain - worth)} {equals(worth)}"


def break_even_working(rules: Rules) -> str:
    gain, risk = odds.gain_and_risk(rules)
    if not risk:
        return "Never: there is nothing to lose"
    return f"{fraction(gain)} ÷ {fraction(risk)} {equals(gain / risk)}"


def _left_out(rules: Rules) -> tuple[WorkingStep, ...]:
    if rules.gift:
        given = f"The {rules.gift_points} points that {rules.variant.bad_roll} gives away"
        return (WorkingStep("Not counted", given),)
    if wiped := exact_steps(rules).wipe:
        return (WorkingStep("With points in the bank, also lose", f"{fraction(wiped)} of them"),)
    return ()
