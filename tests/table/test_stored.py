"""Saves, links and records: what is stored opens whole, and what is damaged is refused."""

import base64
import json
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sevens import SevensError, cards
from sevens.table.links import read_link, write_link
from sevens.table.results import counting, merged, read_results, write_results
from sevens.table.saves import read_save, write_save
from sevens.table.seats import Seat
from sevens.table.view import table_view
from tests.tables import PERSON, dice_table, played

VERSION_1 = Path(__file__).with_name("version-1")
DICE_SAVE, CARD_SAVE, LINK, RECORDS = (
    (VERSION_1 / name).read_text(encoding="utf-8")
    for name in ("dice.json", "cards.json", "link.txt", "records.json")
)
WON = "6-6 6-6 6-6 6-6 1-1 stop"


def token_for(data):
    return "1." + base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def test_what_version_1_stored_still_opens_whole():
    dice, match = read_save(DICE_SAVE), read_save(CARD_SAVE)
    assert (dice.state.scores, dice.record.kept_rolls) == ((16, 0), ((0, "6-4"),))
    assert (dice.record.seats[0].name, dice.record.marks) == ("Zoë", ("take-back",))
    assert match.state.sheet() == ((10, -7, -3),)
    assert read_link(LINK).states == match.states
    (tally,) = read_results(RECORDS).values()
    assert (len(tally.won), len(tally.lost), tally.best) == (1, 0, 100)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"version":1', '"version":2', "newer version"),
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
    assert (deal.state, deal.record.marks) == (table.states[1], ())
    assert (game.state, game.record.marks) == (table.state, ("link",))
    assert deal.record.id == table.record.id != game.record.id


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


def test_a_result_counts_once_however_often_it_is_counted_or_imported():
    table = dice_table(WON)
    results = counting(counting({}, table), table)
    line = table_view(table, merged(results, read_results(write_results(results)))).record
    assert (line.won, line.lost, line.best) == (1, 0, 100)


def test_records_are_kept_per_opponent_and_rule_set():
    tables = [
        dice_table(WON),
        dice_table(WON, bust=True),
        dice_table(WON, seats=[PERSON, Seat(bot="perfect")]),
    ]
    results = {}
    for table in tables:
        results = counting(results, table)
    assert [len(tally.won) for tally in results.values()] == [1, 1, 1]


@pytest.mark.parametrize("mark", ["hint", "take-back", "link"])
def test_a_marked_game_stays_out_of_the_record(mark):
    assert counting({}, dice_table(WON).marked(mark)) == {}


def test_the_best_turn_counts_banked_points_only():
    assert counting({}, dice_table("6-6 3-4", bust=True)) == {}
    assert [tally.best for tally in counting({}, dice_table("6-6 3-4")).values()] == [24]


def test_best_at_cards_is_26_after_a_two_handed_win_and_a_loss_never_changes_it():
    games = {table.winners: table for table in (played(cards.Rules(), seed) for seed in range(20))}
    won, lost = games[0,], games[1,]
    assert table_view(lost, counting({}, lost)).record.best is None
    line = table_view(lost, counting(counting({}, won), lost)).record
    assert (line.won, line.lost, line.best) == (1, 1, 26)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
)


@st.composite
def damaged(draw, text):
    """The document with one value, at any depth, replaced."""
    document = holder = json.loads(text)
    while True:
        key = draw(
            st.sampled_from(list(holder if isinstance(holder, dict) else range(len(holder))))
        )
        if not (holder[key] and isinstance(holder[key], dict | list) and draw(st.booleans())):
            holder[key] = draw(JSON)
            return json.dumps(document)
        holder = holder[key]


@given(st.text() | damaged(DICE_SAVE) | damaged(CARD_SAVE))
def test_any_save_is_refused_or_can_be_shown_and_saved_again(text):
    try:
        table = read_save(text)
    except SevensError:
        return
    assert table_view(table, {}).turn == table.turn
    assert read_save(write_save(table.record)) == table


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
