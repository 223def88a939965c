"""Reloads, stray taps, two tabs and failing storage."""

import pytest
from playwright.sync_api import expect

from sevens import cards
from sevens.table.links import write_link
from sevens.table.results import Results, read_results, write_results
from sevens.table.saves import write_save
from tests.browser.control import (
    engine_held,
    let_time_pass,
    open_controlled,
    reload,
    store_from_another_tab,
    wait_for_answers,
)
from tests.browser.harness import PHONE, wait_for_engine
from tests.browser.player import (
    button,
    choose,
    dismiss_notices,
    expect_phase,
    expect_turn,
    go,
    saved,
    sit,
    storage_for,
    stored,
)
from tests.tables import dice_table, played

ABOUT_TO_WIN = "6-6 6-6 6-6 6-6 1-1"
FILL_STORAGE = """for (let size = 1 << 22, key = 0; size; ) {
    try { localStorage.setItem(key++, "x".repeat(size)) } catch { size >>= 1 }
}"""


@pytest.fixture(scope="module")
def page(open_shared_page):
    return open_controlled(open_shared_page, viewport=PHONE, reduced_motion="no-preference")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_click(page, locator):
    """At the speed of a real finger, so that the first click has been answered."""
    point = centre(locator)
    page.mouse.click(*point)
    let_time_pass(page, 150)
    page.mouse.click(*point)
    wait_for_answers(page)


def test_a_reload_in_the_middle_of_a_roll_shows_the_same_roll(page):
    sit(page, dice_table("1-1", doubles="free-roll"))
    choose(page, "Roll")
    expect_turn(page, 2)
    before, said = saved(page, "dice"), page.locator(".tray-note").inner_text()
    reload(page)
    expect(page.locator(".tray-note")).to_have_text(said)
    assert saved(page, "dice") == before


def test_a_reload_during_the_computers_turn_lets_it_carry_on(page):
    sit(page, dice_table("3-4 5-3", coming="1:1-2 1:2-3 1:1-6"), clock_stopped=True)
    let_time_pass(page)
    expect_turn(page, 3)
    reload(page)
    expect_phase(page, "person")
    assert saved(page, "dice").record.events == ("3-4", "5-3", "1-2", "2-3", "1-6")


def test_a_double_click_on_roll_throws_once(page):
    sit(page, dice_table(coming="0:5-3 0:6-4"), clock_stopped=True)
    double_click(page, button(page, "Roll"))
    expect_turn(page, 1)


def test_a_double_click_on_a_card_plays_one_card_even_against_an_instant_computer(page):
    def next_card_slides_under_the_finger(table):
        if not table.person_to_move:
            return False
        hand, legal = table.state.deal.hand(0), table.state.deal.legal_moves()
        return len(hand) > 18 and hand[0] in legal and hand[1] in legal

    table = next(
        table
        for seed in range(200)
        if (table := played(cards.Rules(), seed, until=next_card_slides_under_the_finger))
        and table.awaits_move
    )
    sit(page, table, pace="instant", clock_stopped=True)
    double_click(page, page.locator(".held").first)
    expect(page.locator(".held")).to_have_count(len(table.state.deal.hand(0)) - 1)


def test_input_during_the_computers_turn_does_nothing(page):
    sit(page, dice_table("3-4 5-3", coming="1:1-6 0:6-6"), clock_stopped=True)
    page.evaluate("for (const each of document.querySelectorAll('.dice-controls *')) each.click()")
    let_time_pass(page)
    expect_phase(page, "person")
    let_time_pass(page)
    assert saved(page, "dice").record.events == ("3-4", "5-3", "1-6")


def test_a_tap_that_lands_on_the_win_does_not_start_a_rematch(page):
    sit(page, dice_table(ABOUT_TO_WIN), clock_stopped=True)
    choose(page, "Stop")
    button(page, "Rematch").dispatch_event("click")
    page.clock.resume()
    expect(button(page, "Rematch")).to_be_enabled()
    wait_for_answers(page)
    assert saved(page, "dice").winners == (0,)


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
    assert saved(page, "dice").record.events == ()


def rolled_on_in_another_tab(page):
    """Stores the game on show with one more roll, which is a 2 and a 2."""
    ahead = dice_table("5-3 2-2").with_record(id=saved(page, "dice").record.id)
    store_from_another_tab(page, "sevens.dice.game", write_save(ahead.record))


def test_a_tap_on_a_position_that_has_since_moved_on_is_refused(page):
    sit(page, dice_table("5-3"))
    with engine_held(page):
        rolled_on_in_another_tab(page)
        choose(page, "Stop bank 8")
    expect(page.get_by_role("alert")).to_contain_text("moved on")
    expect(button(page, "Stop")).to_have_text("Stop bank 16")
    assert saved(page, "dice").record.events == ("5-3", "2-2")


def test_a_move_is_dropped_if_another_tab_moved_while_it_was_being_answered(page):
    sit(page, dice_table("5-3"))
    with engine_held(page):
        choose(page, "Stop bank 8")
        rolled_on_in_another_tab(page)
    expect(button(page, "Stop")).to_have_text("Stop bank 16")
    assert saved(page, "dice").record.events == ("5-3", "2-2")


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
    page.get_by_role("link", name="Guide").click()
    page.get_by_role("link", name="Back to the game").click()
    expect(button(page, "Stop")).to_have_text("Stop bank 16")


def test_a_game_that_made_way_for_two_others_can_be_had_back(page):
    sit(page, dice_table("5-3 2-2", target=200))
    mine = saved(page, "dice")
    for events in ("6-6", "6-6 1-2 1-2"):
        go(page, f"#/dice/link/{write_link(dice_table(events))}")
        expect_turn(page, len(events.split()))
    dismiss_notices(page)
    choose(page, "More", "Earlier games", "Sevens Out to 200")
    expect_turn(page, 2)
    assert saved(page, "dice") == mine
    choose(page, "More", "Earlier games")
    expect(page.locator("dialog .menu-item")).to_have_count(2)


def test_trying_a_deal_again_keeps_the_finished_match(page):
    sit(page, played(cards.Rules(deals=2)))
    finished = saved(page, "cards")
    go(page, "#/cards/review/1")
    expect(page.locator(".review-summary")).to_contain_text("Deal 1.")
    choose(page, "Try again from here", "More", "Earlier games", "(finished)")
    expect_phase(page, "over")
    assert saved(page, "cards") == finished


def test_a_newer_list_of_earlier_games_is_set_aside(page):
    sit(page, dice_table("5-3"))
    page.evaluate("""localStorage.setItem('sevens.dice.shelf', '{"version":2}')""")
    choose(page, "More", "New game")
    expect(page.get_by_role("alert")).to_contain_text("earlier games could not be read")
    assert '{"version":2}' in page.evaluate("Object.values(localStorage)")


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
        expect(tab.locator(".record-line")).to_contain_text("Won 1 · Lost 0")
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
    expect(page.locator(".tray-note")).to_contain_text("Got your tap")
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
    expect(page.locator(".log li").last).to_contain_text("You")
    expect(page.get_by_text("Cannot save")).to_be_visible()


def test_the_cached_view_gives_up_its_room_to_the_save(page):
    sit(page, dice_table("5-3", coming="0:2-2"))
    page.evaluate(FILL_STORAGE)
    choose(page, "Coach", "Hint")
    expect(page.locator(".coach-options")).to_be_visible()
    assert saved(page, "dice").record.marks == ("hint",)
    expect(page.get_by_text("Cannot save")).to_be_hidden()


@pytest.mark.parametrize(
    ("save", "message"),
    [
        ('{"format":"sevens-ga', "could not be read"),
        ('{"format":"sevens-game","version":9}', "newer"),
    ],
)
def test_an_unreadable_save_is_set_aside_and_the_records_survive(page, save, message):
    records = write_results(Results().counting(dice_table(f"{ABOUT_TO_WIN} stop")))
    sit(page, dice_table("5-3"))
    page.evaluate(
        "(items) => { Object.assign(localStorage, items) }",
        {"sevens.dice.game": save, "sevens.records": records},
    )
    reload(page)
    expect(page.get_by_role("alert")).to_contain_text(message)
    expect(page.locator(".record-line")).to_contain_text("Won 1")
    go(page, "#/records")
    with page.expect_download() as download:
        choose(page, "Download")
    assert download.value.path().read_text() == save


def test_unreadable_records_are_set_aside_and_the_game_goes_on(page):
    sit(page, dice_table(ABOUT_TO_WIN))
    page.evaluate("localStorage.setItem('sevens.records', 'scribble')")
    choose(page, "Stop")
    expect(page.get_by_role("alert")).to_contain_text("Your records could not be read")
    assert len(read_results(stored(page, "sevens.records")).tallies) == 1
    assert "scribble" in page.evaluate("Object.values(localStorage)")
