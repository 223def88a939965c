"""A state as a diagram, a picture, a line of text and a link."""

import copy
import pickle
import re
from dataclasses import replace
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sevens
from sevens import cards, dice
from sevens.cards.pack import PACK
from sevens.game.display import INK, RED
from sevens.table.links import read_link
from tests.tables import every_card_rule_set, every_dice_rule_set

GAMES = pytest.mark.parametrize(
    ("game", "rule_sets"),
    [(dice, every_dice_rule_set()), (cards, [*every_card_rule_set(), cards.Rules(deals=3)])],
    ids=["dice", "cards"],
)
LATE = "A-KS A-KH 5-9D 5-9C / 2-4D 10D AC 4C JC / AD J-KD 2-3C 10C Q-KC seat 0"


def played_from(state, rng):
    states = [state]
    while not states[-1].is_over:
        states.append(states[-1].play(rng.choice(states[-1].legal_moves()), rng))
    return states


def random_game(game, rules, rng):
    seat = rng.randrange(rules.seats)
    if game is dice:
        return played_from(dice.new_game(rules, first=seat), rng)
    return played_from(cards.new_game(rules, rng, number=seat), rng)


def opened(state):
    """The table that the page's reader makes of the link, and its state."""
    table = read_link(sevens.link(state).rpartition("/link/")[2])
    return table, getattr(table.state, "deal", table.state)


@GAMES
def test_a_position_goes_to_text_and_back_under_every_rule_set(game, rule_sets):
    rng = Random(1)
    for rules in rule_sets:
        states = random_game(game, rules, rng)
        for state in (states[0], *rng.choices(states, k=6), states[-1]):
            position = replace(state, history=()) if game is cards else state
            assert game.from_text(state.text()) == position
        assert eval(repr(state)) == position


@GAMES
def test_a_link_opens_to_the_same_position_and_moves_under_every_rule_set(game, rule_sets):
    rng = Random(2)
    for rules in rule_sets:
        states = random_game(game, rules, rng)
        set_out = game.from_text(rng.choice(states[:-1]).text())
        for state in (rng.choice(played_from(set_out, rng)), rng.choice(states[1:])):
            table, found = opened(state)
            assert (found, found.history) == (state, state.history)
        if game is cards:
            assert table.save.marks == ("link",)  # a deal, not a set position


@GAMES
@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.integers(0, 999),
    st.integers(0, 150),
    st.integers(0, 4),
    st.text("079,/|=- AS²٣", max_size=3),
)
def test_damaged_text_is_refused_or_is_a_position_to_play_on(game, rule_sets, seed, at, cut, put):
    rng = Random(seed)
    text = rng.choice(random_game(game, rng.choice(rule_sets), rng)).text()
    at %= len(text)
    try:
        state = game.from_text(text[:at] + put + text[at + cut :])
    except sevens.SevensError:
        return
    assert game.from_text(state.text()) == state
    assert played_from(state, rng)[-1].winner is not None


@pytest.mark.parametrize(
    ("game", "text", "reason"),
    [
        (dice, "60 turn 5", "such as '60,85 seat 0"),
        (dice, "60,85 turn 5 turn 6", "twice"),
        (dice, "1,200 v 900", "not a position"),
        (dice, "60,-85", "not a position"),
        (dice, "60,85 turn 5.5", "not a position"),
        (dice, None, "A position is text"),
        (dice, "100,120 seat 0 turn 0", "from 0 to 99"),
        (dice, "0,0 seat 2 turn 0", "seat to move"),
        (dice, "0,0 seat 0 turn 8 safe", "No roll"),
        (dice, "0,0 seat 0 turn 0 | bsut", "no rule called"),
        (dice, "0,0 seat 0 turn 0 | target=50 target=60", "twice"),
        (cards, None, "A position is text"),
        (cards, LATE.replace(" JC", ""), "JC is neither"),
        (cards, LATE.replace("JC", "QC"), "QC is in the position twice"),
        (cards, LATE.replace(" JC", "").replace("5-9C", "5-9C JC"), "10C is missing"),
        (cards, LATE + " finished 1", "Seat 1 still holds cards"),
    ],
)
def test_text_that_is_no_position_is_refused_with_the_reason(game, text, reason):
    with pytest.raises(sevens.SevensError, match=reason):
        game.from_text(text)


def test_case_and_spacing_do_not_matter():
    assert dice.from_text(" 60, 85  Seat 0 turn 30|BUST\n").text() == "60,85 seat 0 turn 30 | bust"
    assert cards.from_text(LATE.lower().replace(" / ", "/")).text() == LATE


@pytest.mark.parametrize(
    "typed",
    [
        "60 85 turn 30 | bust target = 90",
        "Scores: 60-85, turn score: 30, seat 0 | Bust, target: 90",
        "https://example.org/#/dice/analysis?position=60%2C85+turn%2030%7Cbust+target%3D90&at=0",
        "60 vs 85 turn=30 | --bust --target=90",
        "60,85 turn 30 | bust=True, gift=false, target=90",
        "dice.from_text('60,85 seat 0 turn 30 | target=90 bust')",
        "\u201c\uff16\uff10\u3001\uff18\uff15 turn 30\uff5cbust target=90\u201d\r\n",
    ],
)
def test_a_dice_position_reads_as_people_type_it(typed):
    assert dice.from_text(typed) == dice.position(dice.Rules(bust=True, target=90), 60, 85, turn=30)


def test_nothing_that_a_bot_is_handed_prints_a_bit_mask():
    end = cards.play(["house"] * 3, seed=1)
    assert re.findall(r"\d{3,}", f"{end} {end!r} {end.view()} {end.history}") == []


def drawn(state):
    picture = ElementTree.fromstring(state._repr_svg_())
    assert picture.get("aria-label").split() == str(state).split()
    return [each.text.replace("\ufe0e", "") for each in picture if each.text]


def test_a_picture_shows_the_position():
    state = dice.from_text("60,85 seat 1 turn 0 | doubles=must-roll").roll(4, 4)
    assert drawn(state)[1:] == ["Seat 0", "60", "Seat 1", "85 + 8", "Seat 1 must roll again."]
    for state in random_game(cards, cards.Rules(preset="shichinarabe", seats=4), Random(1))[::9]:
        picture = ElementTree.fromstring(state.svg())
        faces = [each.text[:-1] for each in picture if each.get("fill") in (INK, RED)]
        assert sorted(faces) == sorted(card.label for card in PACK)


def test_a_long_dice_game_keeps_its_moves_when_copied_and_may_outgrow_a_link():
    state = dice.new_game(dice.Rules(bust=True))
    rng = Random(0)
    for _ in range(30_000):
        state = state.roll(rng.randint(1, 6), rng.randint(1, 6))
    assert (
        pickle.loads(pickle.dumps(state)).history == copy.deepcopy(state).history == state.history
    )
    assert len(state.history) == 30_000
    with pytest.raises(sevens.SevensError, match="too long"):
        sevens.link(state)


def test_a_dice_state_that_was_edited_links_to_what_it_now_is():
    edited = replace(dice.new_game().roll(5, 3), scores=(40, 2))
    assert (edited.history, opened(edited)[1]) == ((), edited)


def test_what_cannot_be_linked_says_why():
    with pytest.raises(sevens.SevensError, match="none of its moves"):
        sevens.link(dice.from_text("104,20 seat 0 turn 0"))
    with pytest.raises(sevens.SevensError, match="A link is to"):
        sevens.link(dice.new_game().view())
