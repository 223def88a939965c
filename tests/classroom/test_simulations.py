import pytest

from sevens.classroom.experiments import duel, experiment
from sevens.classroom.theory.stopping import turn_odds
from sevens.dice.rules import Rules
from sevens.game import SevensError

BUST = Rules(bust=True)


def run_turns(rules, seed, turns):
    tally = experiment.TurnCounts()
    while tally.progress < 1:
        tally = experiment.run_step(rules, 25, seed, turns, tally)
    return tally


def run_games(rules, pair, seed, games):
    run = duel.DuelGames()
    while run.progress < 1:
        run = duel.games_step(rules, pair, seed, games, run)
    return run


def exactly(rules, pair):
    while (step := duel.exact_step(rules, pair)).progress < 1:
        assert step.wins is None
    return step.wins


@pytest.mark.parametrize(
    "rules",
    [BUST, Rules(doubles="free-roll"), Rules(bust=True, doubles="must-roll", gift=True, target=10)],
    ids=str,
)
def test_simulated_turns_settle_on_the_exact_odds(rules):
    tally, turn = run_turns(rules, "7", 5000), turn_odds(rules, 25)
    assert tally.turns == 5000
    assert abs(tally.means[-1][1] - turn.mean) < 3 * experiment.standard_deviation(turn) / 5000**0.5
    view = experiment.compare(rules, 25, tally, [])
    for exact, seen in zip(view.exact, view.simulated, strict=True):
        assert seen.share == pytest.approx(exact.share, abs=0.025)


def test_a_seed_repeats_and_a_longer_run_begins_with_the_shorter():
    short, long = run_turns(BUST, "1234", 10), run_turns(BUST, " 1,234 ", 1000)
    assert long.means[:10] == short.means
    assert run_turns(BUST, "1235", 10) != short


@pytest.mark.parametrize("seed", ["", "seven", "-1", "1.5", "1" * 10])
def test_a_seed_that_is_not_a_small_whole_number_is_refused(seed):
    with pytest.raises(SevensError, match="seed must be a whole number"):
        run_turns(BUST, seed, 10)


def test_class_scores_share_the_chart_and_those_that_break_the_rule_are_counted():
    view = experiment.compare(BUST, 25, experiment.TurnCounts(), [0, 0, 26, 14])
    assert {bar.label: bar.share for bar in view.pasted if bar.share} == {
        "0": 0.5,
        "10–14": 0.25,
        "25–29": 0.25,
    }
    assert view.pasted_means[-1].y == 10
    assert [step.working for step in view.steps] == ["15.85", "40 ÷ 4 = 10", "1 class score"]


def test_simulated_games_agree_with_the_exact_duel_and_repeat_from_a_seed():
    rules, pair = Rules(target=50, bust=True), ("hold-at-42", "hold-at-10")
    run = run_games(rules, pair, "7", 1000)
    view = duel.duel(rules, pair, exactly(rules, pair), run)
    assert all(share.low < share.exact < share.high for share in view.shares)
    assert run_games(rules, pair, "7", 100) == run_games(rules, pair, "7", 100)


def test_past_its_limit_the_exact_duel_says_so_and_the_simulation_stands_alone():
    rules, pair = Rules(target=500, bust=True), ("house", "hold-at-42")
    view = duel.duel(rules, pair, exactly(rules, pair), run_games(rules, pair, "7", 10))
    assert view.steps[0].working == "Only for targets up to 200"
    assert "simulated" in view.meaning
