"""The lab in a real browser. Starting the engine is the dear part, so the tests share a page."""

import csv
import io
import json
import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from sevens.classroom.experiments.experiment import TurnCounts, run_step
from sevens.dice.rules import Rules
from tests.browser.control import (
    engine_held,
    let_time_pass,
    open_controlled,
    reload,
    stop_clock,
    store_from_another_tab,
    wait_for_answers,
)
from tests.browser.harness import DESKTOP, PATIENCE_MS, PHONE, axe_violations

SAVE_KEY = "sevens.lab.class"
# Each view, with something that only the engine can have put on it.
VIEWS = {
    "Lesson": "A seven ends the turn, and the turn score is lost.",
    "Class game": "anyone standing scores nothing",
    "The dice": "252 ÷ 30 = 42/5 = 8.4",
    "Survival": "125/216",
    "One more roll": "Zero at 42",
    "Our numbers": "I would stop at",
    "Stop at N": "17.35, stopping at 42 or 43",
    "Experiment": "15.85",
    "Duel": "≈ 63.8%",
    "Best play": "Stop at 39",
    "Print": "stopping at 25 or more",
}


@pytest.fixture(scope="module")
def page(open_shared_page):
    return open_controlled(open_shared_page, "#/lab", viewport=DESKTOP)


def show(page, view):
    page.clock.resume()
    page.get_by_role("navigation").get_by_role("link", name=view).click()
    expect(page.locator("nav [aria-current]")).to_have_text(view)
    return page.get_by_role("main")


def button(page, name):
    return page.get_by_role("button", name=name).first


def resize(page, size, scheme):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.emulate_media(color_scheme=scheme)


def downloaded(page, name):
    with page.expect_download() as arriving:
        button(page, name).click()
    return arriving.value.path().read_text(encoding="utf-8-sig")


def choose_game(page, game):
    button(page, "Rules:").click()
    page.get_by_role("dialog").get_by_role("radio", name=game, exact=True).check()
    button(page, "Done").click()


def stored_game(page):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", SAVE_KEY) or "null")


def start_class(page, names):
    show(page, "Class game")
    if stored_game(page):
        button(page, "New game").click()
        button(page, "Start again").click()
    page.get_by_role("textbox").fill(names)
    button(page, "Start the game").click()
    expect(page.get_by_role("main")).to_contain_text("2 standing")


def roll_in_another_window(page):
    """It rolls a five and a three."""
    rounds = [{"rolls": [[5, 3]], "sat_after": [None, None]}]
    store_from_another_tab(page, SAVE_KEY, json.dumps({**stored_game(page), "rounds": rounds}))


@pytest.mark.parametrize("view", VIEWS)
def test_a_view_shows_its_figures_fits_a_projector_and_a_phone_and_passes_axe(page, view):
    expect(show(page, view)).to_contain_text(VIEWS[view])
    if view == "Best play":
        expect(page.get_by_role("progressbar", name="Map")).to_have_count(0, timeout=PATIENCE_MS)
    overflow = (
        "({scrollWidth: w, scrollHeight: h}) => [w - innerWidth, h - innerHeight].map(Boolean)"
    )
    assert page.locator("html").evaluate(overflow) == [False, view == "Print"]
    assert axe_violations(page) == []
    resize(page, PHONE, "dark")
    try:
        assert axe_violations(page) == []
        assert not page.locator("html").evaluate(overflow)[0]
    finally:
        resize(page, DESKTOP, "light")


def test_the_keyboard_moves_a_slider_and_the_working_follows(page):
    show(page, "One more roll")
    slider = page.get_by_role("slider", name="Turn score")
    slider.fill("41")
    slider.press("ArrowRight")
    expect(page.get_by_role("status").filter(has=page.get_by_role("strong"))).to_contain_text(
        "it makes no difference"
    )


def test_a_chart_has_a_table_and_downloads_as_csv_and_as_a_standalone_svg(page):
    show(page, "Survival")
    button(page, "Table").click()
    expect(page.get_by_role("row", name="2 25/36 ≈ 69.4%")).to_be_visible()
    assert axe_violations(page) == []
    assert list(csv.reader(io.StringIO(downloaded(page, "CSV"))))[2] == ["2", "0.6944444444"]
    markup = downloaded(page, "SVG")
    words = set(ElementTree.fromstring(markup).itertext())
    assert {"Rolls in a row", "Chance of surviving", "Sevens Out to 100, bust"} <= words
    assert "var(" not in markup


def test_an_experiment_repeats_from_its_seed_and_can_be_cancelled(page):
    main = show(page, "Experiment")
    page.get_by_label("Seed", exact=True).fill("seven")
    button(page, "Run 10 turns").click()
    expect(main.get_by_role("alert")).to_contain_text("The seed must be a whole number")
    page.get_by_label("Seed", exact=True).fill("7")
    tally = TurnCounts()
    while tally.progress < 1:
        tally = run_step(Rules(bust=True), 25, "7", 1000, tally)
    total = sum(score * count for score, count in tally.counts)
    button(page, "Run 1,000 turns").click()
    expect(main).to_contain_text(f"{total:,} ÷ 1,000")

    stop_clock(page)
    # No frame comes between the new seed and the run, which must not cancel it.
    page.get_by_label("Seed", exact=True).fill("8")
    button(page, "Run 100,000 turns").click()
    let_time_pass(page)
    button(page, "Cancel").click()
    expect(button(page, "Cancel")).to_be_disabled()
    progress = page.get_by_role("progressbar", name="Simulation")
    stopped_at = progress.evaluate("bar => bar.value")
    let_time_pass(page)
    assert 0 < progress.evaluate("bar => bar.value") == stopped_at < 1


def test_a_duel_is_simulated_beside_its_exact_result(page):
    main = show(page, "Duel")
    button(page, "Run 100 games").click()
    expect(main).to_contain_text(re.compile(r"≈ 63\.8%Simulated\d+ ÷ 100 "))


def test_the_map_answers_for_any_pair_of_scores(page):
    main = show(page, "Best play")
    page.get_by_role("slider", name="Opponent").fill("30")
    expect(main).to_contain_text("Stop at 47 at 0 against 30")
    page.locator(".classroom-drawing").click()
    expect(main).to_contain_text("roll on for the win")


@pytest.mark.parametrize(
    ("level", "balance"), [("Easier", "252 ÷ 6 = 42"), ("Harder", "7 ÷ 1/6 = 42")]
)
@pytest.mark.parametrize("handout", ["Score sheet", "Worksheet", "Answer key"])
def test_a_handout_prints_on_one_page_and_only_the_key_has_answers(page, handout, level, balance):
    main = show(page, "Print")
    page.get_by_role("radio", name="Answer key").check()
    page.get_by_role("radio", name=level).check()
    expect(main).to_contain_text(balance)
    page.get_by_role("radio", name=handout).check()
    expect(main.get_by_role("heading", name=handout)).to_be_visible()
    assert (balance in main.text_content()) == (handout == "Answer key")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 1


def test_the_views_follow_the_rules_chosen(page):
    main = show(page, "One more roll")
    choose_game(page, "Pig")
    try:
        expect(main).to_contain_text("Zero at 20")
        expect(show(page, "The dice")).to_contain_text("20 ÷ 5 = 4")
    finally:
        choose_game(page, "Sevens Out")


def test_a_target_that_the_engine_refuses_is_explained_and_not_taken(page):
    show(page, "Lesson")
    button(page, "Rules:").click()
    page.get_by_label("Or any target").fill("5")
    expect(page.get_by_role("dialog")).to_contain_text("from 10 to 1,000, not 5")
    assert axe_violations(page) == []
    button(page, "Done").click()
    expect(button(page, "Rules:")).to_have_text("Rules: Sevens Out to 100, bust")


def test_a_class_without_names_plays_five_rounds_from_the_keyboard(page):
    main = show(page, "Class game")
    button(page, "Start the game").press("Enter")
    go = page.locator("#classroom-roll")
    expect(go).to_be_focused()
    for number in range(1, 6):
        expect(main).to_contain_text(f"Round {number} of 5")
        page.keyboard.press("Space")
        let_time_pass(page)
        expect(
            page.get_by_role("list", name="Rolls this turn").get_by_role("listitem")
        ).to_have_count(number)
        expect(go).to_be_enabled()
        button(page, re.compile("next round|finish", re.IGNORECASE)).press("Enter")
        let_time_pass(page)
    expect(main).to_contain_text("Add up your five rounds")
    assert axe_violations(page) == []
    expect(page.get_by_role("heading", name="Game over")).to_be_focused()
    button(page, "New game").click()
    button(page, "Start again").click()
    expect(button(page, "Start the game")).to_be_visible()


def test_a_class_with_names_banks_and_keeps_its_game_through_a_reload_in_mid_roll(page):
    start_class(page, "<b>Ada</b>\n=Bo")
    roll_in_another_window(page)
    expect(page.get_by_role("main")).to_contain_text("Sit down to bank 8.")
    button(page, "<b>Ada</b>").click()
    expect(button(page, "<b>Ada</b> +8 total 8")).to_have_attribute("aria-pressed", "true")
    assert axe_violations(page) == []
    assert "\n'=Bo,2,0,0" in downloaded(page, "CSV")

    stop_clock(page)
    button(page, "Roll").dblclick()
    wait_for_answers(page)
    before = stored_game(page)
    reload(page)
    expect(button(page, "<b>Ada</b> +8 total 8")).to_be_visible()
    assert stored_game(page) == before
    assert len(before["rounds"][0]["rolls"]) == 2


def test_a_class_roll_is_dropped_if_another_window_rolled_while_it_was_being_answered(page):
    start_class(page, "Ada\nBo")
    with engine_held(page):
        button(page, "Roll").click()
        roll_in_another_window(page)
    assert stored_game(page)["rounds"][0]["rolls"] == [[5, 3]]
    expect(page.get_by_role("main")).to_contain_text("Sit down to bank 8.")


def test_a_class_game_from_a_newer_version_is_set_aside_with_a_message(page):
    show(page, "Class game")
    store_from_another_tab(page, SAVE_KEY, '{"version": 99}')
    expect(page.get_by_text("comes from a newer version")).to_be_visible()
    expect(button(page, "Start the game")).to_be_visible()
    assert '{"version": 99}' in page.evaluate("Object.values(localStorage)")
    assert stored_game(page) is None


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (
            "game=classic&target=50&gift=true&doubles=plain",
            "to 50, classic, gift, plain",
        ),
        ("game=two-dice-pig&target=200&gift=false&doubles=double", "Two-Dice Pig to 200"),
        ("game=sevens-out&bust=false&target=5&doubles=odd&moon=1", "Sevens Out to 100, classic"),
    ],
    ids=["released classic", "released pig", "partly unknown"],
)
def test_stored_rules_are_read_as_far_as_they_make_sense(page, text, title):
    page.evaluate("(text) => localStorage.setItem('sevens.lab.rules.v1', text)", text)
    page.evaluate("history.replaceState(history.state, '', '#/lab')")
    reload(page)
    expect(button(page, "Rules:")).to_contain_text(title)
    page.evaluate("localStorage.removeItem('sevens.lab.rules.v1')")
