import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from sevens.dice import Rules, advise, solve
from sevens.dice.solver.catalogue import nearest_stored
from sevens.dice.solver.chances import first_stop, is_exact
from sevens.dice.solver.lookup_file import file_name
from sevens.dice.solver.source import Downloads, LookupMissingError, lookups_from
from sevens.dice.state import ROLL, STOP, new_game, position
from sevens.game import NotationError
from tests.dice.cases import REFERENCE, every_rule_set, worst_error

BUST = Rules(bust=True)
BUST_FILE = file_name(nearest_stored(BUST))


@pytest.fixture
def browser(site):
    """Calls a function as the worker does, fetching the table that it asks for."""

    downloads = Downloads()

    def call(function, *arguments):
        try:
            return function(*arguments)
        except LookupMissingError as missing:
            downloads.provide(str(missing), (site / str(missing)).read_bytes())
        return function(*arguments)

    with lookups_from(downloads):
        yield call


@pytest.mark.parametrize("rules", REFERENCE, ids=str)
def test_stored_tables_match_the_reference(browser, rules):
    assert worst_error(rules, lambda state: browser(advise, state)) < 2e-7
    opening = browser(advise, new_game(rules))
    assert opening.exact
    assert opening.roll == pytest.approx(REFERENCE[rules]["first_player_wins"], abs=2e-7)


def test_the_page_is_exact_where_it_has_a_table_and_says_so_elsewhere(browser):
    assert all(
        map(
            is_exact,
            every_rule_set(100)
            + every_rule_set(200)
            + [rules for rules in every_rule_set(37) if not rules.wipes],
        )
    )
    exact_in_a_long_game = [rules for rules in every_rule_set(777) if is_exact(rules)]
    assert exact_in_a_long_game == [Rules(target=777), Rules(target=777, bust=True)]
    assert not browser(advise, new_game(Rules(game="two-dice-pig", target=150))).exact


def test_outside_the_browser_every_game_for_two_is_exact():
    assert all(map(is_exact, every_rule_set(777)))


@pytest.mark.parametrize(
    ("rules", "bound"),
    [
        (Rules(target=500, gift=True), 0.01),
        (Rules(target=400, bust=True, gift=True, doubles="plain"), 0.015),
        (Rules(game="pig", target=300), 0.01),
        (Rules(game="two-dice-pig", target=50), 0.02),
        (Rules(game="two-dice-pig", target=230), 0.04),
    ],
    ids=str,
)
def test_estimates_stay_near_the_truth(browser, rules, bound):
    solution, rng = solve(rules), Random(1)
    for _ in range(60):
        state = position(rules, *rng.choices(range(rules.target), k=2), turn=rng.randrange(3, 40))
        guess, truth = browser(advise, state), solution.advise(state)
        assert (guess.roll, guess.stop) == pytest.approx((truth.roll, truth.stop), abs=bound)


@pytest.mark.parametrize("seats", [2, 6])
def test_estimates_hold_at_the_far_corners_of_the_longest_game(browser, seats):
    for rules in every_rule_set(1000, seats):
        for me, rival in ((0, 999), (999, 0), (999, 999)):
            advice = browser(advise, position(rules, me, *[rival] * (seats - 1), turn=4))
            assert 0 < advice.roll <= 1
            assert advice.best == (STOP if me else ROLL) or rules.game == "two-dice-pig"


def test_perfect_still_plays_well_when_the_game_is_all_but_decided(browser):
    rules = replace(BUST, target=1000)
    assert browser(advise, position(rules, 800, 0)).roll > 1 - 1e-5
    assert 5 < first_stop(rules, 800, 0) < first_stop(rules, 0, 0) < 50
    assert first_stop(rules, 0, 990) == 1000


def test_the_stored_policy_is_the_solved_one(browser):
    rules, rng = replace(BUST, target=200), Random(2)
    solution = solve(rules)
    for _ in range(600):
        state = position(rules, *rng.choices(range(200), k=2), turn=rng.randrange(20, 70))
        assert browser(advise, state).best == solution.advise(state).best


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"<!doctype html>",
        lambda data: data[:-100],
        lambda data: data[:4] + b"\x63" + data[5:],
        lambda data: data[:500] + bytes([data[500] ^ 1]) + data[501:],
    ],
)
def test_a_damaged_or_newer_table_is_refused(site, damage):
    downloads = Downloads()
    with lookups_from(downloads):
        with pytest.raises(NotationError, match="damaged, or belongs to another version"):
            downloads.provide(BUST_FILE, damage((site / BUST_FILE).read_bytes()))
        with pytest.raises(LookupMissingError, match=BUST_FILE):
            advise(new_game(BUST))


def test_a_table_cannot_pass_for_another(site):
    data = (site / BUST_FILE).read_bytes()
    with pytest.raises(NotationError, match="damaged"):
        Downloads().provide(file_name(Rules(target=200)), data)
    with pytest.raises(NotationError, match="no table called"):
        Downloads().provide("tables/other.bin", data)


def test_what_the_page_imports_needs_no_numpy():
    code = "import sys, sevens.dice.game; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
