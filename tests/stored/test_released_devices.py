"""All that a released page stored or exported opens whole, and shows what that release showed."""

import json
from datetime import date
from pathlib import Path

import pytest

from sevens.ledger.entry import checksum
from sevens.table.save_json import read_save
from sevens.table.setup import read_setup
from tests.pages import Page

HERE = Path(__file__).parent


def read(name):
    return (HERE / name).read_text(encoding="utf-8")


STORAGE = {it: json.loads(read(f"{it}/storage.json")) for it in ("40f3fbc", "a052170")}
SHOWN = json.loads(read("a052170/shown.json"))
TODAY = date.fromisoformat(SHOWN["today"])


def as_stored(summary):
    """All that follows from storage alone. Whom to play next depends on today's ladder too."""
    rules, _seats = read_setup(summary["next"]["setup"])
    kept = {name: summary[name] for name in SHOWN["progress"][0]}
    return kept | {"next": (summary["next"]["reason"], rules)}


def assert_shows_what_the_release_did(page):
    book = page.records()
    for line in SHOWN["records"]:
        assert line in book["lines"]
    assert len(book["lines"]) == len(SHOWN["records"])
    assert [*map(as_stored, book["summaries"])] == [*map(as_stored, SHOWN["progress"])]
    calendar = page.calendar()
    assert calendar["streak"] == SHOWN["streak"]
    assert [day for day in calendar["days"] if day["played"]] == SHOWN["calendar"]
    for card in SHOWN["dailies"]:
        assert card | {"can_review": True} in page.calendar(card["day"])["cards"]
    puzzles = page.ask("puzzles.book")["view"]
    for name in ("streak", "best_streak"):
        assert puzzles[name] == SHOWN["puzzles"][name]
    for shelf in puzzles["shelves"]:
        links = [link for level in shelf["levels"] for link in level["puzzles"]]
        tried = {it["address"]: it["standing"] for it in links if it["standing"] != "new"}
        assert tried == SHOWN["puzzles"][shelf["game"]]["standings"]
    assert page.apologies == []


def test_storage_opens_whole_wherever_its_migration_is_cut_off():
    writes = Page(STORAGE["a052170"], TODAY).answer("records.show")["update"]["writes"]
    assert writes
    for made in range(len(writes) + 1):
        page = Page(STORAGE["a052170"], TODAY)
        page.write(writes[:made])
        assert_shows_what_the_release_did(page)


def test_an_export_opens_whole_and_so_does_an_export_of_that():
    page = Page(today=TODAY)
    page.add(read("a052170/export.json"))
    assert_shows_what_the_release_did(page)
    again = Page(today=TODAY)
    again.add(page.export())
    assert_shows_what_the_release_did(again)


def test_a_devices_own_export_adds_nothing_to_it():
    page = Page(STORAGE["a052170"], TODAY)
    assert page.add(read("a052170/export.json")) == "No new results to import."


def test_an_old_phones_first_try_wins_over_a_late_one_on_the_new_phone():
    page = Page(today=TODAY).daily("cards", "2026-12-21").finish()
    assert page.line[:2] == (0, 1)
    page.add(read("a052170/export.json"))
    assert page.calendar()["streak"] == SHOWN["streak"]
    assert all(line in page.records()["lines"] for line in SHOWN["records"])


@pytest.mark.parametrize("game", ["dice", "cards"])
@pytest.mark.parametrize("release", STORAGE)
def test_the_game_on_the_table_and_each_on_the_shelf_open(release, game):
    storage = STORAGE[release]
    page = Page(storage, TODAY).resume(game)
    assert page.table == read_save(storage[f"sevens.{game}.game"])
    shelf = json.loads(storage[f"sevens.{game}.shelf"])["games"]
    assert len(page.shelf()) == len(shelf)
    for place, shelved in enumerate(shelf):
        page = Page(storage, TODAY).resume(game).restore(place)
        assert page.table.events == read_save(shelved["save"]).events
        assert checksum(shelved["save"]) not in [it["key"] for it in page.shelf()]
        assert (page.view["phase"] == "over") == shelved["finished"]
        assert page.apologies == []


@pytest.mark.parametrize(
    ("day", "marked", "phase"),
    [("2026-03-14", "Off the record: hints", "person"), ("2026-03-13", "", "over")],
)
def test_a_daily_of_the_first_release_has_had_its_try(day, marked, phase):
    page = Page(STORAGE["40f3fbc"], date(2026, 3, 14)).daily("cards", day)
    assert (page.view["marked"], page.view["phase"]) == (marked, phase)
