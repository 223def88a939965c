"""A match that ends after the deal in which any total reaches a score."""

import json

import pytest

from sevens import RulesError, cards
from sevens.cards.scoring import ends_match
from sevens.cards.solver.solve import is_solvable
from sevens.game.options import write_rules
from sevens.table.links import read_link, write_link
from tests.optional import needs_extras_in
from tests.tables import played
from tests.terminal import run


@pytest.mark.parametrize(
    "rules",
    [
        cards.Rules(scoring="count", to_score=6),
        cards.Rules(preset="parliament", scoring="pips", to_score=100, seats=3),
        cards.Rules(preset="badam-satti", to_score=60, seats=5),
    ],
)
def test_it_ends_with_the_first_deal_that_reaches_the_score_and_the_lowest_total_wins(rules):
    table = played(rules, seed=1)
    view = table.view(0)
    rows = view.board.sheet.rows
    totals = view.board.sheet.totals
    before_the_last = [sum(column) for column in zip(*rows[:-1], strict=True)]
    assert max(before_the_last) < rules.to_score <= max(totals)
    assert table.winners == tuple(n for n, total in enumerate(totals) if total == min(totals))
    assert f"reached {rules.to_score}." in view.result.detail
    assert f"reaches {rules.to_score}." in view.board.sheet.rule
    assert read_link(write_link(table)).state == table.state
    assert not is_solvable(rules)


def test_reaching_the_score_exactly_is_enough_however_many_deals_it_takes():
    rules = cards.Rules(scoring="count", to_score=50)
    assert not ends_match(rules, 30, (49, 12))
    assert ends_match(rules, 31, (50, 12))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--to-score 50", "by count or by pips"),
        ("--to-score 50 --preset fan-tan", "by count or by pips"),
        ("--to-score 50 --preset shichinarabe", "by count or by pips"),
        ("--to-score 50 --scoring pips --deals 3", "not both"),
        ("--to-score 501 --scoring pips", "from 0 to 500"),
    ],
)
def test_it_is_refused_where_it_has_no_meaning(flags, cause):
    ran = run(f"sevens play cards {flags}")
    assert ran.status == 2
    assert cause in ran.err


def test_rules_that_do_not_use_it_are_written_without_it():
    usual = {"preset": "sevens", "scoring": "none", "deals": 1, "eight_waits": False}
    assert write_rules(cards.Rules()) == usual
    assert "to_score" not in repr(cards.Rules())
    assert "to_score" not in run("sevens cards match house easy --games 2 --json").out


def test_bots_play_to_it():
    ran = run("sevens cards match house easy --scoring pips --to-score 40 --games 2 --json")
    assert json.loads(ran.out)["rules"]["to_score"] == 40


def test_a_gymnasium_episode_is_the_whole_match():
    needs_extras_in("gymnasium")
    from sevens.adapters.gymnasium import cards_env

    env = cards_env(cards.Rules(scoring="count", to_score=6))
    env.reset(seed=1)
    rewards = []
    while not env.game.is_over:
        rewards.append(env.step(env.action_masks().argmax())[1])
    # With two hands, a deal's reward is the cards that its loser held.
    deals = [reward for reward in rewards if reward]
    assert highest_total(deals[:-1]) < 6 <= highest_total(deals)


def test_a_pettingzoo_episode_is_the_whole_match():
    needs_extras_in("pettingzoo")
    from sevens.adapters.pettingzoo import cards_env

    env = cards_env(cards.Rules(scoring="count", to_score=6))
    env.reset(seed=1)
    rewards = []
    while not env.terminations["player_0"]:
        env.step(env.last()[0]["action_mask"].argmax())
        rewards.append(env.rewards["player_0"])
    deals = [reward for reward in rewards if reward]
    assert highest_total(deals[:-1]) < 6 <= highest_total(deals)


def highest_total(rewards):
    return max(sum(max(sign * reward, 0) for reward in rewards) for sign in (1, -1))


def test_openspiel_refuses_it_as_its_game_is_one_deal():
    needs_extras_in("openspiel")
    from sevens.adapters.openspiel import cards_game

    with pytest.raises(RulesError, match="played to a score"):
        cards_game(cards.Rules(scoring="count", to_score=20))
