"""Reloads, stray taps, two tabs and failing storage."""

import pytest
from playwright.sync_api import expect

from sevens import cards
from sevens.ledger.stored.results_json import write_results
from sevens.table.links import write_link
from sevens.table.save_json import write_save
from tests.browser.control import (
    engine_held,
    let_time_pass,
    open_controlled,
    reload,
    store_from_another_tab,
)
from tests.browser.harness import PHONE, wait_for_engine
from tests.browser.player import (
    button,
    choose,
    dice_log,
    dice_note,
    expect_phase,
    expect_turn,
    go,
    record_line,
    saved,
    sit,
    storage_for,
)
from tests.pages import ledger_of
from tests.tables import dice_table, played

ABOUT_TO_WIN = "6-6 6-6 6-6 6-6 1-1"
FILL_STORAGE = """for (let size = 1 << 22, key = 0; size; ) {
    try { localStorage.setItem(key++, "x".repeat(size)) } catch { size >>= 1 }
}"""


@pytest.fixture(scope="module")
def page(open_shared_page):
    return open_controlled(open_shared_page, viewport=PHONE, reduced_motion="no-preference")


def test_a_reload_in_the_middle_of_a_roll_shows_the_same_roll(page):
    sit(page, dice_table("1-1", doubles="free-roll"))
    choose(page, "Roll")
    expect_turn(page, 2)
    before, said = saved(page, "dice"), dice_note(page).inner_text()
    reload(page)
    expect(dice_note(page)).to_have_text(said)
    assert saved(page, "dice") == before


def test_a_reload_during_the_computers_turn_lets_it_carry_on(page):
    sit(page, dice_table("3-4 5-3", coming="1:1-2 1:2-3 1:1-6"), clock_stopped=True)
    let_time_pass(page)
    expect_turn(page, 3)
    reload(page)
    expect_phase(page, "person")
    assert saved(page, "dice").save.events == ("3-4", "5-3", "1-2", "2-3", "1-6")


def test_input_during_the_computers_turn_does_nothing(page):
    sit(page, dice_table("3-4 5-3", coming="1:1-6 0:6-6"), clock_stopped=True)
    page.evaluate("for (const each of document.querySelectorAll('.dice-controls *')) each.click()")
    let_time_pass(page)
    expect_phase(page, "person")
    let_time_pass(page)
    assert saved(page, "dice").save.events == ("3-4", "5-3", "1-6")


@pytest.mark.parametrize(
    "change",
    [
        lambda page: page.get_by_role("switch", name="Seven wipes the turn").click(),
        lambda page: choose(page, "More", "New game"),
    ],
    ids=["rule change", "new game"],
)
def test_a_new_game_cancels_the_computers_pending_move(page, change):
    sit(page, dice_table("3-4", coming="1:1-2 " * 9), clock_stopped=True)
    change(page)
    expect_turn(page, 0)
    let_time_pass(page)
    assert saved(page, "dice").save.events == ()


def rolled_on_in_another_tab(page):
    """Stores the game on show with one more roll, which is a 2 and a 2."""
    ahead = dice_table("5-3 2-2").with_save(id=saved(page, "dice").save.id)
    store_from_another_tab(page, "sevens.dice.table", write_save(ahead.save))


def test_a_tap_on_a_position_that_has_since_moved_on_is_refused(page):
    sit(page, dice_table("5-3"))
    with engine_held(page):
        rolled_on_in_another_tab(page)
        choose(page, "Stop bank 8")
    expect(page.get_by_role("alert")).to_contain_text("moved on")
    expect(button(page, "Stop")).to_have_text("Stop bank 16")
    assert saved(page, "dice").save.events == ("5-3", "2-2")


def test_a_new_game_shelves_what_another_tab_played_meanwhile(page):
    sit(page, dice_table("5-3"))
    with engine_held(page):
        choose(page, "More", "New game")
        rolled_on_in_another_tab(page)
    expect_turn(page, 0)
    choose(page, "More", "Earlier games", "Sevens Out to 100")
    expect(button(page, "Stop")).to_have_text("Stop bank 16")


def test_opening_the_guide_keeps_the_position(page):
    sit(page, dice_table("5-3 2-2"))
    choose(page, "More", "Rules")
    page.get_by_role("link", name="Full guide").click()
    page.get_by_role("link", name="Back to the game").click()
    expect(button(page, "Stop")).to_have_text("Stop bank 16")


def test_a_game_that_made_way_for_two_others_can_be_had_back(page):
    sit(page, dice_table("5-3 2-2", target=200))
    mine = saved(page, "dice")
    for events in ("6-6", "6-6 1-2 1-2"):
        go(page, f"#/dice/link/{write_link(dice_table(events))}")
        expect_turn(page, len(events.split()))
    notice = page.get_by_role("alert").get_by_role("paragraph")
    more = button(page, "More").bounding_box()
    box = notice.bounding_box()
    assert box["y"] + box["height"] <= more["y"], "it covers neither the tools nor the table"
    choose(page, "More")
    expect(page.get_by_text("Your other game is kept")).to_have_count(0)
    choose(page, "Earlier games", "Sevens Out to 200")
    expect_turn(page, 2)
    assert saved(page, "dice") == mine
    choose(page, "More", "Earlier games")
    expect(button(page, "Sevens Out to")).to_have_count(2)


def test_trying_a_deal_again_keeps_the_finished_match(page):
    sit(page, played(cards.Rules(deals=2)))
    finished = saved(page, "cards")
    go(page, "#/cards/review/1")
    expect(page.get_by_role("paragraph").filter(has_text="Deal 1.")).to_be_visible()
    choose(page, "Try again from here", "More", "Earlier games", "(finished)")
    expect_phase(page, "over")
    assert saved(page, "cards") == finished


def test_two_tabs_show_one_game_and_count_its_result_once(open_page):
    first = open_page("#/dice", storage=storage_for(dice_table(ABOUT_TO_WIN)))
    second = first.context.new_page()
    second.goto("#/dice")
    wait_for_engine(second)
    for tab in (first, second):
        expect_turn(tab, 5)
    for tab in (first, second):
        tab.evaluate("document.querySelector('.dice-controls button')?.click()")
    second.reload()
    for tab in (first, second):
        expect(record_line(tab)).to_contain_text("Won 1 · Lost 0")
    choose(first, "Rematch")
    expect_turn(second, 0)


def test_a_saved_game_shows_before_the_engine_and_an_early_tap_is_kept(open_page):
    page = open_page("#/dice", storage=storage_for(dice_table("5-3", coming="0:2-2")))
    expect_turn(page, 1)
    held = []
    page.context.route("**/*.wasm*", lambda route: held.append(route))
    page.reload()
    expect(button(page, "Stop")).to_have_text("Stop bank 8")
    expect(page.get_by_role("progressbar")).to_be_attached()
    choose(page, "Roll")
    expect(dice_note(page)).to_contain_text("Got your tap")
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    wait_for_engine(page)
    expect(button(page, "Stop")).to_have_text("Stop bank 16")


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })",
        FILL_STORAGE,
    ],
    ids=["blocked", "full"],
)
def test_without_storage_the_game_plays_and_says_that_it_cannot_save(open_page, script):
    page = open_page("#/dice", script=script, ready=False)
    choose(page, "Roll")
    wait_for_engine(page)
    expect(dice_log(page).get_by_role("listitem").last).to_contain_text("You")
    expect(page.get_by_text("Cannot save")).to_be_visible()


def test_the_cached_view_gives_up_its_room_to_the_save(page):
    sit(page, dice_table("5-3", coming="0:2-2"))
    page.evaluate(FILL_STORAGE)
    choose(page, "Coach", "Hint")
    expect(page.get_by_role("note", name="Hint")).to_be_visible()
    assert saved(page, "dice").save.marks == ("hint",)
    expect(page.get_by_text("Cannot save")).to_be_hidden()


def test_an_unreadable_save_is_set_aside_and_the_records_survive(page):
    save = '{"format":"sevens-ga'
    records = write_results(ledger_of(dice_table(f"{ABOUT_TO_WIN} stop")).results)
    sit(page, dice_table("5-3"))
    page.evaluate(
        "(items) => { Object.assign(localStorage, items) }",
        {"sevens.dice.table": save, "sevens.records": records},
    )
    reload(page)
    expect(page.get_by_role("alert")).to_contain_text("could not be read")
    expect(record_line(page)).to_contain_text("Won 1")
    go(page, "#/records")
    with page.expect_download() as download:
        choose(page, "Download")
    assert download.value.path().read_text() == save
