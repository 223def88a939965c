"""Real double taps, which count once, and quick play, which counts every time."""

import pytest
from playwright.sync_api import expect

from tests.browser.control import draw_frame, let_time_pass, open_controlled, wait_for_answers
from tests.browser.harness import PHONE
from tests.browser.player import button, expect_phase, expect_turn, go, room_code, saved, sit
from tests.guests import host_process
from tests.tables import PERSON, card_table, dice_table

GAP_MS = 200
A_SECOND_MS = 1000
HAND = "7D 8D 9D 10D JD QD KD 6D 5D 4D 3D 2D AD 7C 8C 9C 10C JC QC KC 6C 5C 4C 3C 2C AC"
COUNT_CLICKS = """() => {
  window.clicks = 0;
  window.countClick ??= () => clicks++;
  document.addEventListener("click", countClick, true);
}"""


@pytest.fixture(scope="module")
def page(open_shared_page):
    return open_controlled(open_shared_page, viewport=PHONE, has_touch=True, hurried=True)


def centre(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(control, after_ms=A_SECOND_MS):
    expect(control).to_be_enabled()
    control.page.clock.fast_forward(after_ms)
    control.page.touchscreen.tap(*centre(control))


def double_tap(control, then, *, press=None):
    """The second tap lands on the same spot once `then` is on show, and must reach nothing."""
    page = control.page
    press = press or page.touchscreen.tap
    expect(control).to_be_enabled()
    page.clock.fast_forward(A_SECOND_MS)
    spot = centre(control)
    press(*spot)
    expect(then).to_be_visible()
    page.clock.run_for(GAP_MS)
    page.evaluate(COUNT_CLICKS)
    press(*spot)
    assert page.evaluate("clicks") == 0


def test_a_double_tap_does_not_fall_through_to_the_table(page):
    sit(page, card_table(HAND, seats=(PERSON, PERSON)), clock_stopped=True)
    double_tap(button(page, "Show my cards"), page.get_by_role("region", name="Your hand"))
    expect_turn(page, 1)

    sit(page, dice_table("5-3"), clock_stopped=True)
    closed = page.locator("body:not(:has(dialog))")
    tap(button(page, "More"))
    double_tap(button(page, "Players and house rules"), button(page, "Start game"))
    double_tap(button(page, "Start game"), closed, press=page.mouse.click)
    tap(button(page, "Roll"))
    expect_turn(page, 1)


def test_a_double_tap_does_not_fall_through_a_hint(page):
    sit(page, dice_table("5-3"), clock_stopped=True)
    tap(button(page, "Coach"))
    tap(button(page, "Hint"))
    tap(button(page, "Details"))
    double_tap(button(page, "Back to the game"), page.locator("body:not(:has(dialog))"))
    wait_for_answers(page)
    assert saved(page, "dice").save.events == ("5-3",)


def test_a_doubled_or_held_enter_does_not_fall_through_a_dialog(page):
    sit(page, dice_table("5-3"), clock_stopped=True)
    button(page, "More").focus()
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.down("Enter")
    let_time_pass(page)
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_quick_play_counts_but_not_a_double_click_or_a_tap_on_the_result(page):
    sit(page, dice_table(coming="0:5-3 0:6-4 0:6-5 0:6-2", target=20), clock_stopped=True)
    for turn in (1, 2, 3):
        tap(button(page, "Roll"), GAP_MS)
        expect_turn(page, turn)
    tap(button(page, "Roll"), GAP_MS // 2)
    tap(button(page, "Stop"), 0)
    expect_phase(page, "over")
    tap(button(page, "Rematch"), 3 * GAP_MS)
    wait_for_answers(page)
    assert saved(page, "dice").save.events == ("5-3", "6-4", "6-5", "stop")
    tap(button(page, "Rematch"), GAP_MS)
    expect_turn(page, 0)


def test_cards_are_played_quickly_at_the_instant_pace(page):
    sit(page, card_table(HAND), pace="instant", clock_stopped=True)
    for name in ("seven of diamonds", "seven of clubs"):
        tap(button(page, f"{name}, playable"), GAP_MS)
        expect(button(page, name)).to_have_count(0)
        draw_frame(page)
        let_time_pass(page, 1)


def test_a_double_tap_neither_gives_a_puzzle_away_nor_skips_one(page):
    sit(page, dice_table(), clock_stopped=True)
    page.clock.resume()
    go(page, "#/puzzles/cards/1")
    expect(button(page, "Solution")).to_be_enabled()
    freeze(page)
    double_tap(button(page, "Solution"), button(page, "Retry"))
    double_tap(button(page, "Retry"), button(page, "Solution"))
    tap(button(page, "Solution"))
    second = page.get_by_role("heading", name="Card puzzle 2")
    double_tap(page.get_by_role("link", name="Next puzzle"), second)
    expect(second).to_be_visible()


def freeze(page):
    """Stops the clock where it is: a jump would make a room's socket seem dead."""
    now = page.evaluate("Date.now()") / 1000
    page.clock.set_fixed_time(now)
    page.clock.pause_at(now)


def test_a_double_tap_counts_once_in_a_class(open_page, site, tmp_path):
    with host_process(tmp_path) as (_, url):

        def visit(route):
            page = open_page(None, url=url, viewport=PHONE, has_touch=True, hurried=True)
            page.clock.install()
            page.goto(url + route)
            return page

        def join(name):
            pupil = visit(f"#/room/{code}")
            pupil.get_by_label("Your name").fill(name)
            button(pupil, "Join", exact=True).click()
            expect(button(teacher, f"Remove {name}")).to_be_visible()
            return pupil

        teacher = visit("#/room")
        tap(button(teacher, "Whole-class game", exact=True))
        code = room_code(teacher).inner_text()
        join("Red")
        blue = join("Blue")
        freeze(teacher)
        people = teacher.get_by_role("list", name="People")
        double_tap(button(teacher, "Remove Red"), people.filter(has_not_text="Red"))
        teacher.clock.resume()
        tap(button(teacher, "Start"))
        tap(teacher.get_by_role("switch", name="Real dice"))
        tap(button(teacher, "Face 1"))
        tap(button(teacher, "Face 2"), 0)

        expect(button(blue, "Sit down")).to_be_enabled()
        freeze(blue)
        double_tap(button(blue, "Sit down"), button(blue, "Stand up again"))

        tap(button(teacher, f"Room {code}"))
        freeze(teacher)
        double_tap(button(teacher, "End this game"), button(teacher, "Yes, end it"))
