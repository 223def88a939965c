"""The ladder of opponents, what they say, and the moves that may be made for a person."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from sevens import cards, dice, lab
from sevens.cards.forced import forced
from sevens.cards.state import PASS
from sevens.dice.bots.duel import exact_wins
from sevens.games import GAMES
from sevens.table.seats import Seat
from tests.tables import HOUSE, dice_table

DICE, CARDS = GAMES["dice"], GAMES["cards"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_rung_is_on_the_menu_and_every_bot_there_has_a_last_word(game):
    for rules in (*game.rules.every(), *game.rules.every(seats=4)):
        ladder = game.ladder(rules)
        assert ladder[:2] == ("easy", "house")
        assert len({*ladder} & {*game.bots}) == len(ladder)
    assert game.remarks.keys() == game.bots.keys()


SHORT_DICE_GAMES = [it for target in (10, 20, 60) for it in dice.Rules.every(target=target)]


@pytest.mark.parametrize("rules", SHORT_DICE_GAMES, ids=str)
def test_at_dice_each_rung_beats_the_last_and_a_level_left_out_plays_like_the_top(rules):
    def share(one, other):
        return (exact_wins(rules, one, other) + 1 - exact_wins(rules, other, one)) / 2

    ladder = DICE.ladder(rules)
    for lower, upper in pairwise(ladder):
        assert share(upper, lower) > 0.501
    for name in {"easy", "strong", "perfect"} - {*ladder}:
        assert share(name, ladder[-1]) == pytest.approx(0.5, abs=0.001)


def test_at_a_large_dice_table_perfect_keeps_up_with_strong_among_house_and_beats_it_in_person():
    def wins(one, others):
        bots = [one, *[others] * 5]
        return lab.match(bots, dice.Rules(bust=True), games=1200, seed=1, workers=1).wins[0]

    assert DICE.ladder(dice.Rules(bust=True, seats=6))[-2:] == ("strong", "perfect")
    assert wins("perfect", "house") > wins("strong", "house") - 0.02
    assert wins("perfect", "strong") > 1 / 6


@pytest.mark.parametrize(
    ("rules", "games"),
    [
        (cards.Rules(), 20),
        (cards.Rules(seats=4), 200),
        (cards.Rules(seats=6, preset="fan-tan"), 300),
        (cards.Rules(seats=3, preset="shichinarabe"), 12),
    ],
    ids=str,
)
def test_at_cards_the_top_takes_more_than_its_share_from_the_rung_below(rules, games):
    *_, below, top = CARDS.ladder(rules)
    bots = [top, *[below] * (rules.seats - 1)]
    assert lab.match(bots, rules, games=games, seed=1, workers=1).wins[0] > 1.1 / rules.seats


def test_at_cards_one_player_under_two_names_is_on_a_ladder_once_at_most():
    for seats in range(2, 9):
        for rules in (*cards.Rules.every(seats=seats), *cards.Rules.every(seats=seats, deals=3)):
            assert not {"perfect", "expert"} <= {*CARDS.ladder(rules)}
    assert CARDS.ladder(cards.Rules())[-1] == "perfect"
    assert CARDS.ladder(cards.Rules(seats=4))[-1] == "strong"


def test_the_bot_that_won_has_the_last_word_or_else_the_first_bot():
    seats = [Seat(), Seat(bot="easy"), HOUSE]
    lost = dice_table("2-1 stop 2-1 stop 6-6 stop", target=20, seats=seats).view(0).remark
    won = dice_table("6-6 stop", target=20, seats=seats).view(0).remark
    assert (lost.seat, won.seat) == (2, 1)
    assert lost.text in DICE.remarks["house"].won
    assert won.text in DICE.remarks["easy"].lost
    assert dice_table("6-6", target=20).view(0).remark is None
    assert dice_table("6-6 stop", target=20, seats=[Seat(), Seat()]).view(0).remark is None


def test_at_dice_only_banking_a_win_is_forced():
    assert dice_table("6-6", target=20).view(0).forced == ("stop", False, True)
    assert dice_table("6-6", target=20).view(1).forced is None
    assert dice_table("6-6", target=25).view(0).forced is None
    assert dice_table("6-6", target=10, doubles="must-roll").view(0).forced is None


@pytest.mark.parametrize("seats", [2, 3, 6])
@pytest.mark.parametrize("rules", cards.Rules.every(), ids=str)
def test_a_forced_ending_at_cards_never_takes_a_decision_that_matters(rules, seats):
    rules, rng, endings = replace(rules, seats=seats), Random(seats), 0
    for seed in range(4):
        state, finishing, sure = cards.new_game(rules, Random(seed)), set(), {}
        while not state.is_over:
            legal, found = state.legal_moves(), forced(state.view())
            assert bool(found and found.passes) == (legal == (PASS,))
            if found and found.ends:
                finishing.add(state.mover)
                if len(legal) > 1:
                    sure.setdefault(state.mover, len(state.finished))
            assert (state.mover in finishing) == bool(found and found.ends)
            state = state.play(legal[0] if found else rng.choice(legal[:2]))
            assert not found or found.move == str(legal[0])
        assert all(state.standing()[place] == seat for seat, place in sure.items())
        endings += len(finishing)
    assert endings or rules.passes_by_choice
