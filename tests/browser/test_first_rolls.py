"""A first visit's rolls need no engine, and a variant's page costs no game."""

from playwright.sync_api import expect

from tests.browser.harness import wait_for_engine
from tests.browser.player import button, copy_of, dice_note, expect_turn, saved, the_table

# Every roll is the second that is listed: a 2 at Pig.
LOADED_DICE = "crypto.getRandomValues = (bytes) => bytes.fill(1)"
NO_ENGINE = "if (location.host && !sessionStorage.engine) Worker = class { postMessage() {} }"


def test_the_first_rolls_outlast_a_reload_the_engines_start_and_another_variants_page(open_page):
    page = open_page("pig/", script=f"{LOADED_DICE}; {NO_ENGINE}", ready=False)
    roll = button(page, "Roll", exact=True)
    for turn in (1, 2):
        roll.click()
        expect_turn(page, turn)
        page.evaluate("(isLast) => { if (isLast) sessionStorage.engine = 1 }", turn == 2)
        page.reload()
        expect(dice_note(page)).to_contain_text(f"Turn score {2 * turn}")
    wait_for_engine(page)
    expect(page.get_by_role("note", name="Your record")).to_be_visible()
    assert list(saved(page, "dice").events) == ["2", "2"]

    before = copy_of(page).storage
    page.goto("big-pig/")
    wait_for_engine(page)
    expect(the_table(page)).not_to_have_attribute("data-game", "")
    assert copy_of(page).storage == before
    roll.click()
    expect_turn(page, 1)
    button(page, "Back to it").click()
    expect(dice_note(page)).to_contain_text("Turn score 4")
