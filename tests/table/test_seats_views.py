"""A seat's view holds what that seat may see, under every rule set."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from sevens import cards, dice
from sevens.cards.board import open_board
from sevens.cards.notation import format_deal
from sevens.cards.objections import refusal
from sevens.cards.pack import cards_in
from sevens.cards.unseen import possible_deals
from sevens.table.seats import Seat
from sevens.table.table import Table
from sevens.table.view import readers_view
from tests.tables import HOUSE, dice_table, every_card_rule_set, played

HIDDEN = [rules for rules in every_card_rule_set(deals=2) if rules.seats > 2]


def redealt(table, seat, rng):
    """The same moves from another deal, in which the cards that `seat` cannot see have moved."""
    now, dealt = table.state.deal, table.events[0].removeprefix("deal ")
    held = next(possible_deals(now.view(seat), rng))
    unplayed = format_deal(list(map(cards_in, held)))
    holders = "".join(old if new == "-" else new for old, new in zip(dealt, unplayed, strict=True))
    return Table.replay(replace(table.save, events=(f"deal {holders}", *table.events[1:])))


@pytest.mark.parametrize("rules", HIDDEN, ids=str)
@settings(max_examples=4)
@given(seed=st.integers(0, 2**32), moves=st.integers(1, 12), data=st.data())
def test_a_view_is_the_same_however_the_unseen_cards_were_dealt(rules, seed, moves, data):
    seats = [Seat(), Seat(), *[HOUSE] * (rules.seats - 2)]
    table = played(rules, seed, seats=seats, until=lambda table: table.turn > moves)
    seat, rng = data.draw(st.integers(0, rules.seats - 1)), Random(seed)
    other = redealt(table, seat, rng)
    assert other.view(seat) == table.view(seat)
    assert other.view(None) == table.view(None)
    rivals = [rival for rival in range(rules.seats) if rival != seat]
    moved_hands = [r for r in rivals if other.state.deal.held[r] != table.state.deal.held[r]]
    assume(moved_hands)
    assert [r for r in rivals if other.view(r) != table.view(r)] == moved_hands


@pytest.mark.parametrize("preset", ["sevens", "shichinarabe"])
def test_a_hint_and_a_bots_move_are_the_same_however_the_unseen_cards_were_dealt(preset):
    def has_a_choice(table):
        return table.turn > 4 and table.person_to_move and table.state.deal.legal_moves()[1:]

    table = played(cards.Rules(preset=preset, seats=4), 4, until=has_a_choice)
    other = redealt(table, 0, Random(0))
    assert other.state.deal.held != table.state.deal.held
    assert other.hint(0)[1] == table.hint(0)[1]
    experts = (each.with_save(seats=(Seat(bot="expert"),) * 4) for each in (table, other))
    assert len({each.advance(Random(9)).events[-1] for each in experts}) == 1


@pytest.mark.parametrize("rules", [r for r in every_card_rule_set() if r.seats == 2], ids=str)
def test_a_spectator_cannot_tell_two_handed_deals_apart(rules):
    tables = [
        played(rules, seed, until=lambda table: True).with_save(id="one") for seed in range(12)
    ]
    views = {}
    for table in tables:
        view = table.view(None)
        assert views.setdefault((table.state.mover, view.board.hand_sizes), view) == view
    assert len(views) < len(tables)


def test_each_seat_has_its_own_hand_and_only_the_mover_may_act():
    table = played(cards.Rules(seats=3), seats=[Seat()] * 3, until=lambda table: table.turn == 6)
    for seat in range(3):
        view = table.view(seat)
        assert [held.card for held in view.board.hand] == [*map(str, table.state.deal.hand(seat))]
        assert view.phase == ("person" if seat == table.state.mover else "waiting")
    friends = dice_table("5-3", seats=[Seat(), Seat()])
    assert [friends.view(seat).board.can_stop for seat in (0, 1, None)] == [True, False, False]


@pytest.mark.parametrize("rules", [*cards.Rules.every(seats=3), dice.Rules(target=20)], ids=str)
def test_a_guests_view_is_that_of_a_table_which_they_read(rules):
    whole = played(rules, seats=[Seat()] * rules.seats)
    for turn in (*range(1, whole.turn, 7), whole.turn):
        table = Table.replay(replace(whole.save, events=whole.events[:turn]))
        watched = table.view(None)
        for seat in range(rules.seats):
            assert readers_view(watched, table, seat) == replace(table, reader=seat).view(seat)


@pytest.mark.parametrize("rules", cards.Rules.every(seats=3), ids=str)
def test_each_card_in_a_hand_has_the_objection_that_the_rules_make(rules):
    whole = played(rules, seats=[Seat()] * 3)
    for turn, match in enumerate(whole.states[1::3]):
        deal = match.deal
        seat = turn % 3
        objections = [deal.objection(card, seat) for card in deal.hand(seat)]
        told = [refusal(why, rules) if why else "" for why in objections]
        assert [card.objection for card in open_board(match, seat).hand] == told
