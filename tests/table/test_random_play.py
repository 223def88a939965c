"""One random-play test that every rule set and seat count of both games goes through."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sevens.cards import scores
from sevens.cards.pack import PACK
from sevens.ledger.screen import shown_view
from sevens.table.links import read_link, write_link
from sevens.table.save_json import read_save, write_save
from sevens.table.starting import new_table
from tests.tables import PERSON, every_card_rule_set, every_dice_rule_set, random_step

LONGEST_GAME = 2000


def check_cards(table):
    deal = table.state.deal
    held = [card for seat in range(deal.rules.seats) for card in deal.hand(seat)]
    assert sorted([*held, *deal.table.cards()]) == list(PACK)
    assert bool(deal.legal_moves()) != deal.is_over
    if deal.is_over and deal.rules.scoring == "chips":
        assert sum(scores(deal)) == 0


def check_dice(table):
    state = table.state
    assert min(*state.scores, state.turn_score) >= 0
    home = tuple(seat for seat, score in enumerate(state.scores) if score >= state.rules.target)
    assert home == table.winners


@pytest.mark.parametrize("rules", every_dice_rule_set() + every_card_rule_set(deals=2), ids=str)
@settings(max_examples=2)
@given(seed=st.integers(0, 2**32))
def test_a_random_game_stays_sound_ends_and_replays_to_the_same_state(rules, seed):
    rng = Random(seed)
    table = new_table(rules, [PERSON] * rules.seats, rng)
    while not table.state.is_over:
        assert table.turn < LONGEST_GAME
        table = random_step(table, rng)
        (check_cards if table.game.name == "cards" else check_dice)(table)
    assert table.winners
    assert shown_view(table).result.celebrate
    assert read_save(write_save(table.save)) == table
    assert read_link(write_link(table)).states == table.states
