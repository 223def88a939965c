"""The position editor, from the analysis board and back to it."""

import re

from playwright.sync_api import expect

from sevens import dice


def test_a_position_is_tapped_in_or_pasted_and_opens_on_the_board(open_page):
    page = open_page("#/cards/analysis", viewport=(360, 640))
    set_up = page.get_by_role("button", name="Set up a position")
    editor = page.get_by_role("dialog")
    done = editor.get_by_role("button", name="Done")
    text = editor.get_by_role("textbox", name="Or paste a position")

    def tap(names):
        for name in names.split(", "):
            editor.get_by_role("button", name=f"{name},").click()

    set_up.click()
    editor.get_by_role("button", name="Clear").click()
    tap("ace of spades, king of spades, ace of hearts, king of hearts")
    tap("five of diamonds, nine of diamonds, five of clubs, nine of clubs")
    editor.get_by_role("radio", name="Player 1").first.click()
    tap("ace of clubs, four of clubs, jack of clubs, ten of diamonds, two of diamonds")
    for key in ("ArrowRight", "Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(text).to_have_value(re.compile("^A-KS A-KH 5-9D 5-9C / 2-4D 10D AC 4C JC / "))
    done.click()
    expect(
        page.get_by_role("button", name=re.compile("ten of diamonds.*loses", re.I))
    ).to_be_visible()

    set_up.click()
    text.fill("8-9 spades / 5 spades")
    expect(editor.get_by_role("status")).to_contain_text("7S is missing")
    expect(done).to_be_disabled()
    text.fill("5-9♠, 7♥, 7♦ / 4♠ 8♥ K♣ / ?21 / ?")
    done.click()
    expect(page.get_by_role("button", name=re.compile(r"four of spades.*%", re.I))).to_be_visible()

    lost = dice.play(["hold-at-8", "perfect"], dice.Rules(bust=True), seed=1)
    mistake = dice.review(lost, 0).costliest
    page.evaluate("hash => location.hash = hash", mistake.link.partition("#")[2])
    expect(page.get_by_role("button", name=re.compile("^Roll"))).to_be_visible()
    set_up.click()
    expect(text).to_have_value(mistake.state.text())
    editor.get_by_role("textbox", name="Turn score").fill("77")
    done.click()
    expect(page).to_have_url(re.compile("turn.{1,3}77"))
