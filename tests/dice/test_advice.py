from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from sevens.dice import advise
from sevens.dice.bots.roster import bot
from sevens.dice.rules import Rules
from sevens.dice.solver.chances import first_stop, is_exact, win_chances
from sevens.dice.state import ROLL, STOP, decide, new_game, position
from sevens.game import IllegalMoveError, RulesError
from tests.dice.cases import every_rule_set

BUST = Rules(bust=True)


def states_of_a_game(rules, seed):
    rng, state = Random(seed), new_game(rules)
    while not state.is_over:
        yield state
        state = state.play(rng.choice((ROLL, ROLL, *state.legal_moves())), rng)
    yield state


@pytest.mark.parametrize("rules", every_rule_set(100), ids=str)
def test_each_chance_is_the_mean_of_the_chances_that_follow(rules):
    for seed in range(3):
        for state in list(states_of_a_game(rules, seed))[:-1]:
            advice, seat = advise(state), state.mover
            rolled = fmean(win_chances(state.roll(*o.faces))[seat] for o in rules.outcomes)
            assert advice.roll == pytest.approx(rolled, abs=1e-6)
            if STOP in state.legal_moves():
                assert advice.stop == pytest.approx(win_chances(state.stop())[seat], abs=1e-6)
            else:
                assert advice.stop is None
            assert advice.best == decide(state, bot("perfect"))


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_seats_chances_add_up_all_through_a_game(seats):
    for rules in every_rule_set(40, seats):
        for state in states_of_a_game(rules, seats):
            chances = win_chances(state)
            assert len(chances) == seats
            assert min(chances) >= 0
            assert sum(chances) == pytest.approx(1)
        assert chances[state.winner] == 1


def test_with_more_seats_advice_is_an_estimate_that_favours_the_leader():
    state = position(Rules(bust=True, seats=4), 10, 10, 80, 10)
    assert not advise(state).exact
    assert not is_exact(state.rules)
    chances = win_chances(state)
    assert chances[2] > 0.5 > chances[0] > chances[3]


@pytest.mark.parametrize("seats", [3, 6])
@pytest.mark.parametrize(("me", "rivals"), [(0, 0), (100, 600), (600, 100), (0, 900)])
def test_a_long_game_with_wipes_is_banked_in_short_turns_at_any_table(seats, me, rivals):
    """Past 20 a roll loses more than it gains, and the game is too long for a gamble to pay."""
    rules = Rules(game="two-dice-pig", target=1000, seats=seats)
    assert first_stop(rules, me, rivals) <= 20


def test_sixty_against_eighty_five_rolls_on_thirty():
    advice = advise(position(BUST, 60, 85, turn=30))
    assert (advice.best, advice.exact) == (ROLL, True)
    assert (advice.roll, advice.stop) == pytest.approx((0.768588, 0.277343), abs=1e-6)


def test_on_ninety_five_a_turn_score_of_three_rolls_and_says_the_odds():
    advice = advise(position(BUST, 95, 0, turn=3))
    assert advice.best == ROLL
    assert "2 points to go, 30 of the 36" in advice.reason


@pytest.mark.parametrize(
    ("me", "opponent", "stop"), [(0, 0, 39), (30, 0, 31), (0, 30, 47), (20, 20, 80), (0, 50, 100)]
)
def test_where_best_play_first_stops(me, opponent, stop):
    assert first_stop(BUST, me, opponent) == stop


def test_first_stop_refuses_a_score_past_the_target():
    with pytest.raises(RulesError, match="banked score"):
        first_stop(BUST, 100, 0)


@pytest.mark.parametrize(
    ("state", "best", "words"),
    [
        (new_game(), ROLL, "begins with a roll"),
        (position(Rules(), 88, 0, turn=16), STOP, "Stopping wins"),
        (position(Rules(), 0, 0, turn=90), ROLL, "costs nothing"),
        (position(Rules(gift=True), 0, 0, turn=50), ROLL, "risk of the gift"),
        (position(Rules(gift=True), 0, 95, turn=50), ROLL, "hand the next player the game"),
        (
            position(replace(BUST, doubles="must-roll"), 99, 0).roll(2, 2),
            ROLL,
            "another roll must come",
        ),
        (position(replace(BUST, doubles="free-roll"), 0, 0, turn=45).roll(2, 2), ROLL, "safe"),
        (position(replace(BUST, doubles="free-roll"), 99, 0).roll(2, 2), STOP, "Stopping wins"),
        (position(BUST, 0, 0, turn=30), ROLL, "gains 2.0 on average"),
        (position(BUST, 0, 0, turn=50), STOP, "50 points at stake"),
        (position(BUST, 30, 0, turn=35), STOP, "a lead of 65"),
        (position(BUST, 0, 80, turn=50), ROLL, "A rival needs only 20"),
        (position(BUST, 0, 96, turn=41), ROLL, "A rival needs only 4 "),
        (position(BUST, 0, 55, turn=45), ROLL, "a rival who needs 45 would be 10 ahead"),
        (position(BUST, 20, 30, turn=50), ROLL, "30 to go and a rival who needs 70"),
        (position(BUST, 0, 0, turn=39), STOP, "close call"),
        (position(Rules(game="two-dice-pig"), 40, 0, turn=20), STOP, "the bank"),
    ],
)
def test_the_reason_fits_the_position(state, best, words):
    advice = advise(state)
    assert advice.best == best
    assert words in advice.reason


def test_a_finished_game_gets_no_advice():
    with pytest.raises(IllegalMoveError, match="over"):
        advise(position(BUST, 90, 0, turn=10).stop())
