"""`View.sample` against every deal that the engine itself would have played the same way."""

from collections import Counter
from dataclasses import replace
from itertools import permutations
from math import sqrt
from random import Random

import pytest

from sevens import IllegalMoveError, cards
from sevens.cards.pack import cards_in
from tests.cards.cases import TABLES, random_game


def played(state, moves):
    for move in moves.split():
        state = state.play(cards.PASS if move == "pass" else cards.parse_card(move))
    return state


def every_fitting_deal(start, moves, seat):
    """Shares out the unseen cards in every way, and keeps those in which the moves are legal."""
    end = played(start, moves)
    unseen = [
        (holder, card.bit)
        for holder, hand in enumerate(end.held)
        for card in cards_in(hand)
        if holder != seat
    ]
    found = set()
    for holders in set(permutations(holder for holder, _bit in unseen)):
        held = list(start.held)
        for (old, bit), new in zip(unseen, holders, strict=True):
            held[old] ^= bit
            held[new] ^= bit
        try:
            found.add(played(replace(start, held=tuple(held)), moves).held)
        except IllegalMoveError:
            continue
    return found


@pytest.mark.parametrize(
    ("text", "moves", "seat"),
    [
        ("A-KS A-KH 4-10D 4-KC / JD 3C KD / AD AC / QD 2D 3D / 2C", "JD pass QD pass", 0),
        ("A-KS A-KH 4-9D 3-QC / 10D 2C / AD KD / QD AC / JD 3D 2D KC", "10D pass pass 3D", 0),
        ("A-KS A-KH 4-9D 3-QC / 10D 2C / AD KD / QD AC / JD 3D 2D KC", "10D pass pass", 1),
        (
            "A-KS A-KH 4-JD 3-KC / QD 3D / AD 2C / KD AC / 2D | preset=shichinarabe",
            "QD pass",
            0,
        ),
    ],
)
def test_each_deal_that_fits_is_drawn_as_often_as_any_other(text, moves, seat):
    start = cards.position(text)
    fitting = every_fitting_deal(start, moves, seat)
    view = played(start, moves).view(seat)
    rng = Random(1)
    each = 60
    drawn = Counter(view.sample(rng).held for _ in range(each * len(fitting)))
    assert set(drawn) == fitting
    freedom = len(fitting) - 1
    assert freedom > 1
    chi_squared = sum((count - each) ** 2 / each for count in drawn.values())
    assert chi_squared < freedom + 4 * sqrt(2 * freedom)


def test_whoever_is_to_open_holds_the_starting_card():
    rng = Random(2)
    start = cards.new_game(cards.Rules(seats=4), rng)
    view = start.view((start.mover + 1) % 4)
    for _ in range(30):
        assert cards.parse_card("7D") in view.sample(rng).hand(start.mover)


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_a_sample_looks_the_same_from_its_seat(rules):
    rng = Random(3)
    for state in random_game(rules, 4)[::5]:
        seat = rng.randrange(rules.seats)
        assert state.view(seat).sample(rng).view(seat) == state.view(seat)
