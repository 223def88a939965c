"""A daily from Home to its shared result, the calendar, and the latest games in Records."""

import pytest
from playwright.sync_api import expect

from tests.browser.control import open_controlled, reload
from tests.browser.harness import PHONE, axe_violations
from tests.browser.player import button, choose, go, play_out, result_headline, result_panel

FAST = {"sevens.settings": '{"version": 1, "pace": "instant"}'}


@pytest.fixture(scope="module")
def page(open_shared_page):
    clipboard = ["clipboard-read", "clipboard-write"]
    return open_controlled(open_shared_page, viewport=PHONE, storage=FAST, permissions=clipboard)


def test_a_daily_ends_in_a_result_to_share_a_tick_a_streak_and_a_game_to_review(page):
    go(page, "#/")
    page.get_by_role("link", name="Daily dice").click()
    expect(page.locator("main")).to_contain_text("Daily dice #66")
    play_out(page)
    expect(result_panel(page)).to_contain_text("1 day in a row.")
    expect(page.get_by_role("heading", name="% accurate")).to_be_visible()
    reload(page)
    choose(page, "Share result")
    shared = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert shared[0] == "Sevens Out · Daily dice #66"
    assert shared[1] == result_headline(page).inner_text()
    assert shared[-1].endswith("#/dice/daily/2026-03-07")

    go(page, "#/")
    reload(page)
    page.get_by_role("link", name=f"Daily dice : {shared[1]}").click()
    expect(button(page, "Played: Sevens Out")).to_have_attribute("aria-pressed", "true")
    expect(button(page, "March 8")).to_be_disabled()
    assert axe_violations(page) == []

    go(page, "#/records")
    expect(page.get_by_role("main").get_by_role("listitem").get_by_role("link")).to_contain_text(
        "Daily dice #66"
    )
    assert axe_violations(page) == []
    page.get_by_role("main").get_by_role("listitem").get_by_role("link").click()
    expect(page.get_by_role("figure", name="Win chance by move")).to_be_visible()


def test_a_past_day_opens_from_the_calendar(page):
    go(page, "#/daily")
    choose(page, "Earlier month", "February 14")
    page.get_by_role("region", name="Daily deal #45").get_by_role("link", name="Play").click()
    expect(page.locator("main")).to_contain_text("Daily deal #45")
    expect(button(page, "Opponent")).to_contain_text("Strong")


def test_the_calendar_in_view_moves_on_at_midnight(page):
    go(page, "#/daily")
    expect(page.get_by_role("region", name="Daily dice #66")).to_be_visible()
    page.clock.fast_forward("24:00:00")
    expect(page.get_by_role("region", name="Daily dice #67")).to_be_visible()
