"""The latest games, accuracy, the next opponent, the bounds, and export, import and erase."""

from datetime import timedelta
from random import Random

import pytest
from hypothesis import given

from sevens import SevensError, cards, dice
from sevens.ledger import ledger as ledgers
from sevens.ledger.entry import LedgerEntry, When
from sevens.ledger.ledger import Ledger
from sevens.ledger.puzzle_progress import PuzzleProgress
from sevens.ledger.results import Pairing, Result
from sevens.ledger.stored.export import read_export, write_export
from sevens.table.save_json import read_save
from sevens.table.seats import Seat
from tests.damage import damaged
from tests.pages import FRIDAY, Page, ledger_of
from tests.tables import PERSON, dice_table, played

PAIRING = Pairing(dice.Rules(), None, ("house",))
EXPORT = write_export(ledger_of(dice_table("6-6 stop", target=20)))


def after(*tables):
    page = Page()
    page.add(ledger_of(*tables))
    return page.grade()


def test_a_finished_game_is_listed_with_its_accuracy_and_can_be_opened_again():
    table = played(cards.Rules(), seed=8)  # In this deal a choice matters.
    page = after(table, table)
    [recent] = page.summary("cards")["recent"]
    assert (recent["on"], recent["line"]) == ("2027-01-01", "Sevens, 2 hands, against House")
    assert page.summary("cards")["accuracies"] == [recent["accuracy"]]
    assert read_save(page.ask("records.recall", key=recent["key"])["text"]) == table


def test_a_game_with_help_is_listed_but_has_no_accuracy():
    shown = after(played(dice.Rules(bust=True)).marked("hint")).summary("dice")
    assert (len(shown["recent"]), shown["accuracies"]) == (1, [])


def test_the_next_opponent_is_one_rung_above_the_highest_beaten():
    assert Page().summary("dice")["next"]["bot"] == "house"
    won = dice_table("6-6 6-6 6-6 6-6 6-6 stop", bust=True, seats=(PERSON, Seat(bot="strong")))
    assert after(won).summary("dice")["next"]["bot"] == "perfect"


def test_at_cards_a_win_over_house_leads_to_steady():
    games = (played(cards.Rules(), seed) for seed in range(40))
    won = next(table for table in games if table.winners == (0,))
    assert after(won).summary("cards")["next"]["bot"] == "steady"


def test_the_last_thirty_games_are_thirty_even_of_long_matches():
    match = played(cards.Rules(deals=20, seats=8))
    assert len(ledger_of(*(match.with_save(id=str(n)) for n in range(35))).saves()) == 30


def test_an_export_brings_everything_to_another_device_once():
    here = after(played(cards.Rules()), played(dice.Rules(bust=True), seed=1))
    here.add(Ledger(puzzles=PuzzleProgress().solved("0123abcd")))
    there = Page()
    assert there.add(here.export()) == "Imported 2 new results."
    assert (there.records(), there.storage) == (here.records(), here.storage)
    assert there.add(here.export()) == "No new results to import."


@pytest.mark.parametrize(
    ("sound", "changed", "cause"),
    [
        ('"on":"2027-01-01"', '"on":"soon"', "not a date"),
        ("6-6", "6-7", "6-7"),
        ("[[0,true", "[[1,true", "not the result of a game"),
        ('"version":2', '"version":9', "newer"),
    ],
)
def test_a_damaged_export_is_refused_with_the_cause(sound, changed, cause):
    with pytest.raises(SevensError, match=f"Nothing was imported.*{cause}"):
        Page().add(EXPORT.replace(sound, changed))


@given(damaged(EXPORT))
def test_any_export_is_refused_or_can_be_stored_and_shown(text):
    page = Page()
    try:
        page.add(text)
    except SevensError:
        return
    assert page.grade().records() == page.reload().records()
    assert page.apologies == []


def test_erase_leaves_nothing_from_which_a_game_could_come_back():
    page = Page({"sevens.journal": "scribble", "sevens.set-aside.1.lab.class": "the class's"})
    page.daily().wait().do("hint").finish().do("rewind", turn=1).daily("dice").finish()
    page.ask("records.erase")
    assert page.storage == {"sevens.set-aside.1.lab.class": "the class's"}
    assert not page.resume("dice").view["begun"]
    assert page.calendar()["streak"]["days"] == 0
    verdict = page.daily().finish(cards.bot("perfect")).reply["daily"]["card"]["verdict"]
    assert (verdict, page.line) == ("Won", (1, 0, 26))


def entry(name, day, *, won=True, daily=None, ms=0, key=None):
    ended = When(FRIDAY + timedelta(day), ms)
    daily = None if daily is None else FRIDAY + timedelta(daily)
    results = (Result(PAIRING, won, 20),)
    return LedgerEntry("dice", ended, key or name, name, daily, won=won, results=results)


def test_a_game_that_ages_out_still_counts_once():
    entries = tuple(entry(f"game-{n}", n // 9, ms=n, won=n % 3 > 0) for n in range(1200))
    ledger = Ledger().merged(Ledger(entries)).merged(Ledger(entries[:50]))
    line = ledger.results.lines[PAIRING]
    assert (len(ledger.entries), len(line.won), len(line.lost)) == (507, 800, 400)
    assert read_export(write_export(ledger)) == ledger


@pytest.mark.parametrize("seed", range(30))
def test_merging_is_the_same_in_either_order_and_twice_is_the_same_as_once(seed, monkeypatch):
    monkeypatch.setattr(ledgers, "MAX_LATEST", 5)
    rng = Random(seed)

    def any_entry():
        number = rng.randrange(12)
        won = rng.random() < 0.5
        daily = number if number < 5 else None
        day = number + rng.randrange(2)
        key = f"{number}-{won:d}"
        return entry(str(number), day, won=won, daily=daily, ms=rng.randrange(99), key=key)

    def any_ledger():
        puzzles = PuzzleProgress()
        for _ in range(rng.randrange(5)):
            puzzles = rng.choice([puzzles.solved, puzzles.slipped])(f"{rng.randrange(6):08x}")
        return Ledger().merged(Ledger(tuple(any_entry() for _ in range(9)), puzzles=puzzles))

    ours = any_ledger()
    theirs = any_ledger()
    both = ours.merged(theirs)
    for same in (theirs.merged(ours), both.merged(theirs), both.merged(ours), both.merged(both)):
        assert write_export(same) == write_export(both)
    assert both.dailies.keys() == ours.dailies.keys() | theirs.dailies.keys()
