"""What goes into the records, asked through the page's own routes."""

import json
from pathlib import Path
from random import Random

import pytest

from sevens import cards
from sevens.table.links import write_link
from sevens.table.results import Results, read_results, write_results
from sevens.table.saves import read_save, write_save
from sevens.table.seats import Seat
from sevens.worker import handle
from tests.tables import HOUSE, PERSON, dice_table, moved, played

ABOUT_TO_WIN = "6-6 6-6 6-6 6-6 1-1"
RELEASED_RECORDS = (Path(__file__).with_name("version-1") / "records.json").read_text("utf-8")


class Page:
    """Stores what each reply says to keep."""

    def __init__(self, table=None, records=None):
        self.kept = {"save": None, "records": records, "tried": None}
        self.sit(table or played(cards.Rules(), until=lambda table: True))

    def sit(self, table):
        self.kept["save"] = write_save(table.record)
        return self.ask("resume", game=table.game.name)

    def ask(self, route, **arguments):
        reply = json.loads(handle(f"table.{route}", json.dumps({"kept": self.kept, **arguments})))
        self.kept |= reply["ok"]["keep"]
        self.view = reply["ok"]["view"]
        return self

    @property
    def table(self):
        return read_save(self.kept["save"])

    @property
    def record(self):
        return tuple(self.view["record"][name] for name in ("won", "lost", "best"))

    def move(self, move):
        return self.ask("move", seat=self.view["seat"], turn=self.view["turn"], move=move)

    def wait(self):
        while self.view["phase"] == "bot":
            self.ask("advance")
        return self

    def win_deal(self):
        while self.wait().view["phase"] == "person":
            self.move(str(cards.bot("perfect")(self.table.state.deal.view())))
        assert self.table.winners == (0,)
        return self

    def daily(self, earlier=(), game="cards", day="2027-01-01"):
        return self.ask("daily", game=game, today=day, day=day, earlier=earlier)

    def open(self, table, **part):
        return self.ask("open_link", game=table.game.name, token=write_link(table, **part))


def test_a_clean_daily_counts_and_opens_again_as_it_was_left():
    page = Page().daily().win_deal()
    won = page.kept["save"]
    assert page.record == (1, 0, 26)
    assert page.ask("rematch").view["occasion"] == "shuffled"
    assert page.daily(earlier=[won]).kept["save"] == won


@pytest.mark.parametrize(
    "again",
    [
        lambda page, first: page.daily(),
        lambda page, first: page.open(first, deal_only=True),
        lambda page, first: page.open(page.open(first).table, deal_only=True),
    ],
    ids=["off the shelf", "own link", "a link to a link"],
)
def test_a_hinted_daily_has_no_second_try_however_it_is_reached(again):
    page = Page().daily().wait().ask("hint").win_deal()
    first = page.table
    again(page.ask("rematch"), first).win_deal()
    assert (page.view["marked"], page.record) == (
        "Off the record: a deal played before",
        (0, 0, None),
    )
    assert page.kept["records"] is None


def test_a_try_that_is_studied_in_a_copy_leaves_the_record_too():
    page = Page().daily().wait()
    clean = page.move(str(page.table.state.deal.legal_moves()[0])).wait().table
    page.open(clean).ask("hint")
    assert page.sit(clean).view["marked"] == "Off the record: a deal played before"


def test_opening_ones_own_link_and_going_back_costs_nothing():
    page = Page().wait()
    clean = page.move(str(page.table.state.deal.legal_moves()[0])).wait().table
    assert page.open(clean, deal_only=True).wait().view["marked"]
    assert page.sit(clean).view["marked"] == ""


def test_looking_at_a_friends_daily_does_not_use_up_the_try():
    theirs = Page().daily().win_deal().table
    assert Page().open(theirs).ask("resume", game="cards").daily().win_deal().record == (1, 0, 26)


def test_a_daily_begun_before_tries_were_kept_is_still_the_one_try():
    begun = Page().daily().wait().ask("hint").kept["save"]
    assert Page().daily(earlier=[begun]).kept["save"] == begun


def test_whoever_opens_a_link_plays_on_as_themself():
    theirs = played(cards.Rules(), seats=[Seat("Ana"), HOUSE], until=lambda table: table.turn > 5)
    for dealt in (write_link(theirs, deal_only=True), write_link(theirs.rewind(1))):
        page = Page().ask("open_link", game="cards", token=dealt)
        assert (page.view["seats"][0]["name"], page.view["marked"]) == ("You", "")
    page = Page().open(theirs)
    assert page.view["seats"][0]["name"] == "Ana"
    assert page.view["setup"]["seats"][0]["name"] == ""
    assert page.ask("rematch").view["seats"][0]["name"] == "You"


def test_a_turn_that_was_taken_back_leaves_no_best():
    page = Page(dice_table("6-6 6-6 5-5", bust=True, coming="0:3-4")).move("stop")
    assert page.record == (0, 0, 68)
    assert page.ask("take_back").move("roll").record == (0, 0, None)
    assert page.kept["records"] is None


def test_a_win_that_is_taken_back_says_that_it_was_counted():
    page = Page(dice_table(ABOUT_TO_WIN)).move("stop").ask("take_back")
    assert page.view["marked"] == "First result counted. Off the record: take-backs"
    assert page.move("stop").record == (1, 0, 100)


def test_the_record_follows_a_person_under_any_name():
    page = Page(dice_table(ABOUT_TO_WIN), RELEASED_RECORDS)
    for games, name in enumerate(["Ana", "Anna", ""], 2):
        table = dice_table(ABOUT_TO_WIN, seats=[Seat(name), HOUSE]).with_record(id=f"game-{games}")
        assert page.sit(table).move("stop").record == (games, 0, 100)


def test_a_name_that_had_its_own_record_keeps_it():
    records = RELEASED_RECORDS.replace('"You"', '"Zoë"')
    assert Page(dice_table(seats=[Seat("Zoë"), HOUSE]), records).record == (1, 0, 100)
    assert Page(dice_table(), records).record == (0, 0, None)


def test_friends_are_recorded_by_name_or_by_seat_and_never_by_a_default_name():
    results = Results().counting(dice_table(f"{ABOUT_TO_WIN} stop", seats=[Seat("Ana"), PERSON]))
    assert [key.player for key in results.tallies] == ["Ana", 1]
    assert read_results(write_results(results)) == results


def test_a_win_by_the_other_passing_out_sets_no_best_and_an_old_one_is_dropped():
    table = played(cards.Rules(preset="shichinarabe"), seats=[PERSON] * 2, until=lambda _: True)
    while not table.state.is_over:
        table = moved(table, "pass", Random())
    results = Results().counting(table)
    assert [(len(it.won), it.best) for it in results.tallies.values()] in (
        [(1, None), (0, None)],
        [(0, None), (1, None)],
    )
    assert read_results(write_results(results).replace("null", "3")) == results


def test_a_result_counts_once_however_often_it_is_counted_or_imported():
    table = dice_table(f"{ABOUT_TO_WIN} stop")
    results = Results().counting(table).counting(table)
    twice = results.merged(read_results(write_results(results)).tallies)
    assert Page(table, write_results(twice)).record == (1, 0, 100)


def test_records_are_kept_per_opponent_and_rule_set():
    results = Results()
    for details in ({}, {"bust": True}, {"seats": [PERSON, Seat(bot="perfect")]}):
        results = results.counting(dice_table(f"{ABOUT_TO_WIN} stop", **details))
    assert [len(tally.won) for tally in results.tallies.values()] == [1, 1, 1]


@pytest.mark.parametrize("mark", ["hint", "take-back", "link", "replay"])
def test_a_marked_game_stays_out_of_the_record(mark):
    assert Results().counting(dice_table(f"{ABOUT_TO_WIN} stop").marked(mark)) == Results()


def test_the_best_turn_counts_banked_points_only():
    assert Page(dice_table("6-6 3-4", bust=True)).record == (0, 0, None)
    assert Page(dice_table("6-6 3-4")).record == (0, 0, 24)


def test_best_at_cards_is_26_after_a_two_handed_win_and_a_loss_never_changes_it():
    games = {table.winners: table for table in (played(cards.Rules(), seed) for seed in range(20))}
    won, lost = games[0,], games[1,]
    assert Page(lost, write_results(Results().counting(lost))).record == (0, 1, None)
    assert Page(lost, write_results(Results().counting(won).counting(lost))).record == (1, 1, 26)
