"""No adapter tilts the game: an agent that copies its opponents wins its share and no more."""

from math import sqrt
from random import Random

import pytest

from sevens import cards, dice
from sevens.adapters import encoding
from tests.optional import needs_extras_in

SHORT_PIG = dice.Rules(game="pig", target=10)
DEVIATIONS_ALLOWED = 3.5


def houses_action(game):
    """An action for any moment at which a framework may ask for one."""
    if isinstance(game, dice.State):
        move = dice.bot("house")(game.view()) if dice.STOP in game.legal_moves() else dice.ROLL
        return encoding.dice_action(move)
    if game.legal_moves() in ((), (cards.PASS,)):
        return encoding.card_action(cards.PASS)
    return encoding.card_action(cards.bot("house")(game.view()))


def in_gymnasium(rules, games):
    from sevens.adapters.gymnasium import cards_env, dice_env

    env = dice_env(rules) if isinstance(rules, dice.Rules) else cards_env(rules)
    for seed in range(games):
        env.reset(seed=seed)
        over = False
        while not over:
            _, reward, over, _, _ = env.step(houses_action(env.game))
        yield reward


def in_pettingzoo(rules, games):
    from sevens.adapters.pettingzoo import cards_env, dice_env

    env = dice_env(rules) if isinstance(rules, dice.Rules) else cards_env(rules)
    for seed in range(games):
        env.reset(seed=seed)
        while not env.terminations[env.agent_selection]:
            env.step(houses_action(env.unwrapped.game))
        yield env.rewards[f"player_{seed % rules.seats}"]


def in_openspiel(rules, games):
    from sevens.adapters.openspiel import cards_game, dice_game

    game = dice_game(rules) if isinstance(rules, dice.Rules) else cards_game(rules)
    rng = Random(1)
    for number in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                actions, chances = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(rng.choices(actions, chances)[0])
            else:
                state.apply_action(houses_action(state.game))
        yield state.returns()[number % rules.seats]


@pytest.mark.parametrize("rewards_of", [in_gymnasium, in_pettingzoo, in_openspiel])
@pytest.mark.parametrize(
    ("rules", "games"),
    [
        (SHORT_PIG, 600),
        (dice.Rules(target=10, gift=True, seats=4), 400),
        (dice.Rules(bust=True), 200),
        (cards.Rules(seats=8), 80),
        (cards.Rules(), 60),
    ],
    ids=str,
)
def test_a_copy_of_the_opponent_wins_its_fair_share(rewards_of, rules, games):
    needs_extras_in(rewards_of.__name__)
    share = sum(reward > 0 for reward in rewards_of(rules, games)) / games
    fair = 1 / rules.seats
    deviation = sqrt(fair * (1 - fair) / games)
    assert share == pytest.approx(fair, abs=DEVIATIONS_ALLOWED * deviation)
