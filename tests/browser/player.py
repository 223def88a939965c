"""Sits at the page's tables and plays as a person would."""

import json
import re
from uuid import uuid4

from playwright.sync_api import expect

from sevens.table.save_json import write_save
from tests.browser.control import draw_frame, let_time_pass, seed_chance, stop_clock
from tests.browser.harness import wait_until
from tests.pages import Page


def storage_for(table, pace="normal"):
    save = json.loads(write_save(table.save))
    if table.state.is_over:
        save["ended"] = {"on": "2026-03-07", "at": 0}
    return {
        f"sevens.{table.game.name}.table": json.dumps(save),
        "sevens.settings": json.dumps({"version": 1, "pace": pace}),
        "sevens.learn": json.dumps({"version": 1, "dice": "dismissed", "cards": "dismissed"}),
    }


def replace_storage(page, items):
    """As another tab would do it, so that the page hears of it."""
    page.evaluate(
        """(items) => {
            localStorage.clear();
            Object.assign(localStorage, items);
            dispatchEvent(new StorageEvent("storage"));
        }""",
        items,
    )


def sit(page, table, pace="normal", *, clock_stopped=False):
    """Opens this game on an otherwise empty device, in a page from `open_controlled`."""
    page.clock.resume()
    table = table.with_save(id=uuid4().hex)
    go(page, "#/")
    expect(home_heading(page)).to_be_visible()
    if clock_stopped:
        stop_clock(page)
    let_time_pass(page)
    seed_chance(page)
    replace_storage(page, storage_for(table, pace))
    dismiss_notices(page)
    go(page, f"#/{table.game.name}")
    expect(the_table(page)).to_be_visible()
    draw_frame(page)
    expect(the_table(page)).to_have_attribute("data-game", table.save.id)


def home_heading(page):
    return page.get_by_role("heading", name="Sevens", exact=True, level=1)


def the_table(page):
    return page.locator("[data-phase]")


def result_panel(page):
    """Found by what labels it, since its name is its headline, which differs from game to game."""
    return page.locator("[aria-labelledby=result-headline]")


def result_headline(page):
    return result_panel(page).get_by_role("heading")


def record_line(page):
    return page.get_by_role("note", name="Your record")


def held_cards(page):
    """Counts hidden cards too, so that none means that the page holds none."""
    hand = page.get_by_role("region", name="Your hand", include_hidden=True)
    return hand.get_by_role("button", include_hidden=True)


def playable_cards(page):
    return held_cards(page).filter(has_text="playable")


def card_note(page):
    """What the card table says to the player, in any language."""
    return the_table(page).get_by_role("paragraph").first


def card_players(page):
    return page.get_by_role("list", name="Players").get_by_role("listitem")


def dice_tray(page):
    return page.get_by_role("region", name="The dice")


def dice_note(page):
    return dice_tray(page).get_by_role("paragraph").last


def dice_log(page):
    return page.get_by_role("region", name="Log, latest turn first")


def scoreboard(page):
    return page.get_by_role("list", name="Scoreboard")


def turn_score(page):
    return the_table(page).get_by_role("definition")


def room_code(page):
    invitation = page.get_by_role("region", name="Invitation")
    return invitation.get_by_text(re.compile(r"^[A-Z0-9]{6}$"))


def dismiss_notices(page):
    page.get_by_label("Dismiss").evaluate_all("(all) => all.forEach((each) => each.click())")


def go(page, route):
    page.evaluate("(route) => { location.hash = route }", route)


def stored(page, key):
    return page.evaluate("(key) => localStorage.getItem(key)", key)


def saved(page, game):
    return copy_of(page).stored_table(game)


def copy_of(page):
    """A stand-in for the page with a copy of its storage, to look into without a browser."""
    return Page(page.evaluate("({ ...localStorage })"))


def button(page, name, *, exact=False):
    """A button of the open sheet, or of the page when there is none.

    The selector decides which each time that it is tried, since a sheet may be about to close.
    """
    within = page.locator("dialog, body:not(:has(dialog))")
    return within.get_by_role("button", name=name, exact=exact)


def choose(page, *names):
    """Presses each button in turn, through the menus."""
    for name in names:
        button(page, name).first.click()


def expect_turn(page, turn):
    expect(the_table(page)).to_have_attribute("data-turn", str(turn))


def expect_phase(page, phase):
    expect(the_table(page)).to_have_attribute("data-phase", phase)


def play_out(page):
    """Plays to the end: the first legal card, or at dice a stop on 20 or more."""
    game = the_table(page)
    while True:
        phase = wait_until(
            page, "document.querySelector('[data-phase]:not([data-phase=bot])')?.dataset.phase"
        )
        if phase == "over":
            return
        if phase == "person":
            turn = game.get_attribute("data-turn")
            next_move(page).click()
            expect(game).not_to_have_attribute("data-turn", turn)
        else:
            button(page, "Show my cards" if phase == "hand-over" else "Next deal").click()
            expect(game).not_to_have_attribute("data-phase", phase)


def next_move(page):
    if dice_tray(page).count():
        enough = int(turn_score(page).inner_text()) >= 20
        stop = the_table(page).get_by_role("button", name="Stop", disabled=False)
        return stop if enough and stop.count() else button(page, "Roll", exact=True)
    legal = playable_cards(page)
    return legal.first if legal.count() else button(page, "Pass")
