"""What goes into the records, asked through the page's own routes."""

from pathlib import Path
from random import Random

import pytest

from sevens import cards
from sevens.ledger.results import Results
from sevens.ledger.stored.results_json import read_results, write_results
from sevens.table.links import write_link
from sevens.table.seats import Seat
from tests.pages import Page, ledger_of
from tests.tables import HOUSE, PERSON, dice_table, moved, played

ABOUT_TO_WIN = "6-6 6-6 6-6 6-6 1-1"
RELEASED_RECORDS = (Path(__file__).parents[1] / "stored/40f3fbc/records.json").read_text("utf-8")
PERFECT = cards.bot("perfect")
PLAYED_BEFORE = "Off the record: a deal played before"


def at(table, records=None):
    return Page({"sevens.records": records} if records else {}).sit(table)


def in_deal_two():
    rules = cards.Rules(deals=2, seats=3, scoring="pips")
    return played(rules, until=lambda it: it.round_starts[1:] and it.turn > it.round_starts[1] + 4)


def test_a_clean_daily_counts_and_opens_again_as_it_ended():
    page = Page().daily().finish(PERFECT)
    won = page.table
    assert page.line == (1, 0, 26)
    assert page.do("rematch").view["occasion"] == "shuffled"
    assert page.daily().table == won
    assert page.line == (1, 0, 26)


@pytest.mark.parametrize(
    "again",
    [
        lambda page, first: page.open(first, deal_only=True),
        lambda page, first: page.open(page.open(first).table, deal_only=True),
    ],
    ids=["own link", "a link to a link"],
)
def test_a_hinted_deal_has_no_second_try_however_it_is_reached(again):
    page = Page().resume().wait().do("hint").finish()
    first = page.table
    again(page.do("rematch"), first).finish()
    assert (page.view["marked"], page.line) == (PLAYED_BEFORE, (0, 0, None))
    assert page.records()["lines"] == []


def test_a_daily_that_fell_off_the_shelf_has_had_its_try():
    page = Page().daily().wait().step()
    for _ in range(9):
        page.do("rematch").wait().step()
    assert page.daily().view["marked"] == PLAYED_BEFORE


def test_a_try_that_is_studied_in_a_copy_leaves_the_record_too():
    page = Page().daily().wait().step().wait()
    assert page.open(page.table).do("hint").restore().view["marked"] == PLAYED_BEFORE


def test_opening_ones_own_link_and_going_back_costs_nothing():
    page = Page().resume().wait().step().wait()
    assert page.open(page.table, deal_only=True).wait().view["marked"]
    assert page.restore().view["marked"] == ""


@pytest.mark.parametrize("moves", [0, 6])
def test_trying_an_earlier_deal_again_leaves_the_match_untouched(moves):
    match = in_deal_two()
    page = at(match).do("rewind", turn=5)
    for _ in range(moves):
        page.step()
    assert page.restore().table == match
    assert sum(page.finish().line[:2]) == 1


def test_a_link_to_a_later_deal_gives_those_cards_from_zero():
    match = in_deal_two()
    dealt = match.states[match.round_starts[1]].deal
    friend = Page().open(match, deal_only=True)
    assert (friend.view["marked"], friend.table.state.totals) == ("", (0, 0, 0))
    assert (friend.table.state.deal.held, friend.table.state.mover) == (dealt.held, dealt.mover)


def test_playing_the_deal_under_way_in_a_copy_takes_the_match_off_the_record():
    page = at(in_deal_two())
    assert page.open(page.table, deal_only=True).wait().step().restore().view["marked"]


def test_looking_at_a_friends_daily_does_not_use_up_the_try():
    theirs = Page().daily().finish().table
    assert Page().open(theirs).resume().daily().finish(PERFECT).line == (1, 0, 26)


def test_a_daily_begun_before_tries_were_kept_is_still_the_one_try():
    page = Page().daily().wait().do("hint")
    begun = page.table
    del page.do("rematch").storage["sevens.tried"]
    assert page.daily().table == begun


def test_whoever_opens_a_link_plays_on_as_themself():
    theirs = played(cards.Rules(), seats=[Seat("Ana"), HOUSE], until=lambda table: table.turn > 5)
    for dealt in (write_link(theirs, deal_only=True), write_link(theirs.rewind(1))):
        page = Page().at_table("open_link", game="cards", token=dealt)
        assert (page.view["seats"][0]["name"], page.view["marked"]) == ("You", "")
    page = Page().open(theirs)
    assert page.view["seats"][0]["name"] == "Ana"
    assert page.view["setup"]["seats"][0]["name"] == ""
    assert page.do("rematch").view["seats"][0]["name"] == "You"


def test_a_turn_that_was_taken_back_leaves_no_best():
    page = at(dice_table("6-6 6-6 5-5", bust=True, coming="0:3-4")).move("stop")
    assert page.line == (0, 0, 68)
    assert page.do("take-back").move("roll").line == (0, 0, None)
    assert page.records()["lines"] == []


def test_a_win_that_is_taken_back_says_that_it_was_counted():
    page = at(dice_table(ABOUT_TO_WIN)).move("stop").do("take-back")
    assert page.view["marked"] == "First result counted. Off the record: take-backs"
    assert page.move("stop").line == (1, 0, 100)


def test_the_record_follows_a_person_under_any_name():
    page = at(dice_table(ABOUT_TO_WIN), RELEASED_RECORDS)
    for games, name in enumerate(["Ana", "Anna", ""], 2):
        table = dice_table(ABOUT_TO_WIN, seats=[Seat(name), HOUSE]).with_save(id=f"game-{games}")
        assert page.sit(table).move("stop").grade().line == (games, 0, 100)


def test_a_name_that_had_its_own_record_keeps_it():
    records = RELEASED_RECORDS.replace('"You"', '"Zoë"')
    assert at(dice_table(seats=[Seat("Zoë"), HOUSE]), records).line == (1, 0, 100)
    assert at(dice_table(), records).line == (0, 0, None)


def test_friends_are_recorded_by_name_or_by_seat_and_never_by_a_default_name():
    results = ledger_of(dice_table(f"{ABOUT_TO_WIN} stop", seats=[Seat("Ana"), PERSON])).results
    assert [key.player for key in results.lines] == ["Ana", 1]
    assert read_results(write_results(results)) == results


def test_a_win_by_the_other_passing_out_sets_no_best_and_an_old_one_is_dropped():
    table = played(cards.Rules(preset="shichinarabe"), seats=[PERSON] * 2, until=lambda _: True)
    while not table.state.is_over:
        table = moved(table, "pass", Random())
    results = ledger_of(table).results
    assert [(len(it.won), it.best) for it in results.lines.values()] in (
        [(1, None), (0, None)],
        [(0, None), (1, None)],
    )
    assert read_results(write_results(results).replace("null", "3")) == results


def test_records_are_kept_per_opponent_and_rule_set():
    page = Page()
    for name, details in enumerate([{}, {"bust": True}, {"seats": [PERSON, Seat(bot="perfect")]}]):
        page.sit(dice_table(ABOUT_TO_WIN, **details).with_save(id=str(name))).move("stop").grade()
    assert [line["won"] for line in page.records()["lines"]] == [1, 1, 1]


@pytest.mark.parametrize("mark", ["hint", "take-back", "link", "replay"])
def test_a_marked_game_stays_out_of_the_record(mark):
    assert ledger_of(dice_table(f"{ABOUT_TO_WIN} stop").marked(mark)).results == Results()


def test_the_best_turn_counts_banked_points_only():
    assert at(dice_table("6-6 3-4", bust=True)).line == (0, 0, None)
    assert at(dice_table("6-6 3-4")).line == (0, 0, 24)


def test_best_at_cards_is_26_after_a_two_handed_win_and_a_loss_never_changes_it():
    games = {table.winners: table for table in (played(cards.Rules(), seed) for seed in range(20))}
    won, lost = games[0,], games[1,]
    assert at(lost, write_results(ledger_of(lost).results)).line == (0, 1, None)
    assert at(lost, write_results(ledger_of(won, lost).results)).line == (1, 1, 26)
