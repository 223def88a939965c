"""Teaching from the lab: presenting, settings in the address, and running the class game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.control import draw_frame, let_time_pass, open_controlled, reload, stop_clock
from tests.browser.harness import axe_violations
from tests.browser.test_classroom import button, choose_game, show, start_class, stored_game

PROJECTOR = (1280, 720)


@pytest.fixture(scope="module")
def page(open_shared_page):
    return open_controlled(open_shared_page, "#/lab", viewport=PROJECTOR)


def visit(page, address):
    page.clock.resume()
    page.evaluate("address => { location.hash = address }", address)
    return page.get_by_role("main")


def start_with_real_dice(page):
    start_class(page, "Ada\nBo")
    page.get_by_role("switch", name="Real dice").check()
    button(page, "Face 5").click()
    page.keyboard.press("3")
    expect(page.get_by_role("main")).to_contain_text("Sit down to bank 8.")


def test_a_clicker_asks_reveals_and_moves_on_with_no_answer_shown_early(page):
    main = visit(page, "#/lab/present?slide=dice")
    for key, question, answer in [
        ("PageDown", "how many end the turn?", "8.4"),
        ("ArrowRight", "surviving 4 rolls?", "48.2%"),
        ("Space", "no longer worth it?", "42"),
    ]:
        expect(main).to_contain_text(question)
        assert answer not in main.text_content()
        page.keyboard.press(key)
        expect(main.locator(".classroom-working")).to_contain_text(answer)
        assert page.evaluate("document.documentElement.scrollHeight") == PROJECTOR[1]
        page.keyboard.press(key)
    page.keyboard.press("PageUp")
    page.get_by_role("slider").click()
    page.keyboard.press("ArrowLeft")
    expect(main).not_to_contain_text("42")

    page.get_by_label("Name").fill("<i>Ada</i>")
    page.get_by_label("I would stop at").fill("30")
    page.keyboard.press("Enter")
    page.get_by_label("I would stop at").fill("40")
    page.keyboard.press("Enter")
    assert axe_violations(page) == []
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect(page.get_by_role("row", name="2 <i>Ada</i> 30")).to_be_visible()
    assert axe_violations(page) == []

    visit(page, "#/lab/experiment")
    button(page, "Paste the class’s scores").click()
    page.get_by_role("dialog").get_by_role("textbox").fill("28\n0\n31")
    button(page, "Count these 3 scores").click()
    expect(main).to_contain_text("Class: 3 turns")
    visit(page, "#/lab/present?slide=test&revealed=true")
    expect(button(page, "Run 10 turns")).to_be_visible()
    expect(page.get_by_role("slider", name="Stop at")).to_have_value("42")
    expect(main).not_to_contain_text("Class")
    page.keyboard.press("PageDown")
    page.keyboard.press("PageDown")
    expect(main).to_contain_text("÷ 1,000")
    expect(page.get_by_role("button", name=re.compile("seed|Download"))).to_have_count(0)
    page.get_by_role("link", name="Exit").click()


def test_settings_survive_a_reload_and_a_sheet_and_print_keeps_its_own(page):
    show(page, "Experiment")
    slider = page.get_by_role("slider", name="Stop at")
    button(page, "Rules:").click()
    button(page, "Done").click()
    slider.fill("31")
    button(page, "Rules:").click()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page).to_have_url(re.compile(r"experiment\?stop=31&seed=\d+&game=sevens-out$"))
    expect(show(page, "Print")).to_contain_text("stopping at 25 or more")
    slider.fill("18")
    expect(page).to_have_url(re.compile("stop=18"))
    reload(page)
    expect(page.get_by_role("main")).to_contain_text("stopping at 18 or more")
    show(page, "Experiment")
    expect(slider).to_have_value("31")


def test_a_bookmark_brings_its_rules_and_ignores_nonsense(page):
    main = visit(page, "#/lab/one-more?score=12&game=pig?fbclid=abc")
    expect(main).to_contain_text("with 12 at stake")
    expect(main).to_contain_text("Zero at 20")
    assert page.evaluate("localStorage.getItem('sevens.lab.rules.v1')") is None
    visit(page, "#/lab/one-more?score=-4&game=pig&target=x")
    expect(page).to_have_url(re.compile(r"\?score=12&game=pig$"))
    choose_game(page, "Sevens Out")
    expect(page).to_have_url(re.compile("game=sevens-out"))


def test_a_tap_while_the_dice_tumble_banks_the_score_on_show_and_space_then_rolls(page):
    start_with_real_dice(page)
    page.get_by_role("switch", name="Real dice").uncheck()
    stop_clock(page)
    page.keyboard.press("Space")
    expect(page.get_by_role("main")).to_contain_text("Rolling…")
    button(page, "Ada").click()
    expect(button(page, "Ada")).to_have_attribute("aria-pressed", "true")
    let_time_pass(page)
    expect(button(page, "Ada +8 total 8")).to_be_visible()
    rolled = stored_game(page)["rounds"][0]["rolls"]

    # The tap came after the roll, though it counted from before it.
    button(page, "Undo").click()
    expect(button(page, "Ada")).to_have_attribute("aria-pressed", "false")
    button(page, "Undo").click()
    expect(page.get_by_role("main")).to_contain_text("the one that was undone")
    button(page, "Bo").click()
    expect(button(page, "Bo +8")).to_be_visible()
    button(page, "Undo").click()
    expect(button(page, "Bo standing")).to_be_visible()
    draw_frame(page)
    page.keyboard.press("Space")
    let_time_pass(page)
    assert stored_game(page)["rounds"] == [{"rolls": rolled, "sat_after": [None, None]}]


def test_a_game_with_real_dice_is_corrected_and_ends_on_where_pupils_sat(page):
    start_with_real_dice(page)
    main = page.get_by_role("main")
    assert axe_violations(page) == []
    button(page, "Ada").click()
    page.keyboard.type("64")
    for number in range(1, 6):
        expect(main).to_contain_text(f"Round {number} of 5")
        page.keyboard.type("34")
        expect(main).to_contain_text("A seven!")
        page.keyboard.press("PageDown")
        let_time_pass(page)
    expect(main).to_contain_text("Ada wins with 8 points.")
    button(page, "Correct").click()
    page.get_by_label("Pupil", exact=True).select_option(label="Bo")
    page.get_by_role("radio", name="18").click()
    button(page, "Done").click()
    expect(main).to_contain_text("The class sat at 13 on average: too soon 2 times in 2.")
    expect(page.get_by_role("img", name="Where the class sat")).to_contain_text("Theory: 42")
    assert axe_violations(page) == []
    button(page, "Play again").click()
    expect(main).to_contain_text("Round 1 of 5")
    button(page, "Undo").click()
    expect(main).to_contain_text("Bo wins with 18 points.")
