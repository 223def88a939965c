"""A short run in WebKit and in Firefox."""

import json

import pytest

from builder.other_browsers import install_in_ci, missing_packages
from sevens import cards
from tests.browser import other_browsers
from tests.browser.harness import UNHURRIED
from tests.browser.player import storage_for
from tests.optional import left_out
from tests.pages import Page
from tests.tables import dice_table, near_the_end

WATCH = """
const root = document.documentElement;
const note = (fault) => { root.dataset.faults = `${root.dataset.faults ?? ""} ${fault}` };
addEventListener("error", (event) => note(event.message));
addEventListener("unhandledrejection", (event) => note(event.reason));
addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
"""
LIGHT, DARK = "rgb(247, 242, 231)", "rgb(16, 24, 21)"


@pytest.fixture(params=["webkit", "firefox"])
def other(request, tmp_path_factory):
    name = request.param
    install_in_ci(name)
    if missing := missing_packages(name):
        left_out(f"{name} is not installed (on Debian: {' and '.join(missing)})")
    with getattr(other_browsers, name)(tmp_path_factory.mktemp(name)) as browser:
        browser.client.set_window_rect(width=640, height=760)
        yield browser


def wait_for_engine(browser):
    browser.find("[data-engine=ready], [data-engine=failed]")
    assert browser.text(".banners") == ""
    browser.run(WATCH + UNHURRIED)


def assert_no_faults(browser):
    assert browser.run("return document.documentElement.dataset.faults") is None
    assert browser.text(".notices") == ""


def go(browser, route):
    browser.run(f"location.hash = '{route}'")


def saved(browser, game):
    return Page(json.loads(browser.run("return JSON.stringify(localStorage)"))).stored_table(game)


def play_out(browser, game, move):
    go(browser, f"#/{game}")
    table = f".{game}-game[data-game={game}-test]"
    while True:
        shown = browser.find(f"{table}:is([data-phase=person], [data-phase=over])")
        if shown.get_attribute("data-phase") == "over":
            return browser.text(".result h2")
        turn = shown.get_attribute("data-turn")
        browser.click(move())
        browser.find(f"{table}:not([data-turn='{turn}'])")


def paper(browser):
    return browser.run("return getComputedStyle(document.documentElement).backgroundColor")


def test_both_games_are_played_and_kept_and_the_lab_opens(other, site_url):
    def dice_move():
        return (
            ".dice-controls :first-child"
            if int(other.text(".turn-score dd")) >= 20
            else ".dice-controls .gold"
        )

    def card_move():
        can_play = other.run("return !!document.querySelector('.held.legal')")
        return ".held.legal" if can_play else ".pass-row .button"

    deal = near_the_end(cards.Rules(), moves=12).with_save(id="cards-test")
    throws = dice_table(target=20, bust=True, coming="0:5-3 0:3-4 1:1-2 1:3-4 0:2-2 0:6-6")
    storage = storage_for(deal) | storage_for(throws)
    storage["sevens.settings"] = json.dumps({"version": 1, "pace": "instant", "theme": "light"})
    other.visit(f"{site_url}icons/icon.svg")
    other.run(f"for (const item of {json.dumps([*storage.items()])}) localStorage.setItem(...item)")
    other.visit(site_url)
    wait_for_engine(other)
    assert paper(other) == LIGHT

    results = {}
    for game, move in {"dice": dice_move, "cards": card_move}.items():
        results[game] = play_out(other, game, move)
        ended = saved(other, game)
        assert ended.players[ended.winners[0]].name in results[game]

    other.click("[aria-label=Settings]")
    other.click("dialog fieldset:last-of-type label:last-child")
    other.find("[data-theme=dark]")
    other.run("history.back()")
    other.find("body .app-bar > :last-child:not(dialog)")
    assert_no_faults(other)

    other.client.refresh()
    wait_for_engine(other)
    assert paper(other) == DARK
    for game, result in results.items():
        go(other, f"#/{game}")
        assert other.text(f".{game}-game .result h2") == result

    go(other, "#/lab/stop")
    other.find("main:has(.classroom-drawing svg path)")
    assert_no_faults(other)
