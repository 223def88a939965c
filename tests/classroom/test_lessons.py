import csv
import io
import json
from fractions import Fraction

import pytest

from sevens.classroom import figures, sheets
from sevens.classroom.lesson.worksheet import worksheet
from sevens.classroom.theory import best_play, rolls
from sevens.classroom.theory.stopping import stopping
from sevens.dice.rules import Rules
from sevens.game.options import write_rules
from sevens.worker import handle

BUST = Rules(bust=True)
RULE_SETS = Rules.every(target=10)


def working(view):
    return [step.working for step in view.steps]


def spreadsheet(sheet):
    return list(csv.reader(io.StringIO(sheet.csv.removeprefix("\ufeff"))))


def test_the_grid_marks_sevens_and_doubles_and_works_out_the_means():
    grid = rolls.grid(BUST)
    throws = {throw.faces: (throw.points, throw.kind) for throw in grid.throws}
    assert len(throws) == 36
    assert [throws[3, 4], throws[6, 6], throws[5, 3]] == [
        (0, "out"),
        (24, "doubles"),
        (8, "scores"),
    ]
    assert working(grid) == [
        "6/36 = 1/6 ≈ 16.7%",
        "6/36 = 1/6 ≈ 16.7%",
        "252 ÷ 36 = 7",
        "252 ÷ 30 = 42/5 = 8.4",
    ]


def test_the_grid_follows_the_rules():
    assert len(rolls.grid(Rules(game="pig")).throws) == 6
    assert working(rolls.grid(Rules(game="two-dice-pig")))[:2] == ["11/36 ≈ 30.6%", "1/36 ≈ 2.8%"]


@pytest.mark.parametrize(
    ("count", "expected"), [(3, "(5/6)^3 = 125/216 ≈ 57.9%"), (10, "(5/6)^10 ≈ 16.2%")]
)
def test_survival_is_a_fraction_only_while_that_is_short(count, expected):
    assert working(rolls.survival_curve(BUST, count))[1] == expected


def test_survival_under_free_roll_is_not_passed_off_as_a_power():
    curve = rolls.survival_curve(Rules(doubles="free-roll"), 2)
    assert working(curve)[1] == "(5/6)^2 + 2.8% saved by safe rolls = 13/18 ≈ 72.2%"


@pytest.mark.parametrize(("score", "worth"), [(20, "+3.67"), (30, "+2"), (42, "0"), (60, "−3")])
def test_the_worth_of_one_more_roll_crosses_zero_at_42(score, worth):
    curve = rolls.one_more_roll(BUST, score)
    assert (curve.headline, curve.crossing.x) == (worth, 42)


def test_the_worth_of_one_more_roll_shows_its_working():
    assert working(rolls.one_more_roll(BUST, 20)) == [
        "5/6 × 8.4 = 7",
        "1/6 × 20 = 10/3 ≈ 3.33",
        "7 − 10/3 = 11/3 ≈ 3.67",
        "7 ÷ 1/6 = 42",
    ]


def test_under_classic_one_more_roll_never_loses_and_no_stop_is_best():
    assert rolls.one_more_roll(Rules(), 90).crossing is None
    assert working(stopping(Rules(), 30))[-1] == "Never stop: 42"


def test_stopping_at_42_has_the_highest_mean():
    view = stopping(BUST, 42)
    assert (view.best.x, view.headline) == (42, "17.35")
    assert view.bars[0].share == pytest.approx(1 - 0.3698247060)
    assert sum(bar.share for bar in view.bars) == pytest.approx(1)
    assert next(bar.label for bar in view.bars[1:] if bar.share) == "40–44"


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_the_curve_of_means_passes_through_the_exact_mean(rules):
    view = stopping(rules, 9)
    assert view.means[8].y == pytest.approx(view.picked.y, abs=1e-9)


def test_the_map_holds_best_plays_first_stops_and_covers_every_pair_of_scores():
    step = best_play.map_step(BUST, [])
    assert step.progress < 1
    while step.progress < 1:
        step = best_play.map_step(BUST, step.stops)
    drawing = best_play.policy_map(BUST, step.stops)
    saved = spreadsheet(drawing.sheet)
    spots = [(0, 0), (30, 0), (0, 30), (20, 20), (0, 50)]
    stops = [saved[me // 2 + 1][other // 2 + 1] for me, other in spots]
    assert stops == ["39", "31", "47", "80", "100"]
    bands = {
        (me, other): patch.band
        for patch in drawing.patches
        for me in range(*patch.me)
        for other in range(*patch.opponent)
    }
    assert len(bands) == 100 * 100
    assert bands[20, 20] is None
    low, high = map(int, drawing.bands[bands[0, 0]].split("–"))
    assert low <= 39 <= high
    assert best_play.spot(BUST, 20, 20).meaning == "roll on for the win"


def test_the_answer_key_is_computed_for_the_rules():
    def key(rules):
        return " | ".join(question.answer for question in worksheet(rules, 25).questions)

    assert "7 ÷ 1/6 = 42" in key(BUST)
    assert "exact mean is 15.85, and 52.8% of turns" in key(BUST)
    assert "10/3 ÷ 1/6 = 20" in key(Rules(game="pig"))


@pytest.mark.parametrize("rules", [rules for rules in RULE_SETS if rules.bust], ids=str)
def test_the_worksheets_two_scores_fall_either_side_of_the_balance(rules):
    answers = [question.answer for question in worksheet(rules, 25).questions]
    assert [each.split()[-1] for each in answers if each.startswith("Loss")] == ["Roll.", "Stop."]


def test_a_spreadsheet_gets_numbers_for_fractions_and_text_for_formulas():
    row = ["=1+1", sheets.chance_cell(Fraction(1, 8)), sheets.amount_cell(Fraction(-3))]
    sheet = sheets.sheet("", ["Name", "Chance", "Worth"], [row])
    assert sheet.rows == (("=1+1", "1/8 = 12.5%", "−3"),)
    assert spreadsheet(sheet)[1] == ["'=1+1", "0.125", "-3"]


def test_a_chance_is_never_rounded_to_impossible_or_certain():
    chances = [0, 1e-9, 1 - 1e-9, 1]
    assert list(map(figures.percent, chances)) == ["0%", "<0.1%", ">99.9%", "100%"]


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_every_lesson_answers_through_its_route_under_every_rule_set(rules):
    questions = {
        "grid": {},
        "survival": {"rolls": 15},
        "one_more_roll": {"turn_score": 100},
        "handouts": {"stop_at": 25},
        "compare_turns": {"stop_at": 1, "run": None, "pasted": [0, 999]},
        "map_spot": {"me": 9, "opponent": 0},
    }
    for route, arguments in questions.items():
        asked = json.dumps({"rules": write_rules(rules), **arguments})
        assert list(json.loads(handle(f"classroom.{route}", asked))) == ["ok"], route


@pytest.mark.parametrize(
    ("value", "shown"),
    [(15.885, "15.89"), (Fraction(1, 8), "0.13"), (-2.675, "−2.68"), (15.8849, "15.88")],
)
def test_a_half_is_rounded_up_as_pupils_are_taught(value, shown):
    assert sheets.amount_cell(float(value)).text == shown
