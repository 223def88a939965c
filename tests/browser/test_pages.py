"""A game's own page, opened by somebody who has another game in progress."""

import re

from playwright.sync_api import expect

from tests.browser.harness import PHONE, axe_violations, wait_for_engine
from tests.browser.player import button, choose, saved, storage_for, the_table
from tests.tables import dice_table

STORED = "Object.entries(localStorage).sort()"


def test_a_page_leaves_another_game_alone_until_it_is_played_and_then_goes_on(open_page, site_url):
    other = dice_table("2-3")
    page = open_page("notices.txt", ready=False, viewport=PHONE, storage=storage_for(other))
    before = page.evaluate(STORED)
    page.goto("pig/")
    wait_for_engine(page)
    expect(the_table(page)).not_to_have_attribute("data-game", "")
    cue = page.get_by_role("link", name="How to play Pig", exact=True)
    expect(cue).to_be_in_viewport(ratio=1)
    assert axe_violations(page) == []
    cue.click()
    expect(button(page, "Roll", exact=True)).not_to_be_in_viewport()
    assert page.evaluate(STORED) == before

    choose(page, "Roll")
    expect(page.get_by_text("Your other game is kept under Earlier games.")).to_be_visible()
    choose(page, "More", "Share a link")
    link = page.get_by_role("textbox", name="Link")
    expect(link).to_have_value(re.compile(f"^{site_url}#/dice/link/"))

    # The page's language wins over the browser's, and a screen's address over the page's game.
    pig = saved(page, "dice").save.id
    page.goto("es/pig/")
    expect(the_table(page)).to_have_attribute("data-game", pig)
    expect(page.locator("html")).to_have_attribute("lang", "es")
    page.goto("es/pig/#/dice/guide")
    expect(page.get_by_role("contentinfo")).to_be_hidden()
    expect(the_table(page)).to_be_hidden()
