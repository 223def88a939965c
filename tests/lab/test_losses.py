"""Reviews in the library, and the lost games that a match shows."""

import json
import os
import random
from urllib.parse import unquote

import pytest

from sevens import SevensError, cards, dice, lab
from sevens.cards.state import states_so_far
from tests.terminal import run

BUST = dice.Rules(bust=True)


def test_a_card_review_lists_just_the_moves_that_threw_a_win_away():
    end = cards.play(["random", "perfect"], seed=1)
    mistakes = cards.review(end, 0).mistakes
    thrown = []
    for number, state in enumerate(states_so_far(end)[:-1], 1):
        winning = cards.solve(state).winning_cards
        if state.mover == 0 and winning and end.history[number - 1].move not in winning:
            thrown.append((number, state))
    assert [(mistake.number, mistake.state) for mistake in mistakes] == thrown != []
    assert all(each.best in cards.solve(each.state).winning_cards for each in mistakes)


def test_a_dice_review_prices_each_mistake_as_the_advice_does():
    end = dice.play(["hold-at-8", "perfect"], BUST, seed=1)
    review = dice.review(end, 0)
    assert dice.review(end, 1).mistakes == ()
    assert len(review.chances) == len(end.history) + 1
    assert str(review).startswith(f"Seat 0 made {len(review.mistakes)} mistakes.")
    for mistake in review.mistakes:
        advice = dice.advise(mistake.state)
        assert mistake.cost == pytest.approx(abs(advice.roll - advice.stop))
        assert end.history[mistake.number - 1][:2] == (0, mistake.played)
        assert dice.from_text(unquote(mistake.link.partition("position=")[2])) == mistake.state


@pytest.mark.parametrize("game", [cards, dice])
def test_only_a_finished_game_and_a_real_seat_are_reviewed(game):
    end = game.play(["house", "house"], seed=1)
    with pytest.raises(SevensError, match="once it is over"):
        game.review(game.new_game(), 0)
    with pytest.raises(SevensError, match="from 0 to 1"):
        game.review(end, 2)
    with pytest.raises(SevensError, match="none of its moves"):
        game.review(game.from_text(end.text()), 0)


@pytest.mark.parametrize(
    ("rules", "games", "moves"),
    [(BUST, 22, lambda view: ["roll", "stop"]), (cards.Rules(), 4, lambda view: view.legal_moves)],
    ids=["dice", "cards"],
)
def test_the_losses_are_the_very_games_that_the_match_counted(rules, games, moves):
    caller = os.getpid()

    def fickle(view):
        assert os.getpid() != caller
        return random.choice(moves(view))

    result = lab.match(["random", fickle], rules, games=games, seed=3, losses=20, workers=1)
    assert result.forfeits == ()
    assert len(result.losses) == round(games * result.wins[0]) > 0
    assert all(loss.bot == "fickle" and loss.state.winner != loss.seat for loss in result.losses)


def test_a_forfeited_game_is_not_shown_as_a_loss():
    result = lab.match([lambda view: 1 / 0, "house"], BUST, games=4, losses=2, isolate=False)
    assert (result.forfeits[0].games > 0, result.losses) == (True, ())


def test_the_command_prints_losses_as_json_and_refuses_what_it_cannot_show():
    ran = run("sevens dice match hold-at-8 house --bust --games 10 --seed 1 --losses 2 --json")
    losses = json.loads(ran.out)["losses"]
    assert [loss["mistake"]["played"] for loss in losses] == ["stop", "stop"]
    for options in ("--losses 21", "--losses 1 --exact", "--losses 1 --csv"):
        assert run(f"sevens dice match easy house {options}").status == 2
