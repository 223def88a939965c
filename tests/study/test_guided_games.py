"""The guided games answer every tap, always lead to a win, and say only what is so."""

import gzip
import json
from contextvars import copy_context
from functools import cache

import pytest

from sevens import cards, dice
from sevens.cards.guide.guided import script as card_script
from sevens.dice.guide.guided import script as dice_script
from sevens.game.encoding import as_json
from sevens.study.guided import guided_game
from sevens.table.setup import read_setup
from sevens.text.words import catalogue
from tests.table.test_languages import Shouting

SCRIPTS = {"dice": dice_script, "cards": card_script}
both_games = pytest.mark.parametrize("game", SCRIPTS)


@cache
def scenes_of(game):
    return guided_game(SCRIPTS[game]()).scenes


def turns_of(game):
    return [scene for scene in scenes_of(game) if scene.view.phase == "person"]


def legal_moves(board):
    if board.game == "dice":
        return {"roll", "stop"} if board.can_stop else {"roll"}
    return {held.card for held in board.hand if held.legal} or {"pass"}


def lines_of_play(scenes, place=0):
    scene = scenes[place]
    onward = [*scene.moves.values(), *([scene.then] if scene.then else [])]
    rest = [line for each in onward for line in lines_of_play(scenes, each)]
    return [[scene, *line] for line in rest or [[]]]


def wins(game):
    return [line for line in lines_of_play(scenes_of(game)) if line[-1].back is None]


def heard(line):
    return " ".join(" ".join(scene.words) for scene in line)


@both_games
def test_every_legal_move_is_played_or_answered(game):
    for scene in turns_of(game):
        assert {*scene.moves, *scene.replies} - {"locked"} == legal_moves(scene.view.board)


@both_games
def test_every_line_is_a_short_win_with_a_real_choice_in_it(game):
    assert len(wins(game)) > 1
    for line in wins(game):
        assert line[-1].view.result.headline == "You win"
        assert sum(bool(scene.moves) for scene in line) <= 13
        assert any(len(scene.moves) == 2 and not scene.advised for scene in line)
        progress = [scene.progress for scene in line]
        assert progress == sorted(progress)
        assert (progress[0], progress[-1]) == (0, 1)
        assert not any(scene.view.marked for scene in line)


@pytest.mark.parametrize(
    ("game", "ideas"),
    [
        ("dice", ["turn score", "Doubles count twice", "A seven", "Safely banked"]),
        ("cards", ["A seven opens", "locked", "may you pass", "That is a block"]),
    ],
)
def test_no_line_misses_an_idea(game, ideas):
    assert [idea for line in wins(game) for idea in ideas if idea not in heard(line)] == []


@both_games
def test_a_guided_game_is_small_to_fetch_and_quick_to_read(game):
    assert len(gzip.compress(as_json(scenes_of(game)).encode())) < 6000
    spoken = [words for it in scenes_of(game) for words in (it.words, *it.replies.values())]
    assert all(0 < len(told) <= 85 and 0 < len(asked) <= 36 for told, asked in spoken)


@both_games
def test_a_guided_games_words_come_from_the_catalogue(game):
    context = copy_context()
    context.run(catalogue.set, Shouting())
    scenes, offers = context.run(lambda: guided_game(SCRIPTS[game]()))
    said = [[it.words, *it.replies.values()] for it in scenes], [offer[:2] for offer in offers]
    text = json.dumps(said, ensure_ascii=False)
    assert text == text.upper()


def best_move(board):
    state = dice.position(dice.Rules(bust=True), *board.scores, turn=board.turn_score)
    return dice.advise(state).best


def test_at_dice_the_teacher_advises_and_praises_only_what_the_solver_would_play():
    advice_is_best = []
    praised_is_best = []
    warned_is_best = []
    for scene in turns_of("dice"):
        best = best_move(scene.view.board)
        advice_is_best += [move == best for move in scene.advised]
        for move, place in scene.moves.items():
            told = scenes_of("dice")[place].words.told
            if "Well judged" in told:
                praised_is_best.append(move == best)
            if "too many" in told:
                warned_is_best.append(move == best)
    assert set(advice_is_best) == {True}
    assert set(praised_is_best) == {True}
    assert set(warned_is_best) == {False}


def test_at_cards_only_giving_up_the_block_too_soon_is_taken_back():
    scenes = scenes_of("cards")
    (slip,) = (scene for scene in scenes if scene.back is not None)
    choice = scenes[slip.back]
    assert scenes[choice.moves["JH"]] is slip
    hand = " ".join(held.card for held in choice.view.board.hand)
    state = cards.position(f"A-KS 3-10H A-KD A-KC / {hand}")
    assert [str(card) for card in cards.solve(state).winning_cards] == ["2H"]
    assert scenes[scenes[choice.moves["2H"]].then].view.note == "Computer passed."


def test_the_card_that_the_learner_is_told_to_try_is_locked():
    (scene,) = (scene for scene in scenes_of("cards") if "locked" in scene.replies)
    (tried,) = (held for held in scene.view.board.hand if held.name in scene.words.asked)
    assert tried.objection == "The eight of hearts has to go down before the jack of hearts."


@pytest.mark.parametrize(
    ("game", "rules"), [("dice", [dice.Rules(), dice.Rules(bust=True)]), ("cards", [cards.Rules()])]
)
def test_a_guided_game_ends_by_offering_the_real_games(game, rules):
    assert [read_setup(offer.setup)[0] for offer in guided_game(SCRIPTS[game]()).offers] == rules
