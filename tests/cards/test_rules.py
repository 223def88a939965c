from dataclasses import replace
from random import Random

import pytest

from sevens import IllegalMoveError, RulesError
from sevens.cards import PASS, Rules, State, bot, new_game, parse_card, position, scores
from sevens.cards.bots.house import house_scores
from sevens.cards.notation import format_table, parse_hand, parse_move, parse_table
from sevens.cards.pack import mask_of
from sevens.cards.scoring import leaders, pot

EXAMPLE = "6-8S 7-9H 7D / 5S 10H JH 2C 7C KC"


def ending(table, *hands, **rules):
    """A late position with seat 0 to move."""
    held = tuple(mask_of(parse_hand(hand)) for hand in hands)
    return State(Rules(seats=len(hands), **rules), held, parse_table(table), 0, (0,) * len(hands))


def after(state, moves):
    for move in moves.split():
        state = state.play(parse_move(move))
    return state


def legal(state):
    return " ".join(map(str, state.legal_moves()))


def test_sevens_and_cards_next_to_a_run_are_legal():
    assert legal(position(EXAMPLE)) == "5S 10H 7C"


def test_the_eight_needs_no_six_and_runs_do_not_wrap():
    assert legal(position("7-KS A-7H 7D / AS KH 8D")) == "8D"


def test_a_player_passes_if_and_only_if_stuck():
    assert legal(position("7S / 5S 2H")) == "pass"
    with pytest.raises(IllegalMoveError, match="only when stuck, and you can play 5♠, 10♥ or 7♣"):
        position(EXAMPLE).play(PASS)


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        ("JH", "The ten of hearts has to go down before the jack of hearts"),
        ("2C", "The seven of clubs has to go down before the two of clubs"),
        ("9S", "not in your hand"),
    ],
)
def test_a_locked_card_says_which_has_to_go_first(card, reason):
    state = position(EXAMPLE)
    with pytest.raises(IllegalMoveError, match=reason):
        state.play(parse_card(card))


def test_the_first_empty_hand_wins_at_once():
    state = after(position("7S / 8S"), "8S")
    assert (state.winner, state.legal_moves()) == (0, ())
    with pytest.raises(IllegalMoveError, match="over"):
        state.play(PASS)


def test_the_house_computer_scores_the_worked_example():
    view = position(EXAMPLE).view()
    worked = {str(card): score for card, score in house_scores(view.table, view.hand).items()}
    assert worked == {"5S": -0.2, "10H": 6.2, "7C": -1}
    assert str(bot("house")(view)) == "10H"


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("2-7S / AS", 1.4),
        ("7-QS / KS AH", 1.4),
        ("none / 7H", -3),
        ("none / 2H 7H KH", -1),
        ("none / 2H 3H 7H KH", 0),
    ],
)
def test_the_house_computer_scores_ends_and_lone_sevens(text, score):
    view = position(text).view()
    assert list(house_scores(view.table, view.hand).values()) == [score]


def test_a_tie_goes_to_the_card_earlier_in_the_hand():
    assert str(bot("house")(position("7H 7C / 8C 6C 8H").view())) == "8H"


@pytest.mark.parametrize("seed", range(5))
def test_the_holder_of_the_seven_of_diamonds_opens_with_any_seven(seed):
    state = new_game(rng=Random(seed))
    hand = state.hand(state.mover)
    assert len(hand) == 26
    assert parse_card("7D") in hand
    assert state.legal_moves() == tuple(card for card in hand if card.rank == 7)


@pytest.mark.parametrize(("preset", "card"), [("parliament", "7D"), ("badam-satti", "7H")])
def test_some_presets_open_with_one_card_only(preset, card):
    for seed in range(5):
        assert legal(new_game(Rules(preset=preset, seats=3), Random(seed))) == card
    with pytest.raises(IllegalMoveError, match="opens with the seven of"):
        after(ending("none", "7S 7H 7D", "7C", preset=preset), "7S")


def test_the_deal_rotates_and_fan_tan_opens_left_of_the_dealer():
    rules = Rules(preset="fan-tan", seats=3)
    for number, sizes in enumerate([(18, 17, 17), (17, 18, 17), (17, 17, 18), (18, 17, 17)]):
        state = new_game(rules, Random(0), number=number)
        assert (state.view().hand_sizes, state.mover) == (sizes, number % 3)


@pytest.mark.parametrize(
    ("rules", "points"),
    [
        ({}, (1, 0, 0)),
        ({"scoring": "count"}, (0, 2, 3)),
        ({"preset": "parliament", "scoring": "pips"}, (0, 14, 25)),
        ({"preset": "badam-satti"}, (0, 14, 25)),
    ],
)
def test_left_over_cards_are_scored_by_count_or_by_pips(rules, points):
    state = after(ending("7S", "8S", "AH KH", "2C JC QC", **rules), "8S")
    assert scores(state) == points
    assert leaders(state.rules, points) == (0,)


def test_fan_tans_chips_add_up():
    state = ending("7S", "8S 9S", "2H 3H 4H", "6S KC", preset="fan-tan")
    state = after(state, "8S pass 6S")
    assert pot(state) == 3 + 1
    # Seat 1 pays its ante, a pass and three cards; seat 2 its ante and one card.
    assert scores(after(state, "9S")) == (7, -5, -2)


def test_shichinarabe_starts_with_the_sevens_down_and_their_diamond_holder_to_move():
    plain = new_game(Rules(seats=4), Random(3))
    state = new_game(Rules(preset="shichinarabe", seats=4), Random(3))
    assert (format_table(state.table), state.mover) == ("7S 7H 7D 7C", plain.mover)
    assert sum(state.view().hand_sizes) == 48


def test_shichinarabes_stranded_cards_extend_a_run_only_once_it_reaches_them():
    state = ending("7S 7H", "9S 10S 6H", "8S 2C", "JS 3C", preset="shichinarabe")
    state = replace(state, passes=(2, 0, 0))
    assert legal(state) == "6H pass"
    state = after(state, "pass pass pass")
    assert state.eliminated == ()
    state = after(state, "pass")
    assert (state.eliminated, format_table(state.table)) == ((0,), "7S 6-7H")
    assert legal(after(state, "pass")) == "pass"
    state = after(state, "8S")
    assert (format_table(state.table), legal(state)) == ("7-10S 6-7H", "JS pass")


def test_shichinarabe_plays_on_for_places_and_the_first_out_comes_last():
    state = ending("7S", "2C", "8S", "3C 4C", "6S 5S", preset="shichinarabe")
    state = after(replace(state, passes=(3, 0, 0, 0)), "pass 8S pass 6S pass")
    assert not state.is_over
    assert scores(after(state, "5S")) == (4, 1, 3, 2)


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"seats": 9}, "from 2 to 8"),
        ({"deals": 0}, "from 1 to 20"),
        ({"preset": "fan-tan", "scoring": "pips"}, "Scoring in Fan Tan is chips, not pips"),
        ({"preset": "snap"}, "or shichinarabe"),
    ],
)
def test_impossible_rules_are_refused_with_the_reason(values, reason):
    with pytest.raises(RulesError, match=reason):
        Rules(**values)
