"""What each board tells a seat beyond the bare position."""

import pytest

from sevens import cards, dice
from tests.tables import HOUSE, PERSON, dice_table, played


@pytest.mark.parametrize(
    ("events", "rules", "reason"),
    [
        ("5-3", {}, "a seven banks it too"),
        ("2-2", {"bust": True, "doubles": "free-roll"}, "the next roll is safe"),
        ("", {}, None),
        ("5-3", {"bust": True}, None),
        ("5-3", {"gift": True}, None),
        ("6-6", {"target": 20}, None),
        ("5", {"game": "pig"}, None),
        ("5-3", {"game": "two-dice-pig"}, None),
        ("5-3", {"game": "big-pig"}, None),
    ],
    ids=str,
)
def test_the_table_says_when_stopping_cannot_help(events, rules, reason):
    note = dice_table(events, **rules).view(0).board.stop_note
    assert note == (f"Stopping cannot help: {reason}." if reason else "")


@pytest.mark.parametrize(
    "rules",
    [dice.Rules(), dice.Rules(seats=4, gift=True, bust=True), dice.Rules(game="two-dice-pig")],
    ids=str,
)
def test_the_dice_sheet_adds_up_to_each_score(rules):
    for seed in range(5):
        board = played(rules, seed).view(0).board
        assert tuple(sum(entry.change for entry in it) for it in board.sheet) == board.scores


def test_the_dice_sheet_has_a_line_for_a_turn_that_scored_nothing():
    board = dice_table("5-3 stop 3-4 2-2 1-6").view(0).board
    assert board.sheet == (((8, 8), (8, 16)), ((0, 0),))


def test_a_result_among_more_than_two_names_each_score():
    table = dice_table("1-2 stop 5-3 stop 6-6 stop", target=20, seats=[PERSON, HOUSE, HOUSE])
    assert table.view(0).result.detail == "Scores: Bot 3 (24), Bot 2 (8), You (3)."


def test_gift_and_doubles_rules_are_listed_only_when_in_force():
    assert dice_table().view(0).board.house_rules == ()
    assert len(dice_table(gift=True, doubles="must-roll").view(0).board.house_rules) == 2


def test_fan_tans_last_pot_is_the_winners_stake_and_all_that_the_others_lost():
    table = played(cards.Rules(preset="fan-tan", seats=4))
    view, (winner,) = table.view(0), table.winners
    gain = view.board.sheet.totals[winner]
    assert view.board.pot == gain + 1 + view.board.passes[winner]
    assert f"the pot of {view.board.pot} chips, a gain of {gain}." in view.result.detail


def test_a_deal_scored_by_pips_ends_by_showing_them():
    view = played(cards.Rules(scoring="pips", seats=3)).view(0)
    for seat, pips in zip(view.seats, view.board.sheet.totals, strict=True):
        assert (f"{seat.name} ({pips})" in view.result.detail) == bool(pips)
