"""Sits at the page's tables and plays as a person would."""

import json
from uuid import uuid4

from playwright.sync_api import expect

from sevens.table.saves import read_save, write_save
from tests.browser.harness import wait_until

# The page takes two taps closer than 400 ms for a double click.
BETWEEN_TAPS_MS = 420


def storage_for(table, pace="normal"):
    return {
        f"sevens.{table.game}.game": write_save(table.record),
        "sevens.settings": json.dumps({"version": 1, "pace": pace}),
    }


def sit(page, table, pace="normal"):
    """Opens this game on an otherwise empty device, without loading the engine again."""
    table = table.with_id(uuid4().hex)
    go(page, "#/")
    expect(page.locator(".home")).to_be_visible()
    page.evaluate(
        """(items) => {
            localStorage.clear();
            Object.assign(localStorage, items);
            dispatchEvent(new StorageEvent("storage"));
        }""",
        storage_for(table, pace),
    )
    dismiss_notices(page)
    go(page, f"#/{table.game}")
    expect(page.locator(".game")).to_have_attribute("data-game", table.record.id)


def dismiss_notices(page):
    page.get_by_label("Dismiss").evaluate_all("(all) => all.forEach((each) => each.click())")


def go(page, route):
    page.evaluate("(route) => { location.hash = route }", route)


def stored(page, key):
    return page.evaluate("(key) => localStorage.getItem(key)", key)


def saved(page, game):
    return read_save(stored(page, f"sevens.{game}.game"))


def button(page, name, *, exact=False):
    within = page.locator("dialog") if page.locator("dialog").count() else page
    return within.get_by_role("button", name=name, exact=exact)


def choose(page, *names):
    """Presses each button in turn, through the menus."""
    for name in names:
        button(page, name).first.click()


def expect_turn(page, turn):
    expect(page.locator(".game")).to_have_attribute("data-turn", str(turn))


def expect_phase(page, phase):
    expect(page.locator(".game")).to_have_attribute("data-phase", phase)


def play_out(page):
    """Plays to the end: the first legal card, or at dice a stop on 20 or more."""
    game = page.locator(".game")
    while True:
        phase = wait_until(
            page, "document.querySelector('.game:not([data-phase=bot])')?.dataset.phase"
        )
        if phase == "over":
            return
        if phase == "person":
            turn = game.get_attribute("data-turn")
            page.wait_for_timeout(BETWEEN_TAPS_MS)
            _next_move(page).click()
            expect(game).not_to_have_attribute("data-turn", turn)
        else:
            button(page, "Show my cards" if phase == "hand-over" else "Next deal").click()
            expect(game).not_to_have_attribute("data-phase", phase)


def _next_move(page):
    if page.locator(".dice-game").count():
        enough = int(page.locator(".turn-score dd").inner_text()) >= 20
        return button(page, "Stop" if enough and button(page, "Stop").is_enabled() else "Roll")
    legal = page.locator(".held.legal")
    return legal.first if legal.count() else button(page, "Pass")
