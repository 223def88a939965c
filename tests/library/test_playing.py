import json
import subprocess
import sys

import numpy as np
import pytest

from sevens import IllegalMoveError, RulesError, SevensError, cards, dice

GAMES = pytest.mark.parametrize("game", [dice, cards], ids=["dice", "cards"])


@GAMES
def test_a_seed_repeats_a_game_between_bots(game):
    first, again, other = (game.play(["random", "house", "easy"], seed=seed) for seed in (1, 1, 2))
    assert first == again != other
    assert (first.is_over, first.rules.seats) == (True, 3)


@GAMES
def test_a_bots_own_error_reaches_the_caller(game):
    with pytest.raises(ZeroDivisionError):
        game.play([lambda view: 1 / 0, "house"], seed=1)


@GAMES
def test_an_illegal_answer_is_an_illegal_move(game):
    with pytest.raises(IllegalMoveError, match="not None"):
        game.play([lambda view: None, "house"], seed=1)


@GAMES
def test_something_that_is_not_a_bot_is_refused(game):
    with pytest.raises(SevensError, match="not 7"):
        game.play(["house", 7])


def test_one_games_rules_are_refused_by_the_other():
    with pytest.raises(RulesError, match=r"sevens\.cards\.Rules"):
        cards.play(["house", "house"], dice.Rules())


def test_a_dice_game_that_nobody_will_finish_is_abandoned():
    assert dice.play([lambda view: "roll"] * 2, dice.Rules(bust=True), seed=1).winner is None


def test_a_card_bot_is_not_asked_when_it_can_only_pass():
    def lowest(view):
        return min(move for move in view.legal_moves if move is not cards.PASS)

    assert sum(cards.play([lowest] * 5, seed=1).passes) > 0


@pytest.mark.parametrize(
    ("game", "state"),
    [
        (dice, dice.position(dice.Rules(bust=True, target=30), 10, 5, turn=12)),
        (cards, cards.position("A-KS A-KH A-KD 5-9C / 4C JC QC")),
    ],
    ids=["dice", "cards"],
)
def test_advice_is_the_same_for_a_state_and_for_its_view(game, state):
    assert game.advise(state) == game.advise(state.view())
    with pytest.raises(SevensError, match="State or View"):
        game.advise("7D")


def test_a_script_with_no_main_guard_can_enter_its_own_functions(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "from sevens import dice, lab\n"
        "LIMIT = 20\n"
        "def enough(view): return view.turn_score >= min(LIMIT, 100 - view.score)\n"
        "def mine(view): return dice.STOP if enough(view) else dice.ROLL\n"
        "print(lab.match([mine, 'hold-at-20'], dice.Rules(bust=True), games=10).wins)\n"
    )
    assert subprocess.check_output([sys.executable, script], text=True) == "(0.5, 0.5)\n"


def test_numpys_integers_are_taken_as_plain_ones():
    rules = dice.Rules(target=np.int64(50), seats=np.int8(2))
    state = dice.position(rules, *np.array([3, 4]), turn=np.int64(8))
    card = cards.Card(*np.array([3, 13], np.int8))
    numbers = (rules.target, rules.seats, *state.scores, state.turn_score, card.index)
    assert json.dumps(numbers) == "[50, 2, 3, 4, 8, 51]"


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: cards.solve("none / 7S"), "State or View"),
        (lambda: cards.new_game(cards.Rules(), 1), "random.Random"),
        (lambda: cards.new_game(dice.Rules()), "cards.Rules"),
        (lambda: dice.new_game(cards.Rules()), "dice.Rules"),
        (lambda: dice.position(cards.Rules(), 0, 0), "dice.Rules"),
        (lambda: dice.solve(cards.Rules()), "dice.Rules"),
        (lambda: dice.hold_at(42, dice.Rules()), "dice.Rules"),
        (lambda: dice.best_reply("house", dice.Rules()), "dice.Rules"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_named(call, reason):
    with pytest.raises(SevensError, match=reason):
        call()


def test_a_card_bot_can_solve_its_own_view():
    state = cards.position("A-KS A-KH 5-9D 5-9C / 2D 3D 4D 10D AC 4C JC")
    assert cards.solve(state.view()) == cards.solve(state)


def test_the_best_reply_reads_a_bots_text_as_a_match_does():
    rules = dice.Rules(target=20, bust=True)
    assert dice.best_reply(rules, lambda view: " Stop") == dice.best_reply(rules, "hold-at-1")
