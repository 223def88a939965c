"""The counts that a person can make at the table."""

from random import Random

import pytest

from sevens.cards import counting
from sevens.cards.bots.strong import strong
from sevens.cards.notation import parse_card
from sevens.cards.pack import mask_of
from sevens.cards.solver.solve import solve
from sevens.cards.state import new_game


def cards(text):
    return tuple(map(parse_card, text.split()))


def hand(text):
    return mask_of(cards(text))


def test_the_cards_behind_a_card_are_told_apart_by_who_holds_them():
    held = hand("9S 10S QS")
    assert counting.behind(parse_card("9S"), held) == (cards("10S QS"), cards("JS KS"))
    assert counting.opened(parse_card("9S"), held) == cards("10S")


@pytest.mark.parametrize(
    ("card", "others", "steady", "sharp"),
    [
        ("KS", "", 0, 0),
        ("9S", "10S", -2, -2),
        ("9S", "KS", -2, 4),
        ("7H", "AH 8H", -8, 2),
    ],
)
def test_steady_and_sharp_differ_only_on_the_way_to_an_end_of_their_own(
    card, others, steady, sharp
):
    held = hand(f"{card} {others}")
    assert counting.steady_count(parse_card(card), held) == steady
    assert counting.sharp_count(parse_card(card), held) == sharp


def test_a_block_is_worth_the_rivals_cards_behind_it_less_its_holders():
    held = hand("9S JS 3H AH")
    found = [(str(it.card), it.worth, it.ends) for it in counting.blocks(held)]
    assert found == [("9S", 2, cards("KS")), ("JS", 2, cards("KS"))]
    assert counting.side_count(held) == 4 + 2
    assert counting.blocks(held, down=hand("KS")) == ()


def test_whoever_is_ahead_on_the_count_nearly_always_wins_with_best_play():
    rng = Random(1)
    right = []
    for _ in range(60):
        state = new_game(rng=rng)
        while state.table.runs.bit_count() < 32:
            state = state.play(strong(state.view()))
        ahead = counting.who_is_ahead(state.held)
        if ahead is not None:
            right.append(solve(state).mover_wins == (ahead == state.mover))
    assert len(right) > 40
    assert sum(right) > 0.85 * len(right)
