"""The dailies, their grades and the streak, asked through the page's own routes."""

import json
from datetime import date, timedelta
from random import Random

import pytest

from sevens import cards, dice
from sevens.games import GAMES
from sevens.table.saves import write_save
from sevens.table.starting import daily_table
from sevens.worker import handle
from tests.tables import PERSON, moved

FRIDAY = date(2027, 1, 1)
WEEK = [FRIDAY + timedelta(days) for days in range(7)]


def ask(route, **arguments):
    return json.loads(handle(route, json.dumps(arguments)))


def finished(game, day, bot, seed=0):
    """The daily, with the person moving as this bot would."""
    table, rng = daily_table(GAMES[game], day, PERSON), Random(seed)
    while not table.state.is_over:
        if table.bot_to_move:
            table = table.advance(rng)
        else:
            state = getattr(table.state, "deal", table.state)
            legal = state.legal_moves()
            move = rng.choice(legal) if bot is None or len(legal) == 1 else bot(state.view())
            table = moved(table, str(move), rng)
    return table


class Device:
    journal = None

    def note(self, table, today=None):
        save, today = write_save(table.record), str(today or table.record.day)
        reply = ask("journal.note", kept={"journal": self.journal}, save=save, today=today)["ok"]
        self.journal = reply["keep"].get("journal", self.journal)
        return reply["view"]

    def calendar(self, today):
        kept = {"journal": self.journal}
        return ask("journal.calendar", kept=kept, today=str(today), chosen=str(today))["ok"]["view"]


@pytest.mark.parametrize("day", WEEK, ids=str)
def test_best_play_wins_the_daily_deal_and_random_play_hardly_ever_does(day):
    assert finished("cards", day, cards.bot("perfect")).winners == (0,)
    start, rng, wins = daily_table(GAMES["cards"], day, PERSON).state.deal, Random(1), 0
    for _ in range(100):
        state = start
        while not state.is_over:
            legal = state.legal_moves()
            chooses = state.mover and len(legal) > 1
            state = state.play(cards.bot("strong")(state.view()) if chooses else rng.choice(legal))
        wins += state.finished[0] == 0
    assert wins < 5


def test_each_day_has_its_own_dailies_whatever_the_generator_of_the_table():
    for game in GAMES.values():
        assert len({game.daily(day) for day in WEEK}) == len(WEEK)
    first, second = (finished("dice", FRIDAY, dice.bot("perfect"), seed) for seed in (1, 2))
    assert first.events == second.events


def test_the_daily_dice_are_graded_on_choices_and_not_on_who_won():
    tables = [finished("dice", day, dice.bot("perfect")) for day in WEEK]
    assert {table.winners for table in tables} == {(0,), (1,)}
    for table in tables:
        card = Device().note(table)["daily"]
        assert (card["verdict"], set(card["grades"])) == ("Flawless: 100% accurate", {0})
    careless = Device().note(finished("dice", FRIDAY, None))
    assert careless["accuracy"] < 90
    assert 2 in careless["daily"]["grades"]


def test_a_shared_result_is_numbered_and_names_no_card():
    card = Device().note(finished("cards", FRIDAY, cards.bot("perfect")))["daily"]
    title, verdict, squares = card["share"].splitlines()
    assert (title, verdict) == ("Sevens · Daily deal #366", "Won, 100% accurate")
    assert set(squares) == {"🟩"}


def test_the_first_result_of_a_day_stands():
    device = Device()
    first = device.note(finished("dice", FRIDAY, None))["daily"]
    assert device.note(finished("dice", FRIDAY, dice.bot("perfect")))["daily"] == first


def test_a_streak_is_of_dailies_finished_on_their_own_day():
    device, tables = Device(), [finished("dice", day, dice.bot("strong")) for day in WEEK]
    assert [device.note(table)["streak"]["days"] for table in tables[:3]] == [1, 2, 3]
    assert device.calendar(WEEK[3])["streak"] == {
        "days": 3,
        "line": "3 days in a row. Play today to keep it going.",
    }
    assert device.note(tables[3], today=WEEK[4])["streak"]["days"] == 0
    assert device.note(tables[4])["streak"]["line"] == "1 day in a row. Your best is 3."
    days = device.calendar(WEEK[4])["days"]
    assert [(day["is_open"], day["played"], day["in_streak"]) for day in days[2:6]] == [
        (True, ["dice"], True),
        (True, ["dice"], False),
        (True, ["dice"], True),
        (False, [], False),
    ]


@pytest.mark.parametrize(("day", "cause"), [("2027-01-02", "not out yet"), ("soon", "not a date")])
def test_a_daily_that_does_not_exist_is_refused(day, cause):
    kept = {"save": None, "records": None, "tried": None}
    assert cause in str(ask("table.daily", game="dice", kept=kept, today=str(FRIDAY), day=day))
