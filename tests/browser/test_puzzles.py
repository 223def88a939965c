"""The puzzle screens, on a phone."""

import pytest
from playwright.sync_api import expect

from sevens import dice
from tests.browser.harness import PHONE, axe_violations
from tests.browser.player import the_table
from tests.study.test_puzzle_routes import Device, storage_after
from tests.tables import played


@pytest.fixture(scope="module")
def page(open_shared_page):
    storage = storage_after(played(dice.Rules(bust=True), 1))
    return open_shared_page("#/puzzles", viewport=PHONE, storage=storage)


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def play(page, card):
    held = page.locator(f'[data-phase="person"] [data-card="{card}"]')
    held.press("Enter")
    expect(held).to_have_count(0)


def test_a_card_puzzle_is_lost_then_tried_again_and_played_out(page):
    page.evaluate("location.hash = '#/puzzles'")
    press(page, "Start", "link")
    expect(page.get_by_role("img", name="holds:")).to_be_visible()
    assert axe_violations(page) == []
    play(page, Device().options("cards/1")[1])
    expect(page.get_by_role("region", name="Not quite")).to_be_focused()
    turn = int(the_table(page).get_attribute("data-turn"))
    press(page, "Next move")
    expect(the_table(page)).to_have_attribute("data-turn", str(turn + 1))
    press(page, "Retry")
    moves = []
    while hint := Device().play("cards/1", moves, "hint")["hint"]:
        play(page, hint["move"])
        moves.append(hint["move"])
    expect(page.get_by_role("region", name="Solved")).to_contain_text("last block")
    expect(page.get_by_role("link", name="Next puzzle")).to_be_in_viewport(ratio=1)
    press(page, "Next puzzle", "link")
    expect(page.locator("h1")).to_have_text("Card puzzle 2")
    press(page, "All puzzles", "link")
    page.get_by_text("First steps").click()
    expect(page.get_by_role("link", name="1, solved", exact=True)).to_be_visible()
    assert axe_violations(page) == []


def test_a_mistake_from_a_game_comes_back_with_a_hint_and_its_reason(page):
    page.evaluate("location.hash = '#/puzzles'")
    press(page, "1. Dice", "link")
    press(page, "Hint")
    expect(page.get_by_role("main").get_by_text("Your rival needs")).to_be_visible()
    press(page, "Solution")
    expect(page.get_by_role("region", name="The solution")).to_contain_text("wins more often")
    assert axe_violations(page) == []


def test_an_address_with_no_puzzle_says_so(page):
    page.evaluate("location.hash = '#/puzzles/cards/9999'")
    expect(page.get_by_text("There is no puzzle at")).to_be_visible()
