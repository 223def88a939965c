"""The coach, reviews, links and records on the page."""

import re

import pytest
from playwright.sync_api import expect

from sevens import cards
from sevens.ledger.stored.results_json import write_results
from sevens.table.links import write_link
from sevens.table.seats import Seat
from tests.browser.control import open_controlled, reload
from tests.browser.harness import PHONE
from tests.browser.player import (
    button,
    card_players,
    choose,
    copy_of,
    dismiss_notices,
    expect_phase,
    expect_turn,
    go,
    record_line,
    saved,
    scoreboard,
    sit,
    stored,
    the_table,
)
from tests.pages import ledger_of
from tests.tables import HOUSE, dice_table, played


@pytest.fixture(scope="module")
def page(open_shared_page):
    return open_controlled(open_shared_page, viewport=PHONE)


def review_step(page):
    return page.get_by_role("status").filter(has_text=re.compile(r"Move \d+ of"))


def passes_line(page):
    return the_table(page).get_by_role("paragraph").filter(has_text=re.compile(r"Passes \d"))


def mid_deal(seats=2):
    def has_a_choice(table):
        return table.turn > 8 and table.person_to_move and len(table.state.deal.legal_moves()) > 1

    return played(cards.Rules(seats=seats), until=has_a_choice)


def link_to_this_deal(page):
    choose(page, "More", "Share a link")
    field = page.get_by_role("textbox", name="Link")
    expect(field).not_to_have_value("")
    link = field.input_value()
    choose(page, "Close")
    return link


def bring_on(page, action):
    """Waits for the game that this action brings to the table."""
    before = the_table(page).get_attribute("data-game")
    action()
    expect(the_table(page)).not_to_have_attribute("data-game", before)
    dismiss_notices(page)


def test_a_hinted_game_is_marked_and_stays_out_of_the_record(page):
    sit(page, dice_table("6-6 6-6 6-6 6-6 1-1", bust=True))
    choose(page, "Coach", "Hint")
    expect(page.get_by_role("note", name="Hint")).to_contain_text("Stopping wins")
    choose(page, "Details")
    expect(page.get_by_role("dialog").get_by_role("listitem").filter(has_text="✓")).to_contain_text(
        "100.0%"
    )
    choose(page, "Back to the game", "Stop")
    expect_phase(page, "over")
    expect(record_line(page)).to_have_text("Off the record: hints")
    assert copy_of(page).records()["lines"] == []


@pytest.mark.parametrize(
    ("rules", "estimate"),
    [
        ({"bust": True, "target": 1000}, False),
        ({"gift": True, "doubles": "free-roll", "target": 200}, False),
        ({"game": "two-dice-pig", "target": 1000}, True),
    ],
    ids=str,
)
def test_a_dice_hint_says_when_it_is_an_estimate(page, rules, estimate):
    sit(page, dice_table("5-3", **rules))
    choose(page, "Coach", "Hint", "Estimates" if estimate else "Details")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(2)
    expect(page.get_by_text("An estimate:")).to_have_count(int(estimate))


@pytest.mark.parametrize("seats", [2, 4])
def test_a_card_hint_and_the_aid_mark_the_hand_and_leave_it_playable(page, seats):
    table = mid_deal(seats)
    sit(page, table)
    choose(page, "Coach", "Mark my blocks")
    blocks = table.aided(True).view(0).board.blocks
    expect(page.get_by_role("button", name="a block")).to_have_count(len(blocks))
    expect(page.get_by_role("img", name="holds:")).to_have_count(int(seats == 2))
    choose(page, "Coach", "Hint")
    expect(page.get_by_role("note", name="Hint")).to_be_in_viewport(ratio=1)
    choose(page, "Details" if seats == 2 else "Estimates")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(
        len(table.state.deal.legal_moves())
    )
    choose(page, "Back to the game")
    page.locator("[data-advised]").first.click()
    expect(page.get_by_role("note", name="Hint")).to_have_count(0)


def test_a_take_back_gives_the_same_roll_also_after_a_reload(page):
    sit(page, dice_table("5-3 6-4"))
    choose(page, "Coach", "Take back")
    expect_turn(page, 1)
    reload(page)
    choose(page, "Roll")
    expect_turn(page, 2)
    assert saved(page, "dice").save.events == ("5-3", "6-4")


def test_the_house_computer_explains_itself_and_the_dice_are_counted(page):
    sit(page, mid_deal())
    choose(page, "Coach", "Why did it play that?")
    expect(page.get_by_role("heading", name="Why Computer")).to_be_visible()
    sit(page, dice_table("5-3 4-4 2-6"))
    choose(page, "Coach", "Are the dice fair?")
    expect(page.get_by_role("row").filter(has_text="unusual")).to_contain_text("8unusual: 3")


def test_a_review_opens_on_the_mistake_and_tries_again_from_there(page):
    sit(page, dice_table("6-6 stop 3-4 1-2 stop 6-6 6-6 stop", bust=True, target=40))
    choose(page, "Review")
    expect(review_step(page)).to_contain_text("it paid to roll on")
    expect(review_step(page).get_by_role("listitem").filter(has_text="✓")).to_contain_text("Roll")
    expect(page.get_by_role("heading", name="Luck and decisions")).to_be_visible()
    choose(page, "Move 2:", "Next move")
    expect(review_step(page)).to_contain_text("Move 2 of 8")
    choose(page, "Previous move", "Try again from here")
    expect_turn(page, 1)
    expect(button(page, "Stop")).to_have_text("Stop bank 24")
    expect(record_line(page)).to_contain_text("take-backs")


def test_a_card_review_teaches_its_key_moment_on_the_board_that_was_faced(page):
    table = played(cards.Rules(), seed=0)
    sit(page, table)
    go(page, "#/cards/review")
    commentary = page.get_by_role("heading", name="The moment that mattered most")
    expect(commentary).to_be_in_viewport()
    expect(page.get_by_role("button", name=", loses").first).to_be_visible()
    page.get_by_role("button", name=", wins").first.click()
    expect(page.get_by_role("status").filter(has_text="on a branch")).to_be_visible()
    choose(page, "Back to the game’s line")
    expect(commentary).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(commentary).to_have_count(0)
    choose(page, "Key moment", "Try again from here")
    expect_phase(page, "person")
    choose(page, "Coach", "Hint", "Details")
    expect(page.get_by_role("dialog")).to_contain_text("You can beat House from here")
    choose(page, "Back to the game")


def test_a_shared_link_opens_as_that_game_and_the_interrupted_one_can_be_had_back(page):
    theirs, mine = played(cards.Rules(preset="fan-tan", seats=5)), mid_deal()
    sit(page, theirs)
    choose(page, "More", "Share a link")
    field = page.get_by_role("textbox", name="Link")
    expect(field).not_to_have_value("")
    deal_link = field.input_value()
    page.get_by_role("radio", name="The whole game").check()
    expect(field).not_to_have_value(deal_link)
    game_link = field.input_value()
    sit(page, mine)
    page.goto(game_link)
    expect_phase(page, "over")
    assert saved(page, "cards").states == theirs.states
    choose(page, "Back to it")
    expect_turn(page, mine.turn)
    page.goto(deal_link)
    expect(card_players(page)).to_have_count(5)
    assert saved(page, "cards").states[1] == theirs.states[1]


@pytest.mark.parametrize(
    ("token", "message"),
    [(write_link(dice_table("6-6"))[:-9], "missing or changed"), ("1." + "A" * 50_000, "too long")],
    ids=["broken", "oversized"],
)
def test_a_bad_link_says_why_and_leaves_the_game_alone(page, token, message):
    sit(page, dice_table("5-3"))
    before = saved(page, "dice")
    go(page, f"#/dice/link/{token}")
    expect(page.get_by_role("alert")).to_contain_text(message)
    assert saved(page, "dice") == before


@pytest.mark.parametrize("glued_on", ["?fbclid=abc", '"', "%20"])
def test_a_link_opens_with_what_a_message_glued_on_its_end(page, glued_on):
    sit(page, dice_table())
    page.goto(f"#/dice/link/{write_link(dice_table('6-6'))}{glued_on}")
    expect(button(page, "Stop")).to_have_text("Stop bank 24")


def test_an_address_opens_with_a_query_glued_on_its_end(page):
    sit(page, mid_deal())
    go(page, "#/cards/daily?fbclid=abc")
    expect(passes_line(page)).to_contain_text("Daily deal")


def test_a_shared_deal_is_played_under_the_receivers_name_and_so_is_the_next_game(page):
    sit(page, played(cards.Rules(), seed=1, seats=[Seat("Zoë"), HOUSE]))
    link = link_to_this_deal(page)
    sit(page, mid_deal())
    for action in (lambda: page.goto(link), lambda: choose(page, "More", "New game")):
        bring_on(page, action)
        expect(passes_line(page).locator("bdi")).to_have_text(["You", "Computer"])


def test_a_good_link_takes_down_the_message_about_a_bad_one(page):
    token = write_link(dice_table("6-6"))
    sit(page, dice_table())
    go(page, f"#/dice/link/{token[:-9]}")
    expect(page.get_by_role("alert")).to_contain_text("missing or changed")
    go(page, f"#/dice/link/{token}")
    expect_turn(page, 1)
    expect(page.get_by_role("alert")).to_be_empty()


def test_a_hinted_daily_deal_cannot_be_started_again_as_a_clean_one(page):
    sit(page, mid_deal(), pace="instant")
    choose(page, "Deal", "Daily deal")
    expect(passes_line(page)).to_contain_text("Daily deal")
    expect_phase(page, "person")
    dismiss_notices(page)
    choose(page, "Coach", "Hint", "Details", "Back to the game")
    hinted = saved(page, "cards")
    choose(page, "More", "New game")
    expect(record_line(page)).to_contain_text("Won 0")
    choose(page, "Deal", "Daily deal")
    expect(record_line(page)).to_have_text("Off the record: hints")
    assert saved(page, "cards") == hinted


def test_the_record_follows_a_name_that_is_typed_in(page):
    sit(page, dice_table("6-6", target=20))
    choose(page, "Stop")
    expect(record_line(page)).to_contain_text("Won 1")
    choose(page, "More", "Players and house rules")
    page.get_by_label("Seat 1 name").fill("Zoë")
    choose(page, "Start game")
    expect(scoreboard(page).locator("bdi").first).to_have_text("Zoë")
    expect(record_line(page)).to_contain_text("Won 1")


def test_a_new_game_after_a_winnable_deal_is_winnable_too(page):
    sit(page, mid_deal())
    choose(page, "Deal", "Winnable deal")
    expect(passes_line(page)).to_contain_text("Winnable deal")
    first = saved(page, "cards").save.id
    choose(page, "More", "New game")
    expect(the_table(page)).not_to_have_attribute("data-game", first)
    assert saved(page, "cards").save.occasion == "winnable"


def test_records_are_exported_erased_and_imported_and_a_bad_import_changes_nothing(page):
    def bring_in(data):
        file = {"name": "records.json", "mimeType": "application/json", "buffer": data}
        page.get_by_label("Import").set_input_files(file)

    records = write_results(ledger_of(dice_table("6-6 stop", target=20)).results)
    sit(page, dice_table())
    go(page, "#/records")
    bring_in(records.encode("utf-16"))
    expect(page.get_by_text("Imported 1 new result.")).to_be_in_viewport()
    with page.expect_download() as download:
        choose(page, "Export")
    exported = download.value.path().read_bytes()
    bring_in(exported.replace(b'"target":20', b'"target":2'))
    expect(page.get_by_role("status").filter(has_text="imported")).to_contain_text(
        "Nothing was imported from that file. The target"
    )
    assert stored(page, "sevens.records") == records
    choose(page, "Erase", "Erase everything")
    expect(page.get_by_text("No results yet.")).to_have_count(2)
    bring_in(exported)
    expect(page.get_by_role("row", name="You against House")).to_be_visible()


def test_a_position_is_set_up_played_and_followed_by_its_address(page):
    go(page, "#/dice/analysis?position=nonsense")
    expect(page.get_by_role("alert").filter(has_text="is not a position")).to_be_visible()
    go(page, "#/dice/analysis?position=60,85 turn 30 | bust")
    page.get_by_role("button", name=re.compile(r"Stop, \d+\.\d%")).click()
    expect(page).to_have_url(re.compile(r"position=90%2C85%20seat%201"))
    choose(page, "Previous move")
    expect(page).to_have_url(re.compile(r"position=60%2C85"))
    choose(page, "Set up a position")
    page.get_by_role("dialog").get_by_role("textbox", name="paste").fill("10,20 turn 9 | bust")
    choose(page, "Done")
    expect(page.get_by_role("list", name="Scoreboard")).to_contain_text("needs 90")
    expect(page).to_have_url(re.compile(r"position=10%2C20"))
