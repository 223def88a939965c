from collections import Counter
from random import Random

import pytest

from sevens import IllegalMoveError, RulesError
from sevens.dice import ROLL, STOP, Rules, bot, new_game, position
from sevens.dice.state import decide, throw

CLASSIC, BUST = Rules(), Rules(bust=True)


def after(state, rolls):
    for roll in rolls.split():
        state = state.stop() if roll == "stop" else state.roll(*map(int, roll.split("-")))
    return state


@pytest.mark.parametrize(("rules", "banked"), [(CLASSIC, 26), (BUST, 0)])
def test_a_seven_banks_the_turn_under_classic_and_loses_it_under_bust(rules, banked):
    state = new_game(rules)
    for roll, turn_score in [("5-3", 8), ("2-2", 16), ("6-4", 26)]:
        state = after(state, roll)
        assert state.turn_score == turn_score
    state = after(state, "3-4")
    assert (state.scores, state.mover, state.turn_score) == ((banked, 0), 1, 0)


@pytest.mark.parametrize(("roll", "points"), [("1-1", 4), ("6-6", 24)])
def test_doubles_count_twice(roll, points):
    assert after(new_game(), roll).turn_score == points


@pytest.mark.parametrize("rules", [CLASSIC, BUST])
def test_a_first_roll_of_seven_scores_nothing_and_passes_the_dice(rules):
    state = after(new_game(rules), "1-6")
    assert (state.scores, state.mover) == ((0, 0), 1)


def test_enough_points_win_only_once_banked():
    rolled = after(position(CLASSIC, 88, 0), "4-4")
    assert not rolled.is_over
    assert (rolled.stop().scores[0], rolled.stop().winner) == (104, 0)
    assert after(position(BUST, 88, 0), "4-4 3-4").scores == (88, 0)


def test_on_95_with_3_in_hand_the_next_roll_is_enough_five_times_in_six():
    state = position(BUST, 95, 0, turn=3)
    rolled = [state.roll(*outcome.faces) for outcome in BUST.outcomes]
    assert sum(next_.mover == 0 and next_.stop().winner == 0 for next_ in rolled) == 30


def test_a_gift_can_win_the_game_for_the_next_player():
    state = after(position(Rules(gift=True, seats=3), 10, 95, 99), "5-3 3-4")
    assert (state.scores, state.winner) == ((18, 102, 99), 1)


def test_the_rollers_banking_is_settled_before_the_gift():
    state = after(position(Rules(gift=True), 95, 95), "5-3 3-4")
    assert (state.scores, state.winner) == ((103, 95), 0)


def test_a_free_roll_survives_one_seven_and_gives_nothing():
    start = new_game(Rules(bust=True, gift=True, doubles="free-roll"))
    state = after(start, "2-2 3-3 3-4")
    assert (state.scores, state.mover, state.turn_score) == ((0, 0), 0, 10)
    assert after(state, "3-4").scores == (0, 7)


def test_must_roll_forbids_stopping_even_past_the_target():
    state = after(position(Rules(doubles="must-roll"), 95, 0), "6-6")
    assert (state.turn_score, state.legal_moves()) == (12, (ROLL,))
    with pytest.raises(IllegalMoveError, match="must roll again"):
        state.stop()
    assert after(state, "1-2 stop").winner == 0


def test_a_one_loses_the_turn_in_pig_and_two_ones_wipe_the_bank():
    assert after(position(Rules(game="pig"), 40, 0), "6 5 1").scores == (40, 0)
    two_dice = position(Rules(game="two-dice-pig"), 40, 0)
    assert after(two_dice, "3-4 6-6 stop").scores == (59, 0)
    assert after(two_dice, "3-4 1-5").scores == (40, 0)
    assert after(two_dice, "3-4 1-1").scores == (0, 0)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (lambda state: state.stop(), "nothing to bank"),
        (lambda state: state.roll(3), "two dice"),
        (lambda state: state.roll(0, 7), "faces 1 to 6"),
        (lambda state: state.play("hop", Random(0)), "roll or stop"),
        (lambda state: after(state, "6-6 " * 5 + "stop 1-2"), "game is over"),
    ],
)
def test_an_illegal_move_says_why(move, reason):
    state = new_game()
    with pytest.raises(IllegalMoveError, match=reason):
        move(state)


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"target": 9}, "from 10 to 1,000"),
        ({"target": 1001}, "from 10 to 1,000"),
        ({"target": 50.5}, "whole number"),
        ({"seats": 7}, "from 2 to 6"),
        ({"game": "pig", "gift": True}, "gift rule does not go with Pig"),
        (
            {"game": "two-dice-pig", "doubles": "free-roll"},
            "doubles rule does not go with Two-Dice Pig",
        ),
        ({"doubles": "triple"}, "free-roll or must-roll"),
        ({"bust": "no"}, "true or false"),
    ],
)
def test_impossible_rules_are_refused_with_the_reason(values, reason):
    with pytest.raises(RulesError, match=reason):
        Rules(**values)


@pytest.mark.parametrize(
    ("rules", "scores", "turn", "move"),
    [
        (CLASSIC, (99, 0), 60, ROLL),
        (BUST, (96, 0), 4, STOP),
        (BUST, (0, 0), 24, ROLL),
        (BUST, (0, 0), 25, STOP),
        (BUST, (30, 10), 14, ROLL),
        (BUST, (30, 10), 15, STOP),
        (BUST, (30, 11), 15, ROLL),
        (Rules(bust=True, seats=3), (30, 0, 11), 15, ROLL),
    ],
)
def test_the_house_computer_stops_where_the_rules_say(rules, scores, turn, move):
    assert decide(position(rules, *scores, turn=turn), bot("house")) == move


def test_a_throw_gives_all_36_rolls_about_equally_often():
    rng = Random(1)
    counts = Counter(throw(CLASSIC, rng) for _ in range(36_000))
    assert len(counts) == 36
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 66.6  # p = 0.001
