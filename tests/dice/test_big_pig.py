"""Big Pig, wherever a dice game can be played. Tests over every rule set take it in too."""

import json
import subprocess
import sys

import numpy as np
import pytest

from sevens import dice, lab
from sevens.table.save_json import read_save, write_save
from tests.optional import needs_extras_in
from tests.tables import dice_table

BIG_PIG = dice.Rules(game="big-pig")


@pytest.mark.parametrize(("faces", "points"), [((1, 1), 25), ((4, 4), 16), ((2, 5), 7)])
def test_two_ones_add_25_and_other_doubles_count_twice(faces, points):
    assert dice.new_game(BIG_PIG).roll(*faces).turn_score == points


def test_exactly_one_1_loses_the_turn_and_leaves_the_bank():
    state = dice.position(BIG_PIG, 30, 0, turn=20).roll(6, 1)
    assert (state.scores, state.mover) == ((30, 0), 1)


def test_the_solver_agrees_with_plain_value_iteration():
    target = 40
    # By the mover's score, the rival's and the turn score. A turn that reaches the target has won.
    wins = np.ones((target, target, 2 * target + 25))
    throws = [(a, b) for a in range(1, 7) for b in range(1, 7)]
    gains = [
        25 if a == b == 1 else (a + b) * (1 + (a == b)) for a, b in throws if (a == 1) == (b == 1)
    ]
    for _ in range(60):
        for me in reversed(range(target)):
            for turn in reversed(range(target - me)):
                scored = sum(wins[me, :, turn + gain] for gain in gains)
                roll = (scored + (36 - len(gains)) * (1 - wins[:, me, 0])) / 36
                wins[me, :, turn] = np.maximum(roll, 1 - wins[:, me + turn, 0]) if turn else roll
    solution = dice.solve(dice.Rules(game="big-pig", target=target))
    assert solution.first_player_wins == pytest.approx(wins[0, 0, 0], abs=1e-7)


def test_each_bot_beats_the_one_below_it():
    for pair in (["house", "easy"], ["strong", "house"], ["perfect", "strong"]):
        assert lab.match(pair, BIG_PIG, exact=True).wins[0] > 0.5


def test_it_is_coached_and_saved_at_a_table():
    table = read_save(write_save(dice_table("1-1 6-6", game="big-pig").save))
    assert (table.view(0).title, table.view(0).board.turn_score) == ("Big Pig to 100", 49)
    assert table.hint(0)[1].headline == "Stop"


def test_the_terminal_plays_it():
    command = ["dice", "odds", "--game", "Big Pig", "--hold-at", "1", "--json"]
    odds = json.loads(subprocess.check_output([sys.executable, "-m", "sevens", *command]))
    assert odds["mean"] == pytest.approx(265 / 36)


def test_the_adapters_play_it():
    needs_extras_in("openspiel and pettingzoo")
    from sevens.adapters.openspiel import dice_game
    from sevens.adapters.pettingzoo import dice_env

    state = dice_game(BIG_PIG).new_initial_state()
    for action in ("roll", "1-1"):
        state.apply_action(state.string_to_action(action))
    env = dice_env(BIG_PIG)
    env.reset(seed=1)
    assert (state.game.turn_score, env.unwrapped.game.rules) == (25, BIG_PIG)
