"""A short run in WebKit and in Firefox."""

import json

import pytest

from builder.other_browsers import install_in_ci, missing_packages
from sevens import cards
from sevens.table.saves import read_save
from tests.browser import webdriver
from tests.browser.player import storage_for
from tests.optional import left_out
from tests.tables import dice_table, near_the_end

# Notes faults, and puts the clock forward at each click, so that none is taken for a double one.
WATCH = """
const page = window.wrappedJSObject ?? window, root = document.documentElement;
const note = (fault) => { root.dataset.faults = `${root.dataset.faults ?? ""} ${fault}` };
addEventListener("error", (event) => note(event.message));
addEventListener("unhandledrejection", (event) => note(event.reason));
addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
let now = performance.now();
page.performance.now = () => now;
addEventListener("click", () => { now += 1000 }, true);
"""
LIGHT, DARK = "rgb(247, 242, 231)", "rgb(16, 24, 21)"


@pytest.fixture(params=["webkit", "firefox"])
def other(request, tmp_path_factory):
    name = request.param
    install_in_ci(name)
    if missing := missing_packages(name):
        left_out(f"{name} is not installed (on Debian: {' and '.join(missing)})")
    with getattr(webdriver, name)(tmp_path_factory.mktemp(name)) as browser:
        browser.send("SetWindowRect", width=640, height=760)
        yield browser


def wait_for_engine(browser):
    browser.find("[data-engine=ready], [data-engine=failed]")
    assert browser.text(".banners") == ""
    browser.run(WATCH)


def assert_no_faults(browser):
    assert browser.run("return document.documentElement.dataset.faults") is None
    assert browser.text(".notices") == ""


def go(browser, route):
    browser.run("location.hash = arguments[0]", route)


def saved(browser, game):
    return read_save(browser.run("return localStorage[arguments[0]]", f"sevens.{game}.game"))


def play_out(browser, game, move):
    go(browser, f"#/{game}")
    table = f".{game}-game[data-game={game}-test]"
    while True:
        shown = browser.find(f"{table}:is([data-phase=person], [data-phase=over])")
        phase, turn = browser.run(
            "const { phase, turn } = arguments[0].dataset; return [phase, turn]", shown
        )
        if phase == "over":
            return browser.text(".result h2")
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

    deal = near_the_end(cards.Rules(), moves=12).with_record(id="cards-test")
    throws = dice_table(target=20, bust=True, coming="0:5-3 0:3-4 1:1-2 1:3-4 0:2-2 0:6-6")
    storage = storage_for(deal) | storage_for(throws)
    storage["sevens.settings"] = json.dumps({"version": 1, "pace": "instant", "theme": "light"})
    other.send("Navigate", url=f"{site_url}icons/icon.svg")
    other.run("for (const item of arguments[0]) localStorage.setItem(...item)", [*storage.items()])
    other.send("Navigate", url=site_url)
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
    other.send("Back")
    other.find("body .app-bar > :last-child:not(dialog)")
    assert_no_faults(other)

    other.send("Refresh")
    wait_for_engine(other)
    assert paper(other) == DARK
    for game, result in results.items():
        go(other, f"#/{game}")
        assert other.text(f".{game}-game .result h2") == result

    go(other, "#/lab/stop")
    other.find("main:has(.lab-drawing svg path)")
    assert_no_faults(other)
