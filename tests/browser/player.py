"""Sits at the page's tables and plays as a person would."""

import json
from uuid import uuid4

from playwright.sync_api import expect

from sevens.table.saves import read_save, write_save
from tests.browser.control import A_WHILE_MS, draw_frame, let_time_pass, seed_chance, stop_clock
from tests.browser.harness import wait_until


def storage_for(table, pace="normal"):
    return {
        f"sevens.{table.game.name}.game": write_save(table.record),
        "sevens.settings": json.dumps({"version": 1, "pace": pace}),
        "sevens.learn": json.dumps({"version": 1, "dice": "dismissed", "cards": "dismissed"}),
    }


def sit(page, table, pace="normal", *, clock_stopped=False):
    """Opens this game on an otherwise empty device, in a page from `open_controlled`."""
    page.clock.resume()
    table = table.with_record(id=uuid4().hex)
    go(page, "#/")
    expect(page.locator(".home")).to_be_visible()
    if clock_stopped:
        stop_clock(page)
    let_time_pass(page)
    seed_chance(page)
    page.evaluate(
        """(items) => {
            localStorage.clear();
            Object.assign(localStorage, items);
            dispatchEvent(new StorageEvent("storage"));
        }""",
        storage_for(table, pace),
    )
    dismiss_notices(page)
    go(page, f"#/{table.game.name}")
    expect(page.locator(".game")).to_be_visible()
    draw_frame(page)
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
            page.clock.fast_forward(A_WHILE_MS)
            next_move(page).click()
            expect(game).not_to_have_attribute("data-turn", turn)
        else:
            button(page, "Show my cards" if phase == "hand-over" else "Next deal").click()
            expect(game).not_to_have_attribute("data-phase", phase)


def next_move(page):
    if page.locator(".dice-game").count():
        enough = int(page.locator(".turn-score dd").inner_text()) >= 20
        stop = page.locator(".dice-controls button:enabled", has_text="Stop")
        return stop if enough and stop.count() else page.locator(".dice-controls .gold")
    legal = page.locator(".held.legal")
    return legal.first if legal.count() else button(page, "Pass")
