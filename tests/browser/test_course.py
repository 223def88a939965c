"""The course, from Home to a finished lesson."""

import re

from playwright.sync_api import expect

from tests.browser.harness import PHONE, axe_violations


def test_a_lesson_is_played_until_it_is_right_and_remembered(open_page):
    page = open_page("#/", viewport=PHONE)

    def press(name, role="button"):
        page.get_by_role(role, name=name).press("Enter")

    press("Learn to win", "link")
    press("What lies behind a card", "link")
    press("queen of hearts")
    expect(page.get_by_role("region", name="Not quite")).to_contain_text("1 of your rival’s")
    assert not axe_violations(page)
    for card in ("ace of diamonds", "king of diamonds", "six of diamonds"):
        press(card)
        expect(page.get_by_role("region", name="That’s it")).to_be_focused()
        press("Continue")
        if card == "ace of diamonds":
            expect(page).to_have_url(re.compile(r"/behind\?at=2$"))
    expect(page.get_by_role("link", name="Next lesson")).to_be_visible()
    press("All lessons", "link")
    expect(page.get_by_role("img", name="Lesson finished")).to_have_count(1)
    expect(page.get_by_role("link", name="Free your own cards")).to_contain_text("Continue")
    assert not axe_violations(page)
