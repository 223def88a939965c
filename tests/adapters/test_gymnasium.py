from random import Random

import pytest

from tests.optional import needs_extras_in

needs_extras_in("gymnasium")

import gymnasium
from gymnasium.utils.env_checker import check_env

from sevens import SevensError, cards, dice
from sevens.adapters import action_mask, decode, encode
from sevens.adapters.gymnasium import cards_env, dice_env
from tests.tables import every_card_rule_set, every_dice_rule_set


def env_for(rules, *arguments, **options):
    return (dice_env if isinstance(rules, dice.Rules) else cards_env)(rules, *arguments, **options)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "rules",
    [
        dice.Rules(),
        dice.Rules(target=10, gift=True, doubles="must-roll", seats=6),
        dice.Rules(game="pig"),
        dice.Rules(game="pig", target=10, seats=6),
        cards.Rules(),
        cards.Rules(preset="fan-tan", seats=8, deals=2),
        cards.Rules(preset="shichinarabe", seats=4),
    ],
    ids=str,
)
def test_it_passes_check_env_without_a_warning(rules):
    check_env(env_for(rules, "easy"))


def test_an_agent_is_shown_what_encode_makes_of_a_bots_view_under_any_rules():
    rng = Random(1)
    for rules in [*rng.sample(every_dice_rule_set(), 30), *rng.sample(every_card_rule_set(), 25)]:
        env, done = env_for(rules, "random"), False
        observation, info = env.reset(seed=1)
        if env.game.is_over:
            continue
        while not done:
            view = env.game.view()
            assert view.seat == env.seat
            assert observation.tolist() == encode(view).tolist()
            assert info["action_mask"].tolist() == action_mask(view).tolist()
            actions = info["action_mask"].nonzero()[0]
            assert tuple(decode(view, action) for action in actions) == env.game.legal_moves()
            observation, reward, done, _, info = env.step(rng.choice(actions))
        assert env.game.is_over
        assert observation in env.observation_space
        if getattr(rules, "scoring", "none") == "none":
            assert (reward > 0) == (env.game.winner == env.seat)


def test_action_masks_gives_the_mask_that_the_info_has():
    env = cards_env(cards.Rules())
    _, info = env.reset(seed=1)
    assert env.action_masks().tolist() == info["action_mask"].tolist()


def test_encode_matches_pettingzoo():
    needs_extras_in("pettingzoo")
    from sevens.adapters import pettingzoo

    env = pettingzoo.cards_env(cards.Rules(seats=3))
    env.reset(seed=1)
    for _ in range(20):
        seen = env.last()[0]
        assert seen["observation"].tolist() == encode(env.unwrapped.game.view()).tolist()
        env.step(seen["action_mask"].argmax())


def test_opponents_sit_in_order_after_the_agent():
    seats = {"next": set(), "last": set()}
    bots = [lambda view, name=name: seats[name].add(view.seat) or "stop" for name in seats]
    env = dice_env(dice.Rules(), bots, seat=1)
    env.reset(seed=1)
    while not env.step(1)[2]:
        pass
    assert seats == {"next": {2}, "last": {0}}


def test_an_illegal_card_forfeits_every_deal_that_is_left():
    env = cards_env(cards.Rules(deals=3))
    mask = env.reset(seed=1)[1]["action_mask"]
    _, reward, terminated, _, info = env.step(mask.argmin())
    assert (reward, terminated, "illegal" in info) == (-3, True, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(mask.argmax())


def test_a_game_that_nobody_will_finish_is_truncated():
    env = dice_env(dice.Rules(bust=True), lambda view: "roll")
    env.reset(seed=1)
    while not any((last := env.step(0))[2:4]):
        pass
    assert last[1:4] == (0, False, True)


@pytest.mark.parametrize(
    ("rules", "seeds", "only_action"),
    [(dice.Rules(target=10), range(50), 0), (cards.Rules(seats=8), range(550, 5000), 52)],
    ids=["dice", "cards"],
)
def test_a_game_lost_before_the_agent_is_asked_is_an_episode_of_one_step(rules, seeds, only_action):
    env = env_for(rules)
    seed = next(seed for seed in seeds if env.reset(seed=seed) and env.game.is_over)
    for action in (only_action, 1):
        observation, info = env.reset(seed=seed)
        assert observation in env.observation_space
        assert info["action_mask"].nonzero()[0].tolist() == [only_action]
        _, reward, terminated, truncated, info = env.step(action)
        assert reward == pytest.approx(-1 / (rules.seats - 1))
        assert (terminated, truncated, "illegal" in info) == (True, False, False)
        with pytest.raises(gymnasium.error.ResetNeeded):
            env.step(action)


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_a_vector_that_resets_itself_counts_every_game(mode):
    """Nobody stops in a classic game, so always rolling is a copy of the opponent."""
    envs = gymnasium.make_vec(
        "sevens/Dice-v0", 4, vector_kwargs={"autoreset_mode": mode}, rules=dice.Rules(target=10)
    )
    envs.reset(seed=1)
    results = []
    while len(results) < 400:
        _, rewards, terminated, _, _ = envs.step([0] * 4)
        results += rewards[terminated].tolist()
    assert set(results) == {-1, 1}
    assert results.count(1) / len(results) == pytest.approx(0.5, abs=0.08)


def test_the_registered_names_make_a_vector_of_games():
    envs = gymnasium.make_vec("sevens/Cards-v0", 3, rules=cards.Rules(seats=4))
    observations, info = envs.reset(seed=1)
    assert len({row.tobytes() for row in observations}) == 3
    assert "illegal" not in envs.step(info["action_mask"].argmax(axis=1))[4]


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: dice_env(cards.Rules()), "must be a sevens.dice.Rules"),
        (lambda: dice_env(opponents="nobody"), "no dice bot"),
        (lambda: dice_env(opponents=3), "a name or a function"),
        (lambda: cards_env(cards.Rules(seats=4), ["house"]), "a list of 3"),
        (lambda: cards_env(seat=2), "from 0 to 1"),
        (lambda: encode(dice.new_game()), "takes a view"),
        (lambda: decode(dice.new_game().view(), 2), "from 0 to 1"),
    ],
)
def test_a_mistake_is_named(call, reason):
    with pytest.raises(SevensError, match=reason):
        call()
