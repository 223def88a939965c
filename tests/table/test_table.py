from datetime import date
from random import Random

import pytest

from sevens import IllegalMoveError, RulesError, SevensError, cards, dice
from sevens.cards.solver.solve import solve
from sevens.ledger.screen import shown_view
from sevens.table.save_json import read_save, write_save
from sevens.table.seats import Seat
from sevens.table.starting import new_table, rematch
from tests.tables import HOUSE, PERSON, dice_table, moved, played

NEW_YEARS_DEAL = "deal 1110011110110011101001000001110100001111001000110010"


def test_a_person_cannot_move_for_a_bot_nor_a_bot_for_a_person():
    with pytest.raises(IllegalMoveError, match="Computer’s turn"):
        moved(dice_table("3-4"), "roll")
    with pytest.raises(IllegalMoveError, match="not a computer’s turn"):
        dice_table().advance(Random())


def test_a_player_cannot_name_their_own_roll():
    with pytest.raises(SevensError, match="roll or stop"):
        moved(dice_table(), "6-6")


def test_a_take_back_gives_every_seat_the_same_rolls_again():
    table = dice_table("5-3 3-4 2-2 1-6", bust=True).take_back()
    assert (table.save.events, table.save.marks) == (("5-3",), ("take-back",))
    table = moved(table, "stop").advance(Random()).advance(Random())
    assert moved(table, "roll").save.events == ("5-3", "stop", "2-2", "1-6", "3-4")


def test_taking_back_twice_keeps_the_rolls_in_order():
    table = dice_table("5-3 2-2 6-4").take_back().take_back()
    assert moved(moved(table, "roll"), "roll").save.events[1:] == ("2-2", "6-4")


def test_a_take_back_does_not_reach_into_the_last_deal():
    table = played(cards.Rules(deals=2), until=lambda table: len(table.state.deals) == 2)
    with pytest.raises(IllegalMoveError, match="no move to take back"):
        table.take_back()


def test_a_move_is_refused_from_another_seat_or_on_a_turn_that_has_gone():
    table = dice_table("5-3", seats=[Seat("Ana"), Seat("Ben")])
    with pytest.raises(IllegalMoveError, match="Ana’s turn"):
        table.play(1, "stop", 1, Random())
    with pytest.raises(IllegalMoveError, match="moved on since that tap"):
        table.play(0, "stop", 0, Random())
    assert table.play(0, "stop", 1, Random()).state.scores == (8, 0)


def test_the_computer_is_quicker_after_a_pass_than_a_card_and_slowest_after_the_deal():
    table = played(cards.Rules())
    turns = table.events.index("pass") + 1, 2, 1
    after_a_pass, after_a_card, after_the_deal = (table.rewind(n).view(0).pause for n in turns)
    assert 0 < after_a_pass < after_a_card < after_the_deal < 1


def test_a_rematch_moves_the_deal_on_also_through_a_save():
    table, seen = played(cards.Rules(preset="fan-tan", seats=3)), []
    for _ in range(4):
        table = read_save(write_save(rematch(table, Random()).save))
        seen.append((table.state.mover, table.view(0).board.hand_sizes))
    assert seen == [(1, (17, 18, 17)), (2, (17, 17, 18)), (0, (18, 17, 17)), (1, (17, 18, 17))]


@pytest.mark.parametrize("seats", [(PERSON, HOUSE), (HOUSE, PERSON)])
def test_a_winnable_deal_is_won_for_the_person(seats):
    for seed in range(8):
        deal = new_table(cards.Rules(), seats, Random(seed), "winnable").state.deal
        assert solve(deal).mover_wins == (seats[deal.mover] == PERSON)


def test_no_deal_is_called_winnable_where_that_cannot_be_proved():
    with pytest.raises(RulesError, match="two-handed"):
        new_table(cards.Rules(seats=3), [PERSON, HOUSE, HOUSE], Random(), "winnable")


def test_the_daily_deal_depends_on_the_date_alone():
    def daily(day):
        return new_table(cards.Rules(), [PERSON, HOUSE], Random(), "daily", day).save

    assert daily(date(2027, 1, 1)) == daily(date(2027, 1, 1))
    assert daily(date(2027, 1, 1)).events == (NEW_YEARS_DEAL,)
    assert daily(date(2027, 1, 2)).events != daily(date(2027, 1, 1)).events


def test_names_in_any_script_are_kept_and_control_characters_are_not():
    names = ["  美咲 ", "محمد", "<b>Zoë</b>", "\x1b[31mA\u202eb\n"]
    table = new_table(dice.Rules(seats=4), [Seat(name) for name in names], Random())
    shown = [seat.name for seat in shown_view(table).seats]
    assert shown == ["美咲", "محمد", "<b>Zoë</b>", "[31mAb"]


@pytest.mark.parametrize(
    ("seats", "reason"),
    [
        ([Seat("Ana"), Seat("ANA")], "Two seats are named"),
        ([Seat("x" * 25), HOUSE], "over 24 characters"),
        ([PERSON, Seat(bot="genius")], "genius"),
        ([PERSON], "for 2 seats"),
    ],
)
def test_impossible_seats_are_refused_with_the_reason(seats, reason):
    with pytest.raises(SevensError, match=reason):
        new_table(dice.Rules(), seats, Random())


def test_a_shared_device_shows_no_hand_until_its_owner_asks():
    table = played(cards.Rules(), seats=[PERSON, PERSON], until=lambda table: table.turn == 6)
    covered, shown = shown_view(table), shown_view(table, revealed=True)
    assert (covered.phase, covered.board.hand, covered.secret) == ("hand-over", (), False)
    assert (shown.phase, shown.secret) == ("person", True)
    assert [held.card for held in shown.board.hand] == list(map(str, table.state.deal.view().hand))


def test_the_log_lists_every_roll_and_every_stop():
    log = dice_table("5-3 2-2 stop 6-4 3-4 1-2", bust=True, gift=True).view(0).board.log
    assert [(turn.seat, [roll.caption for roll in turn.rolls], turn.ending) for turn in log] == [
        (0, ["+8", "Doubles! +8"], "Stopped, banked 16"),
        (1, ["+10", "Seven!"], "Lost 10; gift of 7 to you"),
        (0, ["+3"], ""),
    ]


def test_the_end_names_the_winner_and_the_cards_left():
    table = played(cards.Rules(), seed=0)
    result = shown_view(table).result
    assert table.winners == (1,)
    assert result.headline == "Computer wins"
    assert result.detail.startswith(f"You still held {len(table.state.deal.hand(0))} card")


def test_a_match_goes_to_the_best_total_on_the_score_sheet():
    table = played(cards.Rules(preset="badam-satti", seats=4, deals=3))
    sheet = shown_view(table).board.sheet
    assert len(sheet.rows) == 3
    assert sheet.totals == tuple(map(sum, zip(*sheet.rows, strict=True)))
    assert table.winners == tuple(
        seat for seat in range(4) if sheet.totals[seat] == min(sheet.totals)
    )
