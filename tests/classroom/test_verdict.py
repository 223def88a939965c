import numpy as np
import pytest

from sevens.classroom.experiments.experiment import TurnCounts, compare
from sevens.classroom.experiments.luck import chance_this_far
from sevens.dice import Rules, hold_at

BUST = Rules(bust=True)


@pytest.mark.parametrize("turns", [1, 3, 10, 120])
@pytest.mark.parametrize(
    ("rules", "stop_at"),
    [
        (BUST, 25),
        (BUST, 100),
        (Rules(), 25),
        (Rules(game="pig"), 1),
        (Rules(doubles="must-roll"), 9),
    ],
    ids=str,
)
def test_the_chance_is_that_of_adding_up_every_way_the_turns_could_go(rules, stop_at, turns):
    turn = hold_at(rules, stop_at)
    one = [float(turn.distribution.get(score, 0)) for score in range(max(turn.distribution) + 1)]
    totals = np.ones(1)
    for _ in range(turns):
        totals = np.trim_zeros(np.convolve(totals, one).round(18), "b")
    expected = float(turn.mean * turns)
    gaps = abs(np.arange(len(totals)) - expected)
    for total in {round(expected * share) for share in (0, 0.7, 0.95, 1, 1.2, 3)}:
        chance = totals[gaps >= abs(total - expected) - 1e-9].sum()
        assert chance_this_far(turn, turns, total) == pytest.approx(chance, abs=1e-9)


def test_two_lost_turns_are_no_cause_for_alarm():
    view = compare(BUST, 25, TurnCounts(), [0, 0])
    assert "% of runs" in view.steps[1].label
    assert not view.warning


def test_a_mean_far_beyond_luck_says_so_and_asks_for_a_check():
    view = compare(BUST, 25, TurnCounts(), [26, 31, 28, 25] * 70)
    assert view.steps[1].label.endswith("under 1 run in a million")
    assert "Check the scores" in view.warning


@pytest.mark.parametrize(
    ("scores", "in_order", "points"),
    [([26, 0, 0, 26], True, 4), ([26, 0, 0, 26], False, 1), ([0] * 6 + [26] * 6, True, 1)],
)
def test_only_scores_in_the_order_played_have_a_running_mean(scores, in_order, points):
    means = compare(BUST, 25, TurnCounts(), scores, in_order).pasted_means
    assert (len(means), means[-1]) == (points, (len(scores), 13))
