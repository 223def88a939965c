from tests.optional import needs_extras_in

needs_extras_in("pettingzoo")

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from sevens import IllegalMoveError, RulesError, cards, dice
from sevens.adapters.pettingzoo import cards_env, dice_env
from sevens.cards.rules import PRESETS

DICE_RULES = [
    dice.Rules(),
    dice.Rules(bust=True, gift=True, doubles="free-roll", seats=3),
    dice.Rules(doubles="must-roll", target=30, seats=6),
    dice.Rules(game="pig", target=30),
    dice.Rules(game="two-dice-pig", target=30),
]
CARD_RULES = [
    cards.Rules(),
    cards.Rules(scoring="count", seats=8, deals=2),
    *(cards.Rules(preset=preset, seats=4) for preset in PRESETS),
]
# PettingZoo exempts its own masked games from these three by name.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
    "ignore:Action mask numpy array is all zeros",
)


def make(rules, **options):
    return (dice_env if isinstance(rules, dice.Rules) else cards_env)(rules, **options)


def play_episode(env, seed):
    """Plays at random by the masks, and returns what each agent was paid."""
    env.reset(seed=seed)
    rng, paid = Random(seed), dict.fromkeys(env.agents, 0.0)
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        paid[agent] += reward
        assert env.observation_space(agent).contains(seen)
        over = terminated or truncated
        env.step(None if over else rng.choice(np.flatnonzero(seen["action_mask"])))
    return list(paid.values())


@pytest.mark.parametrize("rules", DICE_RULES + CARD_RULES, ids=str)
def test_pettingzoos_own_checks_pass(rules):
    api_test(make(rules), num_cycles=200)
    seed_test(lambda: make(rules), num_cycles=10)


@pytest.mark.parametrize("rules", DICE_RULES + CARD_RULES, ids=str)
def test_rewards_sum_to_zero_and_the_winner_gets_the_most(rules):
    env = make(rules)
    paid = play_episode(env, seed=3)
    assert sum(paid) == pytest.approx(0)
    if getattr(rules, "deals", 1) == 1:
        assert paid[env.unwrapped.game.winner] == max(paid) > 0


def test_an_episode_has_as_many_deals_as_the_rules_say():
    paid = play_episode(cards_env(cards.Rules(deals=3)), seed=1)
    assert sorted(paid) in ([-3, 3], [-1, 1])


def test_only_the_mover_has_legal_actions_and_they_are_the_engines():
    env = cards_env(cards.Rules(seats=3))
    env.reset(seed=5)
    game = env.unwrapped.game
    masks = [env.observe(agent)["action_mask"] for agent in env.agents]
    assert list(np.flatnonzero(masks.pop(game.mover))) == [c.index for c in game.legal_moves()]
    assert not np.any(masks)


def test_an_observation_does_not_show_the_other_hands():
    env = cards_env(cards.Rules(seats=5))
    env.reset(seed=5)
    game, before = env.unwrapped.game, [env.observe(agent)["observation"] for agent in env.agents]
    env.unwrapped.game = replace(game, held=(*game.held[:3], game.held[4], game.held[3]))
    after = [env.observe(agent)["observation"] for agent in env.agents]
    assert list(map(np.array_equal, before, after)) == [True, True, True, False, False]


@pytest.mark.parametrize(
    ("action", "reason"),
    [(1, "nothing to bank"), (2, "from 0 to 1"), (-1, "from 0 to 1"), (None, "not None")],
)
def test_an_illegal_action_says_why_and_changes_nothing(action, reason):
    env = dice_env()
    env.reset(seed=1)
    with pytest.raises(IllegalMoveError, match=reason):
        env.step(action)
    assert env.unwrapped.game == dice.new_game()


def test_a_game_that_nobody_will_finish_is_cut_off_at_the_horizon():
    env = dice_env(dice.Rules(bust=True), horizon=50)
    env.reset(seed=1)
    for _ in range(50):
        assert not any(env.truncations.values())
        env.step(0)
    assert env.last()[1:4] == (0, False, True)


def test_rendering_gives_text_or_prints_it(capsys):
    quiet, loud = dice_env(render_mode="ansi"), dice_env(render_mode="human")
    quiet.reset()
    loud.reset()
    assert quiet.render() == "scores 0 0, turn score 0, player 0 to move"
    assert capsys.readouterr().out == quiet.render() + "\n"


def test_the_other_games_rules_are_refused():
    with pytest.raises(RulesError, match=r"sevens\.dice\.Rules"):
        dice_env(cards.Rules())
