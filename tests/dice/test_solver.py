from dataclasses import replace

import numpy as np
import pytest

from sevens.dice import solve
from sevens.dice.rules import Rules
from sevens.dice.state import ROLL, STOP, new_game, position
from sevens.game import RulesError
from tests.dice.cases import REFERENCE, every_rule_set, worst_error


@pytest.mark.parametrize("rules", REFERENCE, ids=str)
def test_the_solver_matches_the_reference(rules):
    solution = solve(rules)
    expected = REFERENCE[rules]["first_player_wins"]
    assert solution.first_player_wins == pytest.approx(expected, abs=1e-9)
    assert worst_error(rules, solution.advise) < 1e-9


def test_pig_has_its_published_value_and_is_not_always_one_threshold():
    pig = solve(Rules(game="pig"))
    assert round(pig.first_player_wins, 4) == 0.5306
    moves = [pig.advise(position(pig.rules, 41, 49, turn=turn)).best for turn in range(21, 29)]
    assert moves == [ROLL, STOP, STOP, STOP, STOP, STOP, ROLL, STOP]


@pytest.mark.parametrize(
    "rules",
    [
        Rules(game="pig", target=300),
        Rules(game="two-dice-pig", target=130),
        Rules(bust=True, doubles="free-roll", target=280),
        Rules(bust=True, doubles="must-roll", gift=True, target=280),
        Rules(gift=True, doubles="free-roll", target=280),
    ],
    ids=str,
)
def test_long_games_agree_with_a_full_pass_over_each_turn(rules):
    solution = solve(rules)
    for me in range(0, rules.target, 13):
        for rival in range(0, rules.target, 17):
            odds = solution.lookup.log_odds[rules.target - me - 1, rules.target - rival - 1]
            roll = solution.advise(position(rules, me, rival)).roll
            assert roll == pytest.approx(1 / (1 + np.exp(-odds)), rel=1e-8)


@pytest.mark.parametrize("rules", [each for each in every_rule_set(10) if not each.wipes], ids=str)
def test_only_the_points_still_needed_matter(rules):
    longer = solve(replace(rules, target=31))
    assert solve(rules).lookup.log_odds == pytest.approx(longer.lookup.log_odds[:10, :10], abs=1e-8)


@pytest.mark.parametrize("game", ["sevens-out", "two-dice-pig"])
def test_progress_climbs_to_one(game):
    heard = []
    solve(Rules(game=game, target=30, bust=True), heard.append)
    assert len(heard) > 10
    assert heard == sorted(heard)
    assert heard[0] >= 0
    assert heard[-1] == 1


def test_three_seats_are_refused():
    with pytest.raises(RulesError, match="two seats, not 3"):
        solve(Rules(seats=3))


def test_a_solution_advises_only_on_its_own_rules():
    with pytest.raises(RulesError, match="solution of Sevens Out to 10"):
        solve(Rules(target=10)).advise(new_game())
