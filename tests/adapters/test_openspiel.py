from tests.optional import needs_extras_in

needs_extras_in("openspiel")

import pickle
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

from sevens import IllegalMoveError, RulesError, cards, dice
from sevens.adapters.openspiel import cards_game, dice_game
from sevens.cards.rules import PRESETS

ROLL, STOP = 0, 1
GAMES = [
    "sevens_dice",
    "sevens_dice(bust=true,gift=true,doubles=free-roll,players=3,target=30)",
    "sevens_dice(doubles=must-roll,players=6,target=30)",
    "sevens_dice(game=pig,horizon=20)",
    "sevens_dice(game=two-dice-pig,target=20)",
    "sevens_cards",
    "sevens_cards(preset=parliament,players=3,scoring=count)",
    "sevens_cards(preset=fan-tan,players=3)",
    "sevens_cards(preset=badam-satti,players=3)",
    "sevens_cards(preset=shichinarabe,players=4)",
]


def at_random(state, rng):
    state.apply_action(rng.choice(state.legal_actions()))


def after(game, moves, rng):
    state = game.new_initial_state()
    while state.move_number() < moves and not state.is_terminal():
        at_random(state, rng)
    return state


def finish_with(bot, state, rng):
    """The bot takes player 0's moves, and everything else is left to chance."""
    while not state.is_terminal():
        if state.current_player() == 0:
            state.apply_action_with_legality_check(bot.step(state))
        else:
            at_random(state, rng)
    return state.returns()[0]


def searcher(kind, game, simulations, **options):
    rng = np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(1, rng)
    return kind(
        game, evaluator=evaluator, uct_c=2, max_simulations=simulations, random_state=rng, **options
    )


@pytest.mark.parametrize("name", GAMES)
def test_openspiels_random_simulation_test_passes(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


def test_rules_and_parameters_give_the_same_game():
    rules = dice.Rules(bust=True, gift=True, doubles="plain", target=50, seats=3)
    assert pyspiel.load_game(str(dice_game(rules))).rules == rules
    rules = cards.Rules(preset="parliament", scoring="pips", seats=5)
    assert pyspiel.load_game(str(cards_game(rules))).rules == rules


@pytest.mark.parametrize("game", [dice_game(dice.Rules(bust=True)), cards_game()], ids=str)
def test_a_game_and_a_state_survive_pickling(game):
    state = after(game, 60, Random(1))
    copy = pickle.loads(pickle.dumps(state))
    assert (copy.game, copy.history()) == (state.game, state.history())
    assert pickle.loads(pickle.dumps(game)).new_initial_state().game.rules == game.rules


def test_mcts_plays_the_dice_game_and_banks_a_win():
    game = dice_game(dice.Rules(bust=True, target=20))
    bot, state = searcher(mcts.MCTSBot, game, 30), game.new_initial_state()
    assert abs(finish_with(bot, game.new_initial_state(), Random(1))) == 1
    state.apply_action(ROLL)
    state.apply_action(state.string_to_action("6-6"))
    assert bot.step(state) == STOP


def test_mcts_plays_the_card_game():
    game = cards_game()
    assert (
        abs(finish_with(searcher(mcts.MCTSBot, game, 3), game.new_initial_state(), Random(1))) == 1
    )


def test_information_set_mcts_plays_with_hidden_hands():
    game = cards_game(cards.Rules(seats=4))
    bot = searcher(ismcts.ISMCTSBot, game, 5)
    assert finish_with(bot, game.new_initial_state(), Random(1)) in (1, -1 / 3)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("moves", [20, 52, 53, 70, 85])
def test_a_resampled_state_looks_the_same_to_the_player_but_is_another_deal(preset, moves):
    rng = Random(moves)
    state = after(cards_game(cards.Rules(preset=preset, seats=5)), moves, rng)
    others = [state.resample_from_infostate(player, rng.random) for player in range(5)]
    for player, other in enumerate(others):
        assert other.information_state_string(player) == state.information_state_string(player)
        assert other.information_state_tensor(player) == state.information_state_tensor(player)
    assert state.is_terminal() or any(other.game != state.game for other in others)


def test_the_public_observation_shows_no_hand():
    game, rng = cards_game(cards.Rules(seats=4)), Random(1)
    kind = pyspiel.IIGObservationType(
        perfect_recall=True, public_info=True, private_info=pyspiel.PrivateInfoType.NONE
    )
    public, state = make_observation(game, kind), after(game, 60, rng)
    other = state.resample_from_infostate(0, rng.random)
    assert other.observation_string(1) != state.observation_string(1)
    assert public.string_from(other, 1) == public.string_from(state, 1)
    assert "hand" not in public.dict


def test_a_card_cannot_be_dealt_twice():
    state = cards_game().new_initial_state()
    state.apply_action(0)
    with pytest.raises(IllegalMoveError, match="ace of spades has been dealt"):
        state.apply_action(0)


def test_a_match_of_several_deals_is_refused():
    with pytest.raises(RulesError, match="one deal"):
        cards_game(cards.Rules(deals=2))


@pytest.mark.parametrize("seats", [2, 3])
def test_our_pig_is_openspiels_move_for_move_on_the_same_rolls(seats):
    rng = Random(seats)
    games = (
        dice_game(dice.Rules(game="pig", seats=seats)),
        pyspiel.load_game(f"pig(players={seats})"),
    )
    for _ in range(25):
        ours, theirs = (game.new_initial_state() for game in games)
        while not theirs.is_terminal():
            game = ours.game
            assert ours.current_player() == theirs.current_player()
            assert str(theirs).startswith(
                f"Scores: {' '.join(map(str, game.scores))}, Turn total: {game.turn_score}\n"
            )
            if ours.is_chance_node():
                assert ours.chance_outcomes() == theirs.chance_outcomes()
                action = rng.randrange(6)
            else:
                # OpenSpiel forces a winning stop and allows one on nothing. We do neither.
                must_bank = game.scores[game.mover] + game.turn_score >= 100
                assert theirs.legal_actions() == ([STOP] if must_bank else [ROLL, STOP])
                stops = must_bank or (game.turn_score and rng.random() < 0.25)
                action = STOP if stops else ROLL
            ours.apply_action_with_legality_check(action)
            theirs.apply_action(action)
        assert ours.is_terminal()
        assert ours.returns() == theirs.returns()
