from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from sevens.dice.rules import Rules
from sevens.dice.solver import odds
from sevens.dice.state import STOP, new_game
from sevens.game import RulesError
from tests.dice.unlisted import UNLISTED

CLASSIC, BUST, PIG = Rules(), Rules(bust=True), Rules(game="pig")


def banked_by(state, stops):
    """The chance of each score at the end of this turn, by playing it out on the engine."""
    playing, banked = Counter({state: 1.0}), Counter()
    while playing:
        state = min(playing, key=lambda each: (each.turn_score, not each.safe))
        chance = playing.pop(state)
        if state.mover or state.is_over:
            banked[state.scores[0]] += chance
        elif STOP in state.legal_moves() and stops(state):
            playing[state.stop()] += chance
        elif chance > 1e-15:
            for outcome in state.rules.outcomes:
                playing[state.roll(*outcome.faces)] += chance / len(state.rules.outcomes)
    return banked


def mean_of(chances):
    return sum(score * chance for score, chance in chances.items())


def test_a_seven_comes_one_time_in_six():
    assert odds.fail_chance(BUST) == Fraction(1, 6)
    assert all(odds.survival(BUST, k) == Fraction(5, 6) ** k for k in range(12))


def test_a_free_roll_cannot_end_the_turn():
    after_doubles, after_others = Fraction(1, 6), Fraction(4, 6) * Fraction(5, 6)
    assert odds.survival(Rules(doubles="free-roll"), 2) == after_doubles + after_others


def test_the_means_of_a_roll_and_of_a_classic_turn():
    assert odds.mean_roll(CLASSIC) == 7
    assert odds.mean_scoring_roll(CLASSIC) == Fraction(42, 5)
    assert odds.mean_scoring_rolls(CLASSIC) == 5
    assert odds.mean_full_turn(CLASSIC) == 42


def test_one_more_roll_under_bust_is_worth_a_sixth_of_the_way_to_42():
    assert all(odds.worth_of_rolling(BUST, t) == Fraction(42 - t, 6) for t in (20, 30, 42, 60))
    assert [odds.break_even(rules) for rules in (BUST, PIG, CLASSIC)] == [42, 20, None]


@pytest.mark.parametrize(
    ("n", "banks", "mean"), [(42, 0.3698247060, 17.3524433675), (25, 0.5283022515, 15.8549077851)]
)
def test_holding_under_bust(n, banks, mean):
    turn = odds.hold_at(BUST, n)
    assert (float(turn.banks), float(turn.mean)) == pytest.approx((banks, mean), abs=1e-10)


def test_fifteen_points_come_in_one_turn_less_often_than_is_said():
    assert round(float(odds.hold_at(BUST, 15).banks), 4) == 0.6526


def test_the_published_scores_of_a_hold_at_20_turn_in_pig():
    published = [0.624541, 0.099713, 0.094991, 0.074189, 0.054196, 0.035198, 0.017173]
    chances = odds.hold_at(PIG, 20).distribution
    assert list(chances) == [0, *range(20, 26)]
    assert [round(float(chance), 6) for chance in chances.values()] == published


@pytest.mark.parametrize("rules", Rules.every(target=1000), ids=str)
def test_the_odds_agree_with_playing_the_turn_out(rules):
    played = banked_by(new_game(rules), lambda state: state.turn_score >= 17 and not state.safe)
    turn = odds.hold_at(rules, 17)
    assert sum(turn.distribution.values()) == 1
    for score, chance in played.items():
        assert float(turn.distribution.get(score, 0)) == pytest.approx(chance, abs=1e-10)
    assert float(turn.mean) == pytest.approx(mean_of(played))
    assert float(turn.banks) == pytest.approx(1 - played[0])

    before = replace(new_game(rules), scores=(9, 0), turn_score=30)
    after = banked_by(before, lambda state: state != before and not state.safe)
    assert float(odds.worth_of_rolling(rules, 30, banked=9)) == pytest.approx(mean_of(after) - 39)


@pytest.mark.parametrize("doubles", ["plain", "free-roll", "must-roll"])
def test_a_very_high_hold_approaches_the_turn_that_is_never_stopped(doubles):
    rules = Rules(doubles=doubles)
    assert odds.hold_at(rules, 1000).mean == pytest.approx(odds.mean_full_turn(rules), abs=1e-6)


def test_the_odds_refuse_a_rule_that_the_solver_has_not_listed():
    with pytest.raises(RulesError, match="cannot play by the rule 'tax'"):
        odds.hold_at(UNLISTED, 20)


@pytest.mark.parametrize("n", [0, -1, 1001, 2.5, "20"])
def test_a_hold_out_of_range_is_refused(n):
    with pytest.raises(RulesError, match="from 1 to 1,000"):
        odds.hold_at(BUST, n)
