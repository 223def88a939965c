"""The class game's chart, the class's numbers, and what is asked."""

import pytest

from sevens.classroom.class_game.view import class_view
from sevens.classroom.lesson.guesses import ranking, read_guesses
from sevens.classroom.lesson.questions import questions
from sevens.classroom.lesson.worksheet import worksheet
from sevens.dice.rules import Rules
from tests.classroom.test_class_game import BUST, played

PIG = Rules(game="pig")


def test_a_finished_game_shows_where_pupils_sat_against_the_balance():
    script = "53 Ada 66 66 Bo / 64 Ada 34 / " + "34 / " * 3
    assert class_view(played(BUST, "53 Ada")).sitting is None
    sitting = class_view(played(BUST, script)).sitting
    assert sitting.lanes[:2] == ((56, False, 0, ((8, 1), (56, 1))), (10, True, 1, ((10, 1),)))
    assert sitting.verdict == (
        "Rolling pays below 42. The class sat at 24.7 on average: too soon 2 times in 3."
    )
    assert "never pays to sit" in class_view(played(Rules(), script)).sitting.verdict


@pytest.mark.parametrize(
    ("rules", "script", "verdict"),
    [
        (Rules(bust=True, doubles="free-roll"), "66 66 66 66 Ada 12 Bo /", "1 time in 2"),
        (Rules(game="two-dice-pig"), "66 66 66 66 66 66 66 Ada Bo / 66 Ada Bo /", "0 times in 4"),
    ],
    ids=["a safe roll was next", "a large total was at risk"],
)
def test_a_sitting_is_judged_by_what_was_really_at_stake(rules, script, verdict):
    ending = " 34 /" if rules.game == "sevens-out" else " 12 /"
    game = played(rules, script + ending * (5 - script.count("/")))
    assert class_view(game).sitting.verdict.endswith(f"too soon {verdict}.")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ada 30\r\n\r\nBo Li, 25\r\n", [("Ada", 30), ("Bo Li", 25)]),
        ("Table 4\t30\n7\t12\n小红 9", [("Table 4", 30), ("7", 12), ("小红", 9)]),
        ("20, 30 40,\n1\t2\t3", [("", stop) for stop in (20, 30, 40, 1, 2, 3)]),
    ],
)
def test_stopping_numbers_are_read_with_or_without_names(text, expected):
    assert read_guesses(text) == (tuple(expected), "")


@pytest.mark.parametrize("line", ["Bo", "Bo 0", "Bo 101", "Bo -3", "Bo 12.5", "Bo 12,5"])
def test_a_line_without_a_stop_is_named_and_the_rest_count(line):
    guesses, problem = read_guesses(f"Ada 30\n{line}")
    assert guesses == (("Ada", 30),)
    assert "line 2" in problem


def test_the_class_is_ranked_by_exact_means_and_equal_means_share_a_place():
    view = ranking(BUST, "Ada 25\nBo 43\nCy 42\nDi 41\n=Ed 100")
    places = [row[:2] for row in view.sheet.rows]
    assert places == [("1", "Cy"), ("1", "Bo"), ("3", "Di"), ("4", "Ada"), ("5", "=Ed")]
    assert view.verdict.startswith("First place: Cy and Bo, with 17.35 points a turn.")
    assert "'=Ed" in view.sheet.csv
    assert ranking(PIG, "42\n20").sheet.rows[0][:4] == ("1", "", "20", "8.142")
    assert ranking(Rules(), "").verdict == "It is best never to stop."


def test_the_presented_answers_follow_the_rules():
    assert questions(BUST).one_more.answer.startswith("At 42. A roll gains 7 on average")
    assert questions(PIG).dice.answer == "1 in 6. The other 5 pay 4 on average."
    assert questions(Rules()).one_more.answer.startswith("Never")


@pytest.mark.parametrize(
    "rules",
    [Rules(game=game) for game in ("pig", "two-dice-pig", "big-pig")]
    + [Rules(bust=True, doubles=each) for each in ("double", "plain", "free-roll", "must-roll")],
    ids=str,
)
def test_the_easier_worksheets_two_scores_fall_either_side_of_the_balance(rules):
    answers = [question.answer for question in worksheet(rules, 25, "easier").questions]
    assert [each.split()[-1] for each in answers if "They lose" in each] == ["Roll.", "Stop."]
