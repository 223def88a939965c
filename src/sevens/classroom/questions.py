"""What the presented lesson asks the class, with every answer computed for the rules."""

from math import ceil
from typing import NamedTuple

from sevens.classroom.figures import fraction, percent
from sevens.classroom.stopping import HIGHEST_STOP, best_stops, turn_odds
from sevens.classroom.worksheet import LabQuestion
from sevens.dice.rules import Rules
from sevens.dice.solver import odds
from sevens.text.numbers import decimal

ROLLS_IN_A_ROW = 4


class LabQuestions(NamedTuple):
    """`rolls`, `turn_score` and `stop_at` are where the answers' sliders start."""

    dice: LabQuestion
    survival: LabQuestion
    one_more: LabQuestion
    banks: LabQuestion
    rolls: int
    turn_score: int
    stop_at: int


def questions(rules: Rules) -> LabQuestions:
    ways, bad = len(rules.outcomes), sum(each.ends_turn for each in rules.outcomes)
    balance, stop_at = odds.break_even(rules), next(iter(best_stops(rules)), HIGHEST_STOP)
    gain, risk = odds.gain_and_risk(rules)
    turn, bad_roll = turn_odds(rules, stop_at), rules.variant.bad_roll
    bank = ", with nothing banked" if rules.wipes else ""
    return LabQuestions(
        dice=LabQuestion(
            f"Of the {ways} ways to land, how many end the turn? What do the rest pay?",
            f"{bad} in {ways}. The other {ways - bad} pay "
            f"{decimal(odds.mean_scoring_roll(rules))} on average.",
        ),
        survival=LabQuestion(
            f"What is the chance of surviving {ROLLS_IN_A_ROW} rolls? Is {bad_roll} then due?",
            f"{percent(odds.survival(rules, ROLLS_IN_A_ROW))}. It is never due: {bad_roll} is "
            f"{fraction(odds.fail_chance(rules))} on every roll.",
        ),
        one_more=LabQuestion(
            "At what turn score is one more roll no longer worth it?",
            f"At {decimal(balance)}{bank}. A roll gains {decimal(gain)} on average, and loses "
            f"{fraction(risk)} of the turn score."
            if balance
            else f"Never: {bad_roll} banks the turn, so there is nothing to lose.",
        ),
        banks=LabQuestion(
            f"If you always stop at {stop_at}, how many of your turns bank anything?",
            f"{percent(turn.banks)} of them, and no stop beats its mean of {decimal(turn.mean)}."
            if balance
            else f"{percent(turn.banks)}: all but those that begin with {bad_roll}.",
        ),
        rolls=ROLLS_IN_A_ROW,
        turn_score=ceil(balance or HIGHEST_STOP / 2),
        stop_at=stop_at,
    )
