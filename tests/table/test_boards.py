"""What each board tells a seat beyond the bare position."""

import pytest

from sevens import cards, dice
from sevens.dice.log import earlier_turns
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
    [
        dice.Rules(),
        dice.Rules(seats=4, gift=True, bust=True),
        dice.Rules(game="two-dice-pig", target=250),
    ],
    ids=str,
)
def test_the_dice_sheet_adds_up_to_each_score(rules):
    for seed in range(5):
        table = played(rules, seed)
        log, sheet = whole_log_and_sheet(table)
        sums = [0] * rules.seats
        for entry in sheet:
            sums[entry.seat] += entry.gift + (entry.change or 0)
            assert entry.total == sums[entry.seat]
        assert tuple(sums) == table.state.scores
        rolls = ["-".join(map(str, roll.faces)) for turn in log for roll in turn.rolls]
        assert rolls == [event for event in table.events if event != "stop"]


def whole_log_and_sheet(table):
    """As the page gets them: the board's own turns, and then a page at a time."""
    page = table.view(0).board
    log, sheet = page.log, page.sheet
    while page.first_turn:
        page = earlier_turns(table, page.first_turn)
        log, sheet = page.log + log, page.sheet + sheet
    return log, sheet


def test_the_dice_sheet_has_a_line_for_a_turn_that_scored_nothing():
    board = dice_table("5-3 stop 3-4 2-2 1-6").view(0).board
    assert board.sheet == ((0, 0, 8, 8), (1, 0, 0, 0), (0, 0, 8, 16))


def test_a_gift_stands_apart_from_the_turn_that_follows_it():
    board = dice_table("3-4 3-3 3-4", bust=True, gift=True).view(0).board
    assert board.log[-1].ending == "Lost 12; gift of 7 to you"
    assert board.sheet == ((0, 0, 0, 0), (1, 7, 0, 7), (0, 7, None, 7))


def test_a_wipe_takes_the_banked_score_off_the_sheet_and_the_log_counts_the_turn_too():
    board = dice_table("5-3 stop 1-2 6-4 1-1", game="two-dice-pig").view(0).board
    assert board.log[-1].ending == "Lost all 18"
    assert board.sheet[-1] == (0, 0, -8, 0)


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
