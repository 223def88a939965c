"""The page that `tournament --html` writes, opened from its file."""

import json
import sys

import pytest
from playwright.sync_api import expect

from sevens.cli import main

MARKUP = "</script><img src=x onerror=alert(1)>"
NAME = "a&amp;b" if sys.platform == "win32" else '<i title="x">a&amp;b'


@pytest.mark.parametrize("game", ["dice", "cards"])
def test_the_page_ranks_the_bots_and_steps_through_a_real_game(browser, tmp_path, capfd, game):
    def sevens(*words):
        with pytest.raises(SystemExit, match="0"):
            main([game, *map(str, words)])
        return capfd.readouterr().out

    sevens("starter", tmp_path / f"{NAME}.py")
    (tmp_path / "bad.py").write_text(f"raise ValueError({MARKUP!r})")
    file = tmp_path / "league.html"
    options = ["--games", 1, "--seed", 1, "--json", "--html", file]
    played = json.loads(sevens("tournament", tmp_path, "house", *options))["matches"][1]
    opening = {"dice": "First to 100", "cards": "will start"}[game]
    winner = played["bots"][played["wins"].index(1)]
    with browser.new_page(viewport={"width": 360, "height": 640}) as page:
        heard = []
        for event in ("console", "pageerror", "request"):
            page.on(event, lambda what: heard.append(getattr(what, "url", what)))
        page.goto(file.as_uri())
        names = page.locator("#ranking tbody th").all_inner_texts()
        assert (names[0], names[2], sorted(names)) == (winner, "bad", [NAME, "bad", "house"])
        page.get_by_role("link", name="Crosstable").click()
        expect(page.locator("#crosstable tbody td")).to_have_text(["", "100", "0", ""])
        page.get_by_role("link", name="Forfeits").click()
        expect(page.locator("#forfeits")).to_contain_text(MARKUP)
        page.get_by_role("link", name="Ranking").click()
        page.get_by_role("button", name=f"Watch {NAME}").click()
        expect(page.locator("#caption")).to_contain_text(opening)
        expect(page.get_by_role("img", name="The table")).not_to_have_js_property("naturalWidth", 0)
        page.keyboard.press("PageDown")
        expect(page.get_by_role("slider")).to_have_value("1")
        page.get_by_role("slider").press("End")
        expect(page.locator("#caption")).to_contain_text(f"{winner} wins.")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert heard == [file.as_uri()]
