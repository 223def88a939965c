from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from sevens.cards.bots import playing
from sevens.cards.bots.house import house, tenths
from sevens.cards.bots.preferences import ranked
from sevens.cards.bots.roster import bot
from sevens.cards.bots.strong import keenness, strong
from sevens.cards.layout import open_cards
from sevens.cards.notation import parse_card, parse_hand, parse_table
from sevens.cards.pack import ALL_CARDS, PACK, Card, mask_of
from sevens.cards.rules import Rules
from sevens.cards.solver.solve import winning_moves
from sevens.cards.state import PASS, State, Turn, new_game
from sevens.cards.unseen import possible_deals, ruled_out
from tests.cards.cases import TABLES, random_game

HIDDEN = [rules for rules in TABLES if rules.seats > 2]


def ending(rules, table, *hands, **details):
    held = tuple(mask_of(parse_hand(hand)) for hand in hands)
    layout = parse_table(table)
    assert sum(held) + layout.runs == ALL_CARDS
    return replace(State(rules, held, layout, 0, (0,) * rules.seats), **details)


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_a_play_out_ends_exactly_as_the_engine_does(rules):
    styles = [(tenths, house), (keenness, strong)] * 4
    for state in random_game(rules, 6)[:-1:7]:
        orders = [ranked(styles[seat][0], hand) for seat, hand in enumerate(state.held)]
        for move in {state.legal_moves()[0], state.legal_moves()[-1]}:
            end = state.play(move)
            while not end.is_over:
                end = end.play(styles[end.mover][1](end.view()))
            first = move.bit if isinstance(move, Card) else 0
            assert state.run(first, orders) == replace(end, history=())


@pytest.mark.parametrize("rules", HIDDEN, ids=str)
def test_imagined_deals_fit_all_that_has_been_seen_and_the_true_one_is_not_ruled_out(rules):
    for state in random_game(rules, 8)[:-1:3]:
        view = state.view()
        lacks = ruled_out(view)
        for held in (state.held, *islice(possible_deals(view, Random(0)), 5)):
            assert held[view.seat] == state.held[view.seat]
            assert sum(held) == sum(state.held)
            assert tuple(hand.bit_count() for hand in held) == view.hand_sizes
            assert not any(hand & lacking for hand, lacking in zip(held, lacks, strict=True))


def after_a_pass(preset):
    table = "A-KS A-KH 2-KD 3-10C"
    passed = (Turn(1, PASS, parse_table(table)),)
    rules = Rules(preset=preset, seats=4)
    return ending(rules, table, "KC", "AC", "AD QC", "2C JC", history=passed).view()


def test_a_forced_pass_rules_out_every_card_that_would_have_fitted():
    view = after_a_pass("sevens")
    assert ruled_out(view) == (0, open_cards(view.table.runs), 0, 0)


def test_a_pass_that_may_be_by_choice_proves_nothing():
    assert ruled_out(after_a_pass("shichinarabe")) == (0, 0, 0, 0)


def test_every_deal_that_fits_is_imagined_about_as_often_as_any_other():
    deals = Counter(islice(possible_deals(after_a_pass("sevens"), Random(1)), 6000))
    assert len(deals) == 2 * 6  # the passer holds AC or QC, and the other four split two and two
    assert all(420 < count < 580 for count in deals.values())


def test_whoever_opened_is_known_to_hold_the_seven_of_diamonds():
    starter = parse_card("7D")
    games = (random_game(Rules(seats=4), seed) for seed in range(20))
    first, second = next(game[:2] for game in games if game[1].history[0].move != starter)
    for held in islice(possible_deals(second.view(), Random(0)), 20):
        assert held[first.mover] & starter.bit


def test_the_expert_sheds_its_dearest_card_when_left_overs_count_by_pips():
    # The next seat is sure to go out: it holds one card, and every unseen card fits.
    table, hands = "2-QS 2-KH 2-KD A-KC", ("AS KS", "AH", "AD")
    by_pips = ending(Rules(seats=3, scoring="pips"), table, *hands)
    assert bot("expert", Random(0))(by_pips.view()) == parse_card("KS")
    assert bot("expert", Random(0))(replace(by_pips, rules=Rules(seats=3)).view()) == PACK[0]


def test_the_expert_passes_by_choice_to_put_a_stuck_rival_out():
    rules = Rules(preset="shichinarabe")
    state = ending(rules, "A-KS A-KH A-KD A-10C", "JC KC", "QC", passes=(0, 3))
    assert bot("expert", Random(0))(state.view()) is PASS
    assert bot("expert", Random(0))(replace(state, passes=(3, 3)).view()) == parse_card("JC")


def test_in_a_scored_match_for_two_the_expert_still_keeps_a_won_deal():
    views = [state.view() for state in random_game(Rules(scoring="count", deals=3), 2)[14:-1]]
    deciding = [view for view in views if 0 < len(winning_moves(view)) < len(view.legal_moves)]
    assert deciding
    for view in deciding:
        assert bot("expert", Random(0))(view) in winning_moves(view)


def test_the_expert_takes_well_over_its_share_from_three_house_bots():
    rng = Random(0)
    players = [bot("expert", rng), house, house, house]
    wins = sum(
        playing.finish(new_game(Rules(seats=4), rng), players).winner == 0 for _ in range(50)
    )
    assert wins >= 17
