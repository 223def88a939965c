"""The latest games, accuracy, the next opponent, and an export of them all."""

import json
from datetime import date, timedelta

import pytest

from sevens import cards, dice
from sevens.table import journal as journals
from sevens.table.puzzle_progress import Progress, write_progress
from sevens.table.results import Results, write_results
from sevens.table.saves import read_save, write_save
from sevens.table.seats import Seat
from sevens.worker import handle
from tests.tables import PERSON, dice_table, played

TODAY = date(2027, 1, 1)


def ask(route, kept, **arguments):
    reply = json.loads(handle(route, json.dumps({"kept": kept, **arguments})))
    if "ok" not in reply:
        return reply
    kept |= reply["ok"]["keep"]
    return reply["ok"]["view"]


def device(*tables):
    kept, results = {"records": None, "journal": None, "puzzles": None}, Results()
    for table in tables:
        ask("journal.note", kept, save=write_save(table.record), today=str(TODAY))
        results = results.counting(table)
    return kept | {"records": write_results(results) if tables else None}


def progress(kept, game):
    return next(it for it in ask("records.show", kept)["progress"] if it["game"] == game)


def test_a_finished_game_is_listed_with_its_accuracy_and_can_be_opened_again():
    table = played(cards.Rules(), seed=8)  # In this deal a choice matters.
    kept = device(table, table)
    [recent] = progress(kept, "cards")["recent"]
    assert (recent["on"], recent["line"]) == ("2027-01-01", "Sevens, 2 hands, against House")
    assert progress(kept, "cards")["accuracies"] == [recent["accuracy"]]
    save = json.loads(handle("journal.recall", json.dumps({"kept": kept, "key": recent["key"]})))
    assert read_save(save["ok"]).events == table.events


def test_a_game_with_help_is_listed_but_has_no_accuracy():
    shown = progress(device(played(dice.Rules(bust=True)).marked("hint")), "dice")
    assert (len(shown["recent"]), shown["accuracies"]) == (1, [])


def test_the_next_opponent_is_one_rung_above_the_highest_beaten():
    assert progress(device(), "dice")["next"]["bot"] == "house"
    won = dice_table("6-6 6-6 6-6 6-6 6-6 stop", bust=True, seats=(PERSON, Seat(bot="strong")))
    assert progress(device(won), "dice")["next"]["bot"] == "perfect"


def test_an_export_brings_everything_to_another_device_once():
    here, there = device(played(cards.Rules()), played(dice.Rules(bust=True))), device()
    here["puzzles"] = write_progress(Progress().solved("0123abcd"))
    book = ask("records.show", here)
    assert ask("records.add", there, imported=book["text"])["message"] == "Imported 2 new results."
    assert ask("records.show", there) == book
    assert there["puzzles"] == here["puzzles"]
    assert "No new results" in ask("records.add", there, imported=book["text"])["message"]


@pytest.mark.parametrize(
    ("sound", "damaged", "cause"),
    [
        ('"on":"2027-01-01"', '"on":"soon"', "not a date"),
        ("deal ", "dael ", "dael"),
        ('"sevens-journal","version":1', '"sevens-journal","version":9', "newer"),
    ],
)
def test_a_damaged_export_names_the_cause_and_changes_nothing(sound, damaged, cause):
    text, there = ask("records.show", device(played(cards.Rules())))["text"], device()
    refusal = str(ask("records.add", there, imported=text.replace(sound, damaged)))
    assert "Nothing was imported" in refusal
    assert cause in refusal
    assert there == device()


def test_a_journal_keeps_the_latest_and_stays_within_its_bound():
    days = [TODAY + timedelta(n) for n in range(journals.MAX_DAILIES)]
    games = (journals.Played(f"{n:08x}", "dice", day, 50, "x" * 5000) for n, day in enumerate(days))
    dailies = {
        (game, day): journals.DailyResult(day, False, 100, "0" * 10, False)
        for day in days
        for game in ("dice", "cards")
    }
    text = journals.write_journal(journals.Journal().merged(journals.Journal((*games,), dailies)))
    kept = journals.read_journal(text)
    assert (len(kept.games), len(kept.saves()), len(kept.dailies)) == (500, 30, 2200)
    assert kept.games[-1].on == max(day for _game, day in kept.dailies) == days[-1]
