"""The guided games, the offer of them, the Rules sheet and the guides' folds."""

import json

import pytest
from playwright.sync_api import expect

from sevens import dice
from sevens.ledger.stored.results_json import write_results
from sevens.table.save_json import write_save
from tests.browser.control import A_WHILE_MS, open_controlled
from tests.browser.harness import PHONE, axe_violations
from tests.browser.player import (
    button,
    choose,
    copy_of,
    expect_phase,
    go,
    held_cards,
    result_panel,
    saved,
    sit,
    stored,
    the_table,
)
from tests.pages import ledger_of
from tests.tables import dice_table, played


@pytest.fixture(scope="module")
def page(open_shared_page):
    return open_controlled(open_shared_page, viewport=PHONE)


@pytest.fixture
def without_engine(open_page):
    """Opens a first visit on a line so slow that the engine never arrives."""

    def visit(route):
        page = open_page(None, viewport=PHONE)
        page.context.route("**/assets/worker-*", lambda _held: None)
        page.clock.install()
        page.goto(route)
        return page

    return visit


def told(page):
    return page.get_by_role("region", name="Guided game").get_by_role("paragraph").first


def await_turn(page):
    """Runs the clock through the computer's turn."""
    teacher = page.get_by_role("region", name="Guided game")
    asked = teacher.get_by_role("paragraph").get_by_role("button")
    yours = page.locator("[data-phase]:not([data-phase=bot])").or_(asked)
    expect(the_table(page)).to_be_visible()
    while not yours.count():
        page.clock.fast_forward(A_WHILE_MS)


def tap(page, *names):
    for name in names:
        await_turn(page)
        button(page, name).first.click()


def type_in(page, *names):
    """Reaches each button from wherever the focus is, with Tab and the arrows alone."""
    for name in names:
        await_turn(page)
        wanted = button(page, name).and_(page.locator(":focus"))
        in_hand = button(page, name).and_(held_cards(page)).count()
        for _ in range(20):
            if wanted.count():
                break
            if not (in_hand and held_cards(page).and_(page.locator(":focus")).count()):
                page.keyboard.press("Tab")
            else:
                at_end = held_cards(page).last.and_(page.locator(":focus")).count()
                page.keyboard.press("Home" if at_end else "ArrowRight")
        expect(wanted).to_have_count(1)
        page.keyboard.press("Enter")


@pytest.mark.parametrize("play", [tap, type_in])
def test_cards_are_learnt_to_the_end_with_no_engine_and_nothing_saved(without_engine, play):
    page = without_engine("#/learn/cards")
    play(page, "seven of hearts", "jack of hearts")
    expect(told(page)).to_contain_text("No gaps")
    expect(page.locator("#announcements")).to_contain_text("The eight of hearts has to go down")
    assert play is type_in or axe_violations(page) == []
    play(page, "eight of hearts", "Pass", "Pass", "king of spades", "three of hearts", "jack of")
    expect(button(page, "Take it back")).to_be_focused()
    play(page, "Take it back", "two of hearts", "ace of hearts", "jack of hearts")
    expect(page.get_by_role("heading", name="You win")).to_be_focused()
    expect(button(page, "Deal me in")).to_be_enabled()
    assert page.evaluate("Object.keys(localStorage)") == ["sevens.learn"]
    assert json.loads(stored(page, "sevens.learn")) == {"version": 1, "cards": "finished"}


def test_dice_are_learnt_by_keyboard_even_after_one_roll_too_many(without_engine):
    page = without_engine("#/learn/dice")
    type_in(page, *["Roll"] * 5)
    expect(told(page)).to_contain_text("One roll too many")
    for key in "rrrsrrrs":
        await_turn(page)
        page.keyboard.press(key)
    expect(page.get_by_role("heading", name="You win")).to_be_focused()
    expect(result_panel(page).get_by_role("button")).to_contain_text(
        ["A race", "The game of nerve"]
    )
    assert axe_violations(page) == []
    type_in(page, "Play classic")
    expect(page.get_by_role("switch", name="Seven wipes the turn")).not_to_be_checked()


def test_dice_end_in_a_real_game_and_the_one_in_progress_is_kept(page):
    sit(page, dice_table("5-3 2-2"))
    mine = saved(page, "dice")
    go(page, "#/learn/dice")
    expect(told(page)).to_contain_text("Welcome")
    tap(page, "Roll", "Stop")
    expect(told(page)).to_contain_text("You could bank 8")
    tap(page, "Roll", "Roll", "Roll", "Stop", *["Roll"] * 5, "Stop")
    expect_phase(page, "over")
    assert (saved(page, "dice"), copy_of(page).records()["lines"]) == (mine, [])
    button(page, "Play bust").click()
    expect(page.get_by_role("switch", name="Seven wipes the turn")).to_be_checked()
    assert saved(page, "dice").save.rules == dice.Rules(bust=True)
    assert copy_of(page).resume("dice").restore().table == mine


def test_a_newcomer_is_offered_each_guided_game_until_they_turn_it_down(without_engine):
    page = without_engine("#/dice")
    offer = page.get_by_role("link", name="Learn in a minute")
    offer.click()
    button(page, "Skip").click()
    expect(button(page, "Coach")).to_be_visible()
    expect(offer).to_have_count(0)
    go(page, "#/cards")
    button(page, "No thanks").click()
    page.reload()
    expect(page.get_by_role("region", name="Your hand")).to_be_visible()
    expect(offer).to_have_count(0)


@pytest.mark.parametrize("key", ["sevens.dice.game", "sevens.records"])
def test_someone_who_has_played_one_game_is_offered_only_the_other(without_engine, key):
    page = without_engine("#/")
    table = played(dice.Rules())
    text = write_save(table.save) if "game" in key else write_results(ledger_of(table).results)
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
    go(page, "#/dice")
    expect(button(page, "Coach")).to_be_visible()
    expect(page.get_by_label("Guided game")).to_have_count(0)
    go(page, "#/cards")
    expect(
        page.get_by_role("complementary", name="Guided game").get_by_role("link")
    ).to_have_attribute("href", "#/learn/cards")


def test_the_standard_rules_and_a_guides_first_screen_need_no_engine(without_engine):
    page = without_engine("#/dice")
    choose(page, "More", "Rules")
    expect(page.locator("dialog")).to_contain_text("Be the first to bank 100 points.")
    page.get_by_role("link", name="Full guide").click()
    for game in ("dice", "cards"):
        go(page, f"#/{game}/guide")
        guided = page.get_by_role("main").get_by_role("link", name="Learn by playing")
        expect(guided).to_have_attribute("href", f"#/learn/{game}")
        expect(guided).to_be_in_viewport(ratio=1)
        expect(page.locator("[data-topic]:visible")).to_have_count(0)
    go(page, "#/dice/guide/ladder")
    expect(page.locator("#guide-ladder summary")).to_be_focused()
    expect(page.locator("#guide-ladder").get_by_role("table").first).to_be_visible()


def test_rules_shows_the_house_rules_in_force(page):
    sit(page, dice_table(bust=True, gift=True, target=200))
    choose(page, "More", "Rules")
    for words in ("bank 200 points", "its score is lost", "gives the next player 7"):
        expect(page.get_by_role("dialog").locator("ol")).to_contain_text(words)
    page.keyboard.press("Escape")
