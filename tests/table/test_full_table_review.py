"""What the review of three or more hands says about luck, blocks and passes."""

import re
from functools import cache

import pytest

from sevens import cards
from sevens.cards.pack import PACK
from tests.tables import played

HOPELESS = 12  # a seed


@cache
def reviewed(seed, preset="sevens"):
    table = played(cards.Rules(seats=4, preset=preset), seed)
    return table, table.game.coach().review(table)


def passes(table, review):
    turns = enumerate(table.state.deal.history, 1)
    return [(n, turn, review.steps[n].commentary) for n, turn in turns if turn.move is cards.PASS]


@pytest.mark.parametrize("game", [(1,), (6,), (0, "shichinarabe")], ids=str)
def test_the_deal_and_the_decisions_add_up_to_the_result(game):
    table, review = reviewed(*game)
    for seat, story in enumerate(review.seats):
        assert story.parts[1].change == pytest.approx(review.steps[0].chances[seat] - 0.25)
        result = int(seat in table.winners)
        assert sum(part.change for part in story.parts) == pytest.approx(result)


def test_a_hopeless_deal_says_so_and_names_the_block_and_its_holder():
    table, review = reviewed(HOPELESS)
    story = review.seats[0]
    assert story.summary.startswith("The deal was hopeless")
    assert story.key_step == 0
    start = table.states[1].deal
    hands = {it.name: [card.label for card in start.hand(n)] for n, it in enumerate(table.players)}
    waits = re.findall(
        r"(\S+) wa.*? behind (\S+), a block held by (.+?)\.", review.steps[0].commentary.text
    )
    assert waits
    for end, block, holder in waits:
        assert end in hands["You"]
        assert block in hands[holder]
        assert end[-1] == block[-1]


def test_a_loss_with_no_clear_mistake_opens_on_the_move_that_cost_most():
    _table, review = reviewed(6)
    story = review.seats[0]
    assert "In hindsight, move 3 cost most." in story.summary
    assert "That card was a block." in review.steps[story.key_step].commentary.text


def test_a_forced_pass_names_only_cards_that_fitted_and_places_them_truly():
    table, review = reviewed(6)
    seats = {player.name: seat for seat, player in enumerate(table.players)}
    placed = 0
    for number, turn, said in passes(table, review):
        fitting = {card.label for card in PACK if turn.table.accepts(card)}
        assert set(re.findall(r"\w+[♠♥♦♣]", said.text)) <= fitting
        for name, labels in re.findall(r"Only (.+?) could now hold (.+?)\.", said.text):
            hand = table.states[number + 1].deal.hand(seats[name])
            assert set(re.findall(r"\w+[♠♥♦♣]", labels)) <= {card.label for card in hand}
            placed += 1
    assert placed


def test_a_pass_by_choice_proves_nothing():
    texts = [said.text for _n, _turn, said in passes(*reviewed(0, "shichinarabe"))]
    assert any(text.startswith("Nothing: here a player may pass") for text in texts)
    assert not any("It showed" in text for text in texts)
