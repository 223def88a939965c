"""What the presented lesson asks the class, with every answer computed for the rules."""

from math import ceil
from typing import NamedTuple

from sevens.classroom.figures import fraction, percent
from sevens.classroom.lesson.worksheet import LessonQuestion
from sevens.classroom.theory.stopping import HIGHEST_STOP, best_stops, turn_odds
from sevens.classroom.wording import how_a_class_plays, safe_roll_aside
from sevens.dice.rules import Rules
from sevens.dice.solver import odds
from sevens.text.numbers import decimal

ROLLS_IN_A_ROW = 4


class LessonQuestions(NamedTuple):
    """The questions of the presented lesson, with their answers.

    `rolls`, `turn_score` and `stop_at` are where the answers' sliders start.

    `class_game` tells a class game under these rules from one that was played under others.
    """

    dice: LessonQuestion
    survival: LessonQuestion
    one_more: LessonQuestion
    banks: LessonQuestion
    rolls: int
    turn_score: int
    stop_at: int
    class_game: tuple[str, ...]


def questions(rules: Rules) -> LessonQuestions:
    ways = len(rules.outcomes)
    bad = sum(each.ends_turn for each in rules.outcomes)
    balance = odds.break_even(rules)
    stop_at = next(iter(best_stops(rules)), HIGHEST_STOP)
    gain, risk = odds.gain_and_risk(rules)
    turn = turn_odds(rules, stop_at)
    bad_roll = rules.variant.bad_roll
    bank = ", with nothing banked" if rules.wipes else ""
    return LessonQuestions(
        dice=LessonQuestion(
            f"Of the {ways} ways to land, how many end the turn? What do the rest pay?",
            f"{bad} in {ways}. The other {ways - bad} pay "
            f"{decimal(odds.mean_scoring_roll(rules))} on average.",
        ),
        survival=LessonQuestion(
            f"What is the chance of surviving {ROLLS_IN_A_ROW} rolls? Is {bad_roll} then due?",
            f"{percent(odds.survival(rules, ROLLS_IN_A_ROW))}. It is never due: {bad_roll} is "
            f"{fraction(odds.fail_chance(rules))} on every roll.",
        ),
        one_more=LessonQuestion(
            "At what turn score is one more roll no longer worth it?",
            f"At {decimal(balance)}{bank}. A roll gains {decimal(gain)} on average, and loses "
            f"{fraction(risk)} of the turn score."
            if balance
            else f"Never: {bad_roll} banks the turn, so none of your points are at risk.",
        ),
        banks=LessonQuestion(
            f"If you stop at {stop_at} every time{safe_roll_aside(rules)}, "
            "how many of your turns bank anything?",
            f"{percent(turn.banks)} of them, and no stop beats its mean of {decimal(turn.mean)}."
            if balance
            else f"{percent(turn.banks)}: all but those that begin with {bad_roll}.",
        ),
        rolls=ROLLS_IN_A_ROW,
        turn_score=ceil(balance or HIGHEST_STOP / 2),
        stop_at=stop_at,
        class_game=how_a_class_plays(rules),
    )
