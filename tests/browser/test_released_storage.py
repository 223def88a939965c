"""A returning player finds everything that release 1.0 stored, and its links still open.

`storage.json` is all of localStorage after playing that release in Chromium, on 13 and 14 March
2026. The expected text is what the release itself showed.
"""

import json
import re
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.harness import wait_for_engine
from tests.browser.player import dismiss_notices, go

RELEASE = Path(__file__).parents[1] / "stored" / "40f3fbc"
STORAGE = json.loads((RELEASE / "storage.json").read_text(encoding="utf-8"))
LINKS = json.loads((RELEASE / "links.json").read_text(encoding="utf-8"))
(SET_ASIDE,) = (key for key in STORAGE if key.startswith("sevens.set-aside."))

# What a screen shows, as pairs of a role and its name or text.
DICE_GAME = [("listitem", "Zoë 28 needs 72"), ("listitem", "Computer 53"), ("button", "bank 3")]
FRIENDS = [("listitem", "Ana 28 needs 172"), ("listitem", "Ben 7 needs 193"), ("button", "bank 4")]
LOST_AT_PIG = [("listitem", "Zoë 16 needs 4"), ("heading", "Computer wins")]
CARD_MATCH = [
    ("main", "Deal 2 of 3"),
    ("listitem", "Zoë 12 cards 1 pass , total -5"),
    ("listitem", "Bot 2 10 cards 0 passes , total 29"),
    ("img", "Diamonds: 6 to 9"),
    ("button", "five of hearts, playable"),
]
HINTED_DAILY = [
    ("main", "Daily deal"),
    ("main", "Off the record: hints"),
    ("img", "Spades: 5 to 8"),
    ("button", "nine of spades, playable"),
]
WON_DAILY = [
    ("main", "Daily deal"),
    # The release's heading now stands under the daily's grade.
    ("heading", "Won, 100% accurate"),
    ("main", "You win"),
    ("img", "Clubs: 2 to 9"),
]

# Each game under Earlier games, by a pattern for its entry in the menu.
SHELVES = {
    "dice": {
        "Sevens Out to 200.*Ana, Ben": FRIENDS,
        "Two-Dice Pig to 150.*Zoë, Robo": [
            ("listitem", "Robo 14 needs 136"),
            ("main", "Off the record: hints"),
        ],
        "Pig to 20(?!.*finished)": [("button", "bank 16"), ("main", "Off the record: take-backs")],
        "Pig to 20.*finished": LOST_AT_PIG,
    },
    "cards": {
        "Sevens, 2 hands.*Zoë": [("img", "Spades: 5 to 9"), ("main", "Won 2 · Lost 1")],
        "Shichinarabe.*Ana, Ben": [("img", "Spades: 2 to 7"), ("heading", "Ana’s turn")],
        "Winnable deal": [
            ("img", "Spades: 5 to 10"),
            ("main", "Winnable deal"),
            ("main", "Won 3 · Lost 1"),
        ],
        "Daily deal.*2026-03-14": HINTED_DAILY,
        "Daily deal.*2026-03-13.*finished": WON_DAILY,
    },
}
# The table, and then its games won, its games lost and its best.
RECORDS = {
    "You against House Sevens Out to 30, classic": "1 7 19",
    "Zoë against Strong Pig to 20": "1 1 16",
    "Player 1 against a friend Sevens Out to 20, bust": "4 1 29",
    "Player 2 against a friend Sevens Out to 20, bust": "1 4 28",
    "Zoë against House Sevens Out to 100, bust": "0 0 16",
    "Zoë against Easy and Perfect Two-Dice Pig to 150, 3 seats": "0 0 19",
    "Ana against a friend Sevens Out to 200, classic, gift, must-roll doubles": "0 0 17",
    "You against House Sevens, 2 hands": "3 1 26",
    "Zoë against House Sevens, 2 hands": "2 1 26",
    "Player 1 against a friend Parliament, 2 hands": "0 1 –",
    "Player 2 against a friend Parliament, 2 hands": "1 0 26",
}
# The lab's figures are those of the stored rules, which are not its default.
ADDRESSES = {
    "#/": [("link", "Sevens Out"), ("link", "Daily deal")],
    "#/dice": [*DICE_GAME, ("main", "Off the record: take-backs")],
    "#/cards": CARD_MATCH,
    "#/dice/guide": [("heading", "How to play Sevens Out")],
    "#/cards/guide": [("heading", "How to play Sevens"), ("heading", "Card lore")],
    "#/dice/review": [("main", "A game can be reviewed once it is over")],
    "#/cards/review/1": [("figure", "Win chance by move")],
    "#/lab": [("button", "Sevens Out to 200, bust, gift, plain doubles")],
    "#/lab/class": [("heading", "Round 2 of 5")],
    "#/lab/dice": [("heading", "What can one roll do?"), ("main", "6 in 36")],
    "#/lab/survival": [("heading", "How long does a turn last?"), ("main", "57.9%")],
    "#/lab/one-more": [("main", "Zero at 35")],
    "#/lab/stop": [("main", "13.65 points a turn")],
    "#/lab/experiment": [("button", "Run 1,000 turns")],
    "#/lab/duel": [("main", "Stop at 42 (A) against Stop at 20 (B)")],
    "#/lab/map": [("main", "Stop at 29")],
    "#/lab/print": [("heading", "Worksheet"), ("main", "Doubles count at face value")],
}


def returning(page, route):
    page.goto("notices.txt")
    page.evaluate(
        "(items) => { localStorage.clear(); Object.assign(localStorage, items) }", STORAGE
    )
    page.clock.set_fixed_time("2026-03-14T18:00:00Z")
    page.goto(route)
    wait_for_engine(page)
    return page


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def expect_shown(page, parts):
    for role, words in parts:
        if role in ("main", "listitem"):
            # Markup decides which spaces are in the text.
            text = re.compile(r"\s*".join(map(re.escape, words.split())))
            found = page.get_by_role(role).filter(has_text=text)
        else:
            found = page.get_by_role(role, name=re.compile(re.escape(words) + r"(?!\d)"))
        expect(found.first).to_be_visible()


def expect_records(page):
    for table, figures in RECORDS.items():
        row = page.get_by_role("row", name=table)
        expect(row.get_by_role("cell")).to_have_text(figures.split())
    expect(page.get_by_role("rowheader")).to_have_count(len(RECORDS))


def assert_nothing_more_is_set_aside(page):
    keys = page.evaluate("Object.keys(localStorage)")
    assert [key for key in keys if key.startswith("sevens.set-aside.") and key != SET_ASIDE] == []


def pick_from_shelf(page, entry):
    dismiss_notices(page)
    button(page, "More").click()
    menu = page.get_by_role("dialog")
    menu.get_by_role("button", name="Earlier games").click()
    menu.get_by_role("button", name=re.compile(entry)).click()


@pytest.fixture(scope="module")
def shared_page(open_shared_page):
    return returning(open_shared_page(None, timezone_id="UTC"), "#/")


@pytest.fixture
def unchanged(shared_page):
    """For tests that only look, and so can share one start of the engine."""
    yield shared_page
    assert_nothing_more_is_set_aside(shared_page)


@pytest.fixture(scope="module")
def playing_page(open_shared_page):
    return open_shared_page(None, timezone_id="UTC")


@pytest.fixture
def visit(playing_page):
    """Arrives at an address with the storage as it was left, for a test that plays."""
    yield partial(returning, playing_page)
    assert_nothing_more_is_set_aside(playing_page)


@pytest.mark.parametrize("address", ADDRESSES)
def test_an_address_opens_with_what_was_left_there(unchanged, address):
    go(unchanged, address)
    expect_shown(unchanged, ADDRESSES[address])


def test_the_settings_are_kept(unchanged):
    expect(unchanged.locator("html")).to_have_css("color-scheme", "dark")
    button(unchanged, "Settings").click()
    try:
        for name in ("Fast", "Dark"):
            expect(unchanged.get_by_role("radio", name=name)).to_be_checked()
    finally:
        unchanged.keyboard.press("Escape")


def test_what_was_set_aside_downloads_as_it_was_found(unchanged):
    go(unchanged, "#/records")
    with unchanged.expect_download() as download:
        button(unchanged, "Download").click()
    assert download.value.path().read_text(encoding="utf-8") == STORAGE[SET_ASIDE]


def test_the_records_are_all_there_and_import_as_an_export(visit):
    page = visit("#/records")
    expect_records(page)
    button(page, "Erase").click()
    button(page, "Erase everything").click()
    expect(page.get_by_role("rowheader")).to_have_count(0)
    export = STORAGE["sevens.records"].encode()
    file = {"name": "sevens-records.json", "mimeType": "application/json", "buffer": export}
    page.get_by_label("Import").set_input_files(file)
    expect_records(page)


def test_the_dice_game_goes_on_with_its_kept_roll_and_each_earlier_game_opens(visit):
    page = visit("#/dice")
    expect_shown(page, DICE_GAME)
    button(page, "Roll").click()
    rolled = [("main", "Zoë rolled 4 and 5"), ("button", "bank 12")]
    expect_shown(page, rolled)
    for entry, shown in {**SHELVES["dice"], "Sevens Out to 100, bust.*Zoë": rolled}.items():
        pick_from_shelf(page, entry)
        expect_shown(page, shown)


def test_each_earlier_deal_opens_and_the_card_match_goes_on(visit):
    page = visit("#/cards")
    for entry, shown in {**SHELVES["cards"], "Fan Tan.*Zoë": CARD_MATCH}.items():
        pick_from_shelf(page, entry)
        expect_shown(page, shown)
    page.get_by_role("button", name="five of hearts").click()
    expect_shown(page, [("listitem", "Zoë 11 cards"), ("listitem", "Bot 2 9 cards")])


def test_a_daily_deal_that_was_begun_has_had_its_try(visit):
    page = visit("#/cards")
    # The release knew a try by the names at the table, and this one was made unnamed.
    pick_from_shelf(page, "Winnable deal")
    expect_shown(page, SHELVES["cards"]["Winnable deal"])
    go(page, "#/cards/daily")
    expect_shown(page, HINTED_DAILY)
    expect(page).to_have_url(re.compile("#/cards$"))
    page.clock.set_fixed_time("2026-03-13T18:00:00Z")
    go(page, "#/cards/daily")
    expect_shown(page, WON_DAILY)


def test_the_class_game_goes_on_in_mid_round_and_the_names_are_kept(visit):
    page = visit("#/lab/class")
    pupils = ["Ada standing total 9", "Bo +6 total 6", "Chidi standing", "小红 standing"]
    expect_shown(page, [("main", "Sit down to bank 12"), *(("button", each) for each in pupils)])
    page.get_by_role("button", name="Ada").click()
    expect_shown(page, [("button", "Ada +12 total 21")])
    button(page, "New game").click()
    button(page, "Start again").click()
    expect(page.get_by_role("textbox")).to_have_value("Ada\nBo\nChidi\n小红")


def test_links_open_and_are_reviewed_and_leave_the_records_alone(visit):
    page = visit(LINKS["dice game"])
    from_a_link = ("main", "Off the record: from a link")
    expect_shown(page, [*FRIENDS, from_a_link])
    reviewed = ("figure", "Win chance by move")
    for address, shown in [
        (LINKS["finished dice game"], [*LOST_AT_PIG, from_a_link]),
        ("#/dice/review", [reviewed, ("main", "Zoë made 1 mistake")]),
        (LINKS["finished deal"], [("main", "Zoë still held 1 card"), from_a_link]),
        ("#/cards/review", [reviewed, ("main", "had a win in reach until move 33")]),
        (LINKS["card match"], [*CARD_MATCH, from_a_link]),
        (
            LINKS["deal only"],
            [("listitem", "25 cards"), ("button", "six of diamonds, playable")],
        ),
    ]:
        go(page, address)
        expect_shown(page, shown)
    go(page, "#/records")
    expect_records(page)
