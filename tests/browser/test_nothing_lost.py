"""Reloads, stray taps, two tabs and failing storage."""

import pytest
from playwright.sync_api import expect

from sevens import cards
from sevens.table.links import write_link
from sevens.table.results import counting, read_results, write_results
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
LONGER_THAN_ANY_PAUSE_MS = 1600


@pytest.fixture(scope="module")
def page(open_shared_page):
    return open_shared_page(viewport=PHONE)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_click(page, locator):
    """At the speed of a real finger, so that the first click has been answered."""
    point = centre(locator)
    page.evaluate(
        """async ([x, y]) => {
            const click = () => document.elementFromPoint(x, y).closest("button")?.click();
            click();
            await new Promise((done) => setTimeout(done, 150));
            click();
        }""",
        point,
    )


def test_a_reload_in_the_middle_of_a_roll_shows_the_same_roll(page):
    sit(page, dice_table("1-1", doubles="free-roll"))
    choose(page, "Roll")
    expect_turn(page, 2)
    before, said = saved(page, "dice"), page.locator(".tray-note").inner_text()
    page.reload()
    wait_for_engine(page)
    expect(page.locator(".tray-note")).to_have_text(said)
    assert saved(page, "dice") == before


def test_a_reload_during_the_computers_turn_lets_it_carry_on(page):
    sit(page, dice_table("3-4 5-3", coming="1:1-2 1:2-3 1:1-6"))
    page.locator(".game[data-turn='3']").wait_for()
    page.reload()
    wait_for_engine(page)
    expect_phase(page, "person")
    assert saved(page, "dice").record.events == ("3-4", "5-3", "1-2", "2-3", "1-6")


def test_a_double_click_on_roll_throws_once(page):
    sit(page, dice_table(coming="0:5-3 0:6-4"))
    double_click(page, button(page, "Roll"))
    page.wait_for_timeout(500)
    expect_turn(page, 1)


def test_a_double_click_on_a_card_plays_one_card_even_against_an_instant_computer(page):
    def next_card_slides_under_the_finger(table):
        if not table.person_to_move:
            return False
        hand, legal = table.deal.hand(0), table.deal.legal_moves()
        return len(hand) > 18 and hand[0] in legal and hand[1] in legal

    table = next(
        table
        for seed in range(200)
        if (table := played(cards.Rules(), seed, until=next_card_slides_under_the_finger))
        and table.awaits_move
    )
    sit(page, table, pace="instant")
    double_click(page, page.locator(".held").first)
    page.wait_for_timeout(500)
    expect(page.locator(".held")).to_have_count(len(table.deal.hand(0)) - 1)


def test_input_during_the_computers_turn_does_nothing(page):
    sit(page, dice_table("3-4 5-3", coming="1:1-6 0:6-6"), pace="slow")
    page.evaluate("for (const each of document.querySelectorAll('.dice-controls *')) each.click()")
    expect_phase(page, "person")
    page.wait_for_timeout(300)
    assert saved(page, "dice").record.events == ("3-4", "5-3", "1-6")


def test_a_tap_that_lands_on_the_win_does_not_start_a_rematch(page):
    sit(page, dice_table(ABOUT_TO_WIN))
    page.evaluate(
        """new MutationObserver((_, observer) => {
            const rematch = document.querySelector(".result .gold");
            if (rematch) observer.disconnect();
            rematch?.click();
        }).observe(document.body, { childList: true, subtree: true })"""
    )
    choose(page, "Stop")
    expect(button(page, "Rematch")).to_be_enabled()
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
    sit(page, dice_table("3-4", coming="1:1-2 " * 9))
    change(page)
    expect_turn(page, 0)
    page.wait_for_timeout(LONGER_THAN_ANY_PAUSE_MS)
    assert saved(page, "dice").record.events == ()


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
        """for (let size = 1 << 22, key = 0; size; ) {
            try { localStorage.setItem(key++, "x".repeat(size)) } catch { size >>= 1 }
        }""",
    ],
    ids=["blocked", "full"],
)
def test_without_storage_the_game_plays_and_says_that_it_cannot_save(open_page, script):
    page = open_page("#/dice", script=script, ready=False)
    choose(page, "Roll")
    wait_for_engine(page)
    expect(page.locator(".log li").last).to_contain_text("You")
    expect(page.get_by_text("Cannot save")).to_be_visible()


@pytest.mark.parametrize(
    ("save", "message"),
    [
        ('{"format":"sevens-ga', "could not be read"),
        ('{"format":"sevens-game","version":9}', "newer"),
    ],
)
def test_an_unreadable_save_is_set_aside_and_the_records_survive(page, save, message):
    records = write_results(counting({}, dice_table(f"{ABOUT_TO_WIN} stop")))
    sit(page, dice_table("5-3"))
    page.evaluate(
        "(items) => { Object.assign(localStorage, items) }",
        {"sevens.dice.game": save, "sevens.records": records},
    )
    page.reload()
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
    assert len(read_results(stored(page, "sevens.records"))) == 1
    assert "scribble" in page.evaluate("Object.values(localStorage)")
