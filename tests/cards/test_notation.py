import pytest
from hypothesis import given
from hypothesis import strategies as st

from sevens import NotationError
from sevens.cards import position
from sevens.cards.notation import format_position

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
        ("7S 8S", "one slash"),
        ("/ 7S", "Write 'none'"),
        ("8-9S / 7H", "every run holds its seven"),
        ("9-7S / 7H", "low to high"),
        ("7S 6-7S / 7H", "7S is on the table twice"),
        ("7S / 7S", "both on the table and in the hand"),
        ("7S / 8S 8s", "twice"),
        ("7S / 1S", "'1S' is not a card"),
        ("7S /", "hand is empty"),
        ("A-KS A-KH A-KD A-QC / KC", "opponent has no cards"),
        ("7S / " + "8S " * 1000, "too long"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(text, reason):
    with pytest.raises(NotationError, match=reason):
        position(text)


PIECES = st.sampled_from(["none", "7S", "6-9h", "A-K♦", "TC", "2s", "/", " / ", ",", " ", "-"])


@given(st.text() | st.lists(PIECES | st.text(max_size=2)).map(" ".join))
def test_any_text_is_refused_or_is_a_position_that_reads_back(text):
    try:
        state = position(text)
    except NotationError:
        return
    assert position(format_position(state)) == state
