"""The opponents on offer, sound, and the moves that Settings can have made for you."""

import json

import pytest
from playwright.sync_api import expect

from sevens import cards
from tests.browser.control import draw_frame, let_time_pass, open_controlled
from tests.browser.harness import PHONE, wait_until
from tests.browser.player import choose, expect_phase, expect_turn, saved, sit, stored
from tests.tables import dice_table, played

LISTEN = """() => {
  window.felt = { notes: 0, vibrations: [] };
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { felt.notes++; start.call(this, at) };
  const resume = AudioContext.prototype.resume;
  AudioContext.prototype.resume = function () { window.audio = this; return resume.call(this) };
  navigator.vibrate = (pattern) => felt.vibrations.push(pattern);
}"""


@pytest.fixture(scope="module")
def page(open_shared_page):
    phone = {"viewport": PHONE, "is_mobile": True, "has_touch": True}
    return open_controlled(open_shared_page, **phone)


def turn_on(page, setting):
    choose(page, "Settings")
    page.get_by_role("switch", name=setting).check()
    choose(page, "Close")


def open_setup(page):
    choose(page, "More", "Players and house rules")


def test_key_help_waits_for_a_keyboard(page):
    sit(page, dice_table("5-3"))
    choose(page, "Settings")
    expect(page.locator("dialog")).to_contain_text("Theme")
    expect(page.locator("dialog")).not_to_contain_text("Keys")
    page.keyboard.press("Tab")
    expect(page.locator("dialog")).to_contain_text("Keys")
    choose(page, "Close")


def test_the_menu_is_the_ladder_for_these_rules_with_the_rest_behind_more(page):
    names = page.get_by_role("dialog").get_by_role("button").get_by_role("strong")
    sit(page, dice_table("5-3", bust=True))
    choose(page, "Opponent")
    expect(names).to_have_text(["Easy", "House", "Strong", "Perfect"])
    sit(page, dice_table("5-3", bust=False))
    choose(page, "Opponent")
    expect(names).to_have_text(["Easy", "House"])
    page.locator("summary").click()
    choose(page, "Hold-at-42")
    expect_turn(page, 0)
    assert saved(page, "dice").save.seats[1].bot == "hold-at-42"
    choose(page, "Opponent")
    expect(page.get_by_role("dialog").locator("[aria-current=true]")).to_be_visible()


def test_the_set_up_sheet_follows_the_rules_and_keeps_gift_through_a_game_of_pig(page):
    rungs = page.get_by_label("Seat 2 player").locator("optgroup").first.locator("option")
    gift = page.get_by_role("switch", name="Gift")
    sit(page, dice_table("5-3", bust=False, gift=True))
    open_setup(page)
    expect(rungs).to_have_text(["Easy", "House"])
    page.get_by_role("radio", name="Pig", exact=True).check()
    expect(rungs).to_have_text(["Easy", "House", "Strong", "Perfect"])
    expect(page.get_by_label("Seat 2 player")).to_have_value("house")
    choose(page, "Start game")
    expect_turn(page, 0)
    open_setup(page)
    page.get_by_role("radio", name="Sevens Out").check()
    expect(gift).to_be_checked()


def test_the_computer_waits_behind_settings(page):
    sit(page, dice_table("5-3 stop"), clock_stopped=True)
    choose(page, "Settings")
    let_time_pass(page)
    assert saved(page, "dice").turn == 2
    choose(page, "Close")
    let_time_pass(page)
    expect_turn(page, 3)


def test_a_move_is_heard_and_felt_until_the_table_is_muted(page):
    page.evaluate(LISTEN)
    sit(page, dice_table("6-6", target=20))
    page.get_by_role("definition").click()
    wait_until(page, "window.audio?.state === 'running'")
    assert page.evaluate("felt") == {"notes": 0, "vibrations": []}
    choose(page, "Stop")
    expect_phase(page, "over")
    felt = page.evaluate("felt")
    assert felt["notes"] > 0
    assert len(felt["vibrations"]) == 1

    sit(page, dice_table("6-6", target=20), pace="fast")
    choose(page, "Settings")
    page.get_by_role("switch", name="Sound").uncheck()
    choose(page, "Close", "Stop")
    expect_phase(page, "over")
    assert page.evaluate("felt") == felt
    kept = json.loads(stored(page, "sevens.settings"))
    assert kept == {"version": 1, "pace": "fast", "muted": True}


def until_forced(**kind):
    def reached(table):
        found = table.view(0).forced
        return found and found._replace(**kind) == found

    return played(cards.Rules(), until=reached)


def test_a_pass_is_made_for_you_only_if_you_ask_and_can_be_taken_back(page):
    table = until_forced(passes=True, ends=False)
    sit(page, table, clock_stopped=True)
    let_time_pass(page)
    assert saved(page, "cards").turn == table.turn
    turn_on(page, "Pass for me")
    draw_frame(page)
    let_time_pass(page)
    expect_turn(page, table.turn + 1)
    assert saved(page, "cards").events[-1] == "pass"
    choose(page, "Coach", "Take back")
    expect_turn(page, table.turn)
    draw_frame(page)
    let_time_pass(page)
    assert saved(page, "cards").turn == table.turn


def test_a_forced_ending_plays_itself_out(page):
    sit(page, until_forced(ends=True), pace="instant")
    turn_on(page, "Finish for me")
    expect_phase(page, "over")
