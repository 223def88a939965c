"""Under every rule set, the lesson's slides, views and handouts give the same answers."""

from math import ceil, sqrt
from random import Random
from statistics import fmean

import pytest

from sevens import dice
from sevens.classroom.experiments import experiment
from sevens.classroom.experiments.luck import standard_deviation
from sevens.classroom.experiments.turns import play_turns
from sevens.classroom.lesson.guesses import ranking
from sevens.classroom.lesson.questions import questions
from sevens.classroom.lesson.worksheet import worksheet
from sevens.classroom.theory import rolls
from sevens.classroom.theory.stopping import HIGHEST_STOP, stopping, turn_odds
from sevens.dice.rules import Rules
from sevens.text.numbers import decimal

FREE_ROLL = Rules(bust=True, doubles="free-roll")
TURNS = 2000


@pytest.mark.parametrize("rules", Rules.every(), ids=str)
def test_the_balance_is_the_best_stop_wherever_the_lesson_names_it(rules):
    asks = questions(rules)
    balance = rolls.one_more_roll(rules, asks.turn_score).crossing
    view = stopping(rules, asks.stop_at)
    ranked = ranking(rules, str(asks.stop_at))
    assert ranked.best == pytest.approx(view.best)
    assert f"with {view.headline} points a turn" in ranked.verdict
    if rules.bust:
        assert asks.turn_score == asks.stop_at == ceil(balance.x) == view.best.x
        assert asks.one_more.answer.startswith(f"At {decimal(balance.x)}")
        assert asks.banks.answer.endswith(f"mean of {decimal(view.best.y)}.")
    else:
        assert (balance, view.best, asks.stop_at) == (None, None, HIGHEST_STOP)
    for level in ("easier", "harder"):
        answers = [each.answer for each in worksheet(rules, asks.stop_at, level).questions]
        assert f"mean is {view.headline}" in answers[-1]
        assert balance is None or decimal(balance.x) in answers[-2]

    turn = turn_odds(rules, asks.stop_at)
    scores = list(play_turns(rules, asks.stop_at, TURNS, Random(1)))
    assert set(scores) <= set(turn.distribution)
    luck = 4 * standard_deviation(turn) / sqrt(TURNS)
    assert fmean(scores) == pytest.approx(view.picked.y, abs=luck)


def test_stop_at_n_takes_a_safe_roll_and_says_so():
    asks = questions(FREE_ROLL)
    view = stopping(FREE_ROLL, 42)
    assert (asks.stop_at, view.headline) == (42, "17.32")
    handout = worksheet(FREE_ROLL, 25)
    for words in (
        asks.banks.question,
        view.meaning,
        ranking(FREE_ROLL, "").verdict,
        experiment.compare(FREE_ROLL, 42, experiment.TurnCounts(), []).steps[0].label,
        handout.own_turns_task,
        handout.questions[-1].question,
    ):
        assert "always take a safe roll" in words
    assert "safe" not in stopping(Rules(bust=True), 42).meaning


def test_the_experiment_and_the_duels_bot_take_the_safe_roll_too():
    # Double ones are the only way to 2, and only a forgiven seven can leave a turn there.
    assert float(turn_odds(FREE_ROLL, 1).distribution[2]) == pytest.approx(1 / 36 / 6)
    assert list(play_turns(FREE_ROLL, 1, 3600, Random(1))).count(2) < 50
    safe = dice.new_game(FREE_ROLL).roll(6, 6)
    assert dice.bot("hold-at-5")(safe.view()) == dice.ROLL
    assert dice.bot("hold-at-5")(safe.roll(3, 4).view()) == dice.STOP
