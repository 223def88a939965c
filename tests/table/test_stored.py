"""Saves, links and records: what is stored opens whole, and what is damaged is refused."""

import base64
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sevens import SevensError, cards
from sevens.ledger.screen import shown_view
from sevens.ledger.stored.results_json import read_results, write_results
from sevens.table.links import read_link, write_link
from sevens.table.save_json import read_save, write_save
from tests.damage import damaged
from tests.tables import dice_table, played

VERSION_1 = Path(__file__).parents[1] / "stored" / "40f3fbc"
DICE_SAVE, CARD_SAVE, LINK, RECORDS = (
    (VERSION_1 / name).read_text(encoding="utf-8")
    for name in ("dice.json", "cards.json", "link.txt", "records.json")
)


def token_for(data):
    return "1." + base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def test_what_version_1_stored_still_opens_whole():
    dice, match = read_save(DICE_SAVE), read_save(CARD_SAVE)
    assert (dice.state.scores, dice.save.kept_rolls) == ((16, 0), ((0, "6-4"),))
    assert (dice.save.seats[0].name, dice.save.marks) == ("Zoë", ("take-back",))
    assert match.state.sheet == ((10, -7, -3),)
    assert read_link(LINK).states == match.states
    (tally,) = read_results(RECORDS).lines.values()
    assert (len(tally.won), len(tally.lost), tally.best) == (1, 0, 100)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"version":1', '"version":3', "newer version"),
        ('"5-3"', '"stop"', "Move 1, 'stop': There is nothing to bank"),
        ('"target":100', '"target":"100"', "whole number"),
        ('"target"', '"goal"', "no rule called 'goal'"),
        ('"events"', '"moves"', "'events' is missing"),
        ("}", "", "not JSON"),
        ("Zoë", "x" * 2_000_000, "longer than the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_save_is_refused_with_the_reason(old, new, reason):
    with pytest.raises(SevensError, match=reason):
        read_save(DICE_SAVE.replace(old, new))


def test_a_link_to_a_deal_holds_no_moves_and_a_link_to_a_game_opens_marked():
    table = played(cards.Rules(seats=3))
    deal, game = read_link(write_link(table, deal_only=True)), read_link(write_link(table))
    assert (deal.state, deal.save.marks) == (table.states[1], ())
    assert (game.state, game.save.marks) == (table.state, ("link",))
    assert deal.save.id == table.save.id != game.save.id


@pytest.mark.parametrize("tail", ["?fbclid=abc", '"', "%20", "%20see%20you", "&x=1", "%22>", "。"])
def test_a_link_opens_whatever_follows_it(tail):
    for events in ("", "5-3", "5-3 2-2", "5-3 2-2 stop"):
        token = write_link(dice_table(events))
        assert read_link(token + tail) == read_link(token)


def test_what_version_1_could_hold_is_the_same_when_written_again():
    assert read_results(write_results(read_results(RECORDS))) == read_results(RECORDS)
    for save in (DICE_SAVE, CARD_SAVE):
        assert read_save(write_save(read_save(save).save)) == read_save(save)


@pytest.mark.parametrize(
    ("stored", "occasion"), [("Daily deal, 2026-12-25", "daily"), ("Winnable deal", "winnable")]
)
def test_an_occasion_is_read_as_a_fact(stored, occasion):
    table = read_save(CARD_SAVE.replace('"occasion":""', f'"occasion":"{stored}"'))
    assert (table.save.occasion, table.view(0).title.replace(" #359", "")) == (occasion, stored)
    assert read_save(write_save(table.save)) == table


def test_a_link_survives_being_wrapped_in_a_sentence():
    assert read_link(f"{LINK[:40]}\r\n {LINK[40:].strip()}).") == read_link(LINK)


@pytest.mark.parametrize(
    ("token", "reason"),
    [
        (LINK[:-8], "missing or changed"),
        ("", "missing or changed"),
        ("2" + LINK[1:], "newer version"),
        ("1." + "A" * 40_000, "too long"),
        (token_for(b" " * 5_000_000), "too large"),
        (token_for(b"[]"), "not in the sevens-game format"),
    ],
    ids=lambda value: value[:12],
)
def test_a_broken_link_is_refused_with_the_reason(token, reason):
    with pytest.raises(SevensError, match=reason):
        read_link(token)


@given(st.text() | damaged(DICE_SAVE) | damaged(CARD_SAVE))
def test_any_save_is_refused_or_can_be_shown_and_saved_again(text):
    try:
        table = read_save(text)
    except SevensError:
        return
    assert shown_view(table).turn == table.turn
    assert read_save(write_save(table.save)) == table


@given(st.text() | st.binary().map(token_for) | damaged(CARD_SAVE).map(str.encode).map(token_for))
def test_any_link_is_refused_or_can_be_shared_again(token):
    try:
        table = read_link(token)
    except SevensError:
        return
    assert read_link(write_link(table)) == table


@given(st.text() | damaged(RECORDS))
def test_any_import_is_refused_or_can_be_exported_again(text):
    try:
        results = read_results(text)
    except SevensError:
        return
    assert read_results(write_results(results)) == results
