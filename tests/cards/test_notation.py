import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sevens import NotationError, cards
from sevens.cards import position
from sevens.cards.notation import format_position
from sevens.cards.position_file import read_positions
from sevens.cards.reading import Position, parse_state
from sevens.cli import main

CLEAN = "6-8S 7-10H 7D / 5S JH 10C"


@pytest.mark.parametrize(
    "typed",
    [
        "6-8s 7-th 7d / 5s jh tc",
        "\ufeff6-8♠, 7-10♥, 7♦/5♠,J♥\ufe0f,10♣\r\n",
        "  7D  6S-8S\t7 – 10H / 10 C; J H; 5 S ",
    ],
)
def test_a_position_as_people_type_it_reads_like_a_clean_one(typed):
    assert format_position(position(typed)) == CLEAN


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("7S 8S", "a slash before each hand"),
        ("/ 7S", "Write 'none'"),
        ("8-9S / 7H", "every run holds its seven"),
        ("9-7S / 7H", "low to high"),
        ("7S 6-7S / 7H", "7S is on the table twice"),
        ("7S / 7S", "both on the table and in the hand"),
        ("7S / 8S 8s", "twice"),
        ("7S / 1S", "'1S' is not a card"),
        ("7S /", "hand is empty"),
        ("A-KS A-KH A-KD A-QC / KC", "opponent has no cards"),
        ("7S / " + "8S " * 1000, "1,000 characters at most"),
        ("7S / 8S / 8S / ?", "8S is in the position twice"),
        ("7S / 8S / ", "Seat 1's hand is missing"),
        ("7S / 8S / ? / ?", "how many cards each unknown hand holds.*they hold 50"),
        ("7S / 8S / ?20 / ?20", "hold 40 cards between them, but the rest of the pack is 50"),
        ("7S / 8S / ?51 / ?", "the rest of the pack is 50"),
        ("7S / 8S / ?25 / ?", "2 hands are unknown"),
        ("7S / 8S seat 1", "A lone hand is seat 0's"),
        ("7S / 8S / ? seat 2", "no seat 2"),
        ("7S / 8S / ? seat 0 seat 1", "given twice"),
        ("7S / 8S / ? seat one", "takes one number"),
        ("7S / 8S / ? passes 1", "all 2 seats"),
        ("7S / 8S / none / ?", "Add 'finished 1'"),
        ("7S / 8S / none / ? eliminated 1", "Nobody is eliminated"),
        ("7S / 8S / none / ? finished 1", "Seat 1 has no cards left"),
        ("7-8S / 9S | eight-waits", "6S is missing"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(text, reason):
    with pytest.raises(NotationError, match=reason):
        position(text)


def test_the_short_form_the_long_form_and_a_question_mark_are_one_position():
    state = position(CLEAN)
    for text in (state.text(), f"{CLEAN} / ?", f'"{CLEAN} / ? 41 Seat 0"'):
        assert position(text) == cards.from_text(text) == state
        assert cards.read_view(text) == state.view()


def test_with_more_hands_only_the_movers_is_needed():
    view = cards.read_view("7S 7H / ?23 / 6S 8H KC / ? seat 1 passes 1, 0, 2")
    assert (view.seat, view.hand_sizes, view.passes) == (1, (23, 3, 24), (1, 0, 2))
    assert str(view.legal_moves) == "(6S, 8H)"
    with pytest.raises(NotationError, match="Seat 0 is to move"):
        cards.read_view("7S 7H / ?23 / 6S 8H KC / ?")


def test_advise_takes_a_states_text_and_unknown_hands_give_the_same_advice(capsys):
    def advise(text):
        with pytest.raises(SystemExit, match="0"):
            main(["cards", "advise", text, "--json"])
        return json.loads(capsys.readouterr().out)

    state = cards.new_game(cards.Rules(seats=4, preset="fan-tan"), Random(1))
    for _ in range(30):
        state = state.play(state.legal_moves()[0])
    others = tuple(seat for seat in range(4) if seat != state.mover)
    hidden = Position(state, others).text()
    assert hidden.count("?") == 3
    assert advise(hidden) == advise(state.text()) | {"position": hidden}


def test_a_file_to_solve_takes_whole_positions_and_names_a_line_that_has_no_answer():
    state = position(CLEAN).play(cards.parse_card("5S"))
    assert read_positions(state.text().encode())[1].text() == state.text()
    with pytest.raises(NotationError, match=r"On line 2: .*more than two hands"):
        read_positions(f"{CLEAN}\n7S / 8S / ?25 / ?25".encode())


def test_a_position_stored_by_an_earlier_release_still_opens():
    rules = cards.Rules(preset="shichinarabe", seats=3)
    stored = f"{'000000-11111-' * 4} seat 1 passes 0,1,4 out /2"
    assert parse_state(rules, stored).text() == (
        "7S KS 7H KH 7D KD 7C KC / A-6S A-6H A-6D A-6C / 8-QS 8-QH 8-QD 8-QC / none "
        "seat 1 passes 0,1,4 eliminated 2 | preset=shichinarabe"
    )


PIECES = st.sampled_from(["none", "7S", "6-9h", "A-K♦", "TC", "2s", "/", " / ", ",", " ", "-", "?"])


@given(st.text() | st.lists(PIECES | st.text(max_size=2)).map(" ".join))
def test_any_text_is_refused_or_is_a_position_that_reads_back(text):
    try:
        state = position(text)
    except NotationError:
        return
    assert position(Position(state).text()) == state
