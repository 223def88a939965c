"""The position editor, through the page's routes."""

import json
from random import Random

import pytest

from sevens import cards, dice
from sevens.cards.pack import PACK
from sevens.cards.reading import read_position
from sevens.worker import handle
from tests.cards.cases import TABLES, random_game


def ask(route, **arguments):
    answer = json.loads(handle(f"editor.{route}", json.dumps(arguments)))
    return answer.get("ok") or answer["error"]


def tap(shown, seat, names):
    for card in names.split():
        shown = ask("tap_card", draft=shown["draft"], card=card, seat=seat)
    return shown


def changed(shown, game="cards", **fields):
    return ask(f"change_{game}", draft=shown["draft"] | fields)


def test_a_tap_on_each_end_lays_the_runs_and_the_rival_has_the_rest():
    shown = tap(ask("read_cards", text=""), None, "AS KS AH KH 5D 9D 5C 9C")
    assert "tap the cards" in shown["problem"]
    shown = tap(shown, 0, "2D 3D 4D 10D AC 4C JC")
    wanted = cards.position("A-KS A-KH 5-9D 5-9C / 2D 3D 4D 10D AC 4C JC")
    assert (shown["text"], shown["problem"], shown["doubt"]) == (wanted.text(), "", "")


@pytest.mark.parametrize(
    ("seat", "card", "table", "hand"),
    [
        (None, "4S", "5S 6S 7S 8S 9S", "JS"),
        (None, "6S", "6S 7S 8S 9S", "JS"),
        (None, "7S", "7S", "JS"),
        (None, "QS", "4S 5S 6S 7S 8S 9S 10S JS QS", ""),
        (0, "8S", "4S 5S 6S 7S", "8S JS"),
        (0, "JS", "4S 5S 6S 7S 8S 9S", ""),
    ],
)
def test_a_tap_never_leaves_a_gap_or_a_card_in_two_places(seat, card, table, hand):
    draft = tap(ask("read_cards", text="4-9S / JS"), seat, card)["draft"]
    assert (draft["table"], draft["hands"][0]) == (table.split(), hand.split())


def test_with_more_hands_your_own_is_enough_and_the_rest_are_shared():
    shown = changed(ask("read_cards", text="A-KS A-KH 5-9D 5-9C / 2-4D 10D AC"), seats=4)
    assert shown["text"].endswith("/ ?4 / ?4 / ?3 seat 0")
    assert changed(shown, sizes=[None, 2, None, None])["text"].endswith("/ ?2 / ?5 / ?4 seat 0")
    assert "add up to 12" in changed(shown, sizes=[None, 6, 6, None])["problem"]
    assert "Player 2 is to move" in changed(shown, mover=1)["problem"]
    assert "already over" in changed(shown, sizes=[None, 0, None, None])["problem"]


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_any_position_of_a_real_deal_comes_back_unchanged_and_undoubted(rules):
    for state in random_game(rules, 5)[:-1:4]:
        shown = ask("read_cards", text=state.text())
        assert (shown["text"], shown["problem"], shown["doubt"]) == (state.text(), "", "")


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("7S / 6S", "Player 2 holds 50 cards"),
        ("none / A-KS A-KH", "whoever holds 7♦"),
        ("A-KS A-KH / A-KD | preset=parliament", "7♦ is the first card"),
    ],
)
def test_a_position_that_no_deal_gives_is_doubted_but_allowed(text, doubt):
    shown = ask("read_cards", text=text)
    assert doubt in shown["doubt"]
    assert shown["text"]


@pytest.mark.parametrize("preset", ["sevens", "shichinarabe"])
def test_after_any_taps_there_is_a_position_to_play_or_a_reason(preset):
    rng = Random(1)
    shown = changed(ask("read_cards", text=""), rules={"preset": preset})
    for _ in range(150):
        if rng.random() < 0.1:
            shown = changed(shown, seats=rng.randint(2, 5))
        seat = rng.choice([None, *range(shown["draft"]["seats"])])
        shown = tap(shown, seat, str(rng.choice(PACK)))
        assert bool(shown["text"]) != bool(shown["problem"])
        if shown["text"]:
            assert read_position(shown["text"]).view().legal_moves


def test_a_dice_draft_gives_its_text_or_says_what_is_wrong():
    shown = ask("read_dice", text="60 - 85, turn 30 | doubles=must-roll")
    after = changed(shown, "dice", seats=3, mover=2, after_doubles=True)
    assert after["text"] == "60,85,0 seat 2 turn 30 must-roll | doubles=must-roll"
    assert dice.from_text(after["text"]).legal_moves() == (dice.ROLL,)
    assert "Player 2 has reached" in changed(shown, "dice", scores=[0, 100])["problem"]
    assert "not 'x'" in changed(shown, "dice", turn_score="x")["problem"]
    assert "cannot be 0" in changed(after, "dice", turn_score=0)["problem"]
    assert "not a position" in ask("read_dice", text="sixty")
