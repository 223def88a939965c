"""Undo and corrections in the class game, its chart, the class's numbers, and what is asked."""

import json

import pytest

from sevens.classroom.class_board import board
from sevens.classroom.class_game import load, save
from sevens.classroom.guesses import ranking, read_guesses
from sevens.classroom.questions import questions
from sevens.classroom.worksheet import worksheet
from sevens.dice.rules import Rules
from sevens.game import IllegalMoveError, NotationError, SevensError
from sevens.worker import lab as routes
from tests.classroom.test_class_game import BUST, played

PIG = Rules(game="pig")


def totals(game):
    return [pupil.total for pupil in board(load(save(game))).pupils]


def test_undo_walks_back_through_a_whole_game_in_the_order_that_it_happened():
    script = ["53", "Bo", "Ada", "/", "22", "Bo", "34", "Ada", "/", *["34", "/"] * 3]
    game = played(BUST, " ".join(script))
    while script:
        script.pop()
        game, expected = load(save(game)).undo(), played(BUST, " ".join(script))
        assert (game.rounds, game.is_over) == (expected.rounds, False)
    assert not board(game).undoes
    with pytest.raises(IllegalMoveError, match="nothing to undo"):
        game.undo()


def test_undone_rolls_come_again_unless_real_dice_say_otherwise():
    kept = {"save": save(played(BUST, "53 64 34").undo().undo())}
    mistyped = routes.class_enter_roll(kept, (6, 5)).view
    assert (mistyped.rounds[0][-1].turn_score, mistyped.repeats_roll) == (19, False)
    kept = routes.class_roll(routes.class_roll(kept).keep).keep
    assert kept["save"] == save(played(BUST, "53 64 34"))


@pytest.mark.parametrize("faces", [(7, 1), (3,), (1, 2, 3)])
def test_real_dice_show_only_what_dice_can(faces):
    with pytest.raises(SevensError):
        routes.class_enter_roll({"save": save(played(BUST, ""))}, faces)


@pytest.mark.parametrize(
    ("rules", "script", "expected"),
    [
        (BUST, "53 64", [8, 0]),
        (BUST, "53 34", [8, 0]),
        (BUST, "53 Ada 64", [0, 0]),
        (Rules(bust=True, doubles="must-roll"), "53 22", [8, 0]),
    ],
)
def test_a_tap_that_has_not_seen_the_last_roll_counts_from_before_it(rules, script, expected):
    assert totals(played(rules, script).sit_or_stand(0, rolls_seen=1)) == expected


def test_any_round_can_be_corrected_as_far_as_its_rolls_allow():
    game = played(BUST, "53 64 Bo 34 / 22 Ada Bo / " + "34 / " * 3)
    assert totals(game) == [8, 26]
    assert totals(game.corrected(1, 0, 1).corrected(1, 1, None)) == [16, 8]
    for number, sat_after in [(1, 3), (2, None), (3, 1)]:
        with pytest.raises(IllegalMoveError, match="did not allow"):
            game.corrected(number, 0, sat_after)


def test_undo_follows_the_pupils_as_they_come_and_go():
    game = played(BUST, "53 Cy Ada Bo", ("Ada", "Bo", "Cy")).without(1).joined("Di")
    assert totals(game) == [8, 8, 0]
    assert totals(game.undo()) == [0, 8, 0]


@pytest.mark.parametrize(
    "damage",
    [{"orders": [[None, None]]}, {"orders": [[None, "1"]]}, {"orders": []}, {"undone": [[9, 1]]}],
)
def test_damage_to_what_undo_needs_is_reported(damage):
    saved = json.loads(save(played(BUST, "53 Bo Ada")))
    with pytest.raises(NotationError, match="damaged"):
        load(json.dumps(saved | damage))


def test_a_finished_game_shows_where_pupils_sat_against_the_balance():
    script = "53 Ada 66 66 Bo / 64 Ada 34 / " + "34 / " * 3
    assert board(played(BUST, "53 Ada")).sitting is None
    sitting = board(played(BUST, script)).sitting
    assert sitting.lanes[:2] == ((56, False, 0, ((8, 1), (56, 1))), (10, True, 1, ((10, 1),)))
    assert sitting.verdict == (
        "Rolling pays below 42. The class sat at 24.7 on average: too soon 2 times in 3."
    )
    assert "never pays to sit" in board(played(Rules(), script)).sitting.verdict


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
