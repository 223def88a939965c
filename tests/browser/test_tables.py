"""How the tables look and move."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from sevens import cards
from sevens.table.seats import Seat
from tests.browser.control import let_time_pass, open_controlled, wait_for_answers
from tests.browser.harness import DESKTOP, PHONE
from tests.browser.player import (
    button,
    choose,
    dice_log,
    expect_phase,
    expect_turn,
    go,
    result_panel,
    sit,
)
from tests.browser.test_access import TABLES, boxes, overlap, resize
from tests.browser.test_playing import HAND
from tests.tables import card_table, dice_table, played

FRIENDS = (Seat("Ana"), Seat("Ben"))
NOTE_FLIGHTS = """() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) {
        window.flown?.push(this.dataset.down ?? this.parentNode.dataset.card);
        return animate.apply(this, how);
    };
}"""


@pytest.fixture(scope="module")
def shared_page(open_shared_page):
    page = open_controlled(open_shared_page)
    page.evaluate(NOTE_FLIGHTS)
    return page


@pytest.fixture
def page(shared_page):
    resize(shared_page, PHONE)
    shared_page.emulate_media(reduced_motion="reduce")
    shared_page.evaluate("document.documentElement.style.fontSize = ''; window.flown = []")
    return shared_page


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_are_dealt_and_laid_and_a_win_is_cheered_unless_motion_is_reduced(page, motion):
    moves = motion != "reduce"
    page.emulate_media(reduced_motion=motion)
    sit(page, card_table(HAND), clock_stopped=True)
    assert set(page.evaluate("flown.splice(0)")) - {None} == set(HAND.split() if moves else [])
    choose(page, "seven of diamonds")
    expect(page.locator("[data-down='7D']")).to_be_visible()
    assert ("7D" in page.evaluate("flown")) == moves
    sit(page, dice_table("6-6 stop", target=20))
    expect(page.locator(".celebration")).to_be_visible(visible=moves)


def test_a_tap_too_many_after_a_seven_does_not_throw_a_friends_dice(page):
    sit(page, dice_table("5-3", seats=FRIENDS, coming="0:3-4 1:1-2"), clock_stopped=True)
    choose(page, "Roll")
    expect_turn(page, 2)
    let_time_pass(page, 800)
    button(page, "Roll").dispatch_event("click")
    wait_for_answers(page)
    expect_turn(page, 2)
    let_time_pass(page)
    choose(page, "Roll")
    expect_turn(page, 3)


def test_a_shown_hand_can_be_covered_again(page):
    sit(page, card_table(HAND, seats=FRIENDS))
    choose(page, "Show my cards", "Hide my cards")
    expect_phase(page, "hand-over")
    assert "of spades" not in page.content()


def test_a_finished_dice_game_keeps_its_log_and_offers_a_score_sheet(page):
    sit(page, dice_table("5-3 stop 1-2 stop 6-6 stop", target=20))
    expect(dice_log(page).get_by_role("listitem").first).to_be_in_viewport(ratio=1)
    choose(page, "Scores")
    expect(page.locator("dialog tbody td")).to_have_text(["+8 8", "+3 3", "+24 32", "", "0", "17"])


def test_a_four_handed_review_opens_with_its_verdict_on_a_phones_first_screen(page):
    sit(page, played(cards.Rules(seats=4), seed=1))
    go(page, "#/cards/review")
    expect(page.get_by_role("button", name="about").first).to_be_visible()
    verdict = page.get_by_text("was a better bet").bounding_box()
    assert verdict["y"] + verdict["height"] <= button(page, "Key moment").bounding_box()["y"]


def test_a_bots_remark_is_shown_with_the_result(page):
    table = dice_table("6-6 stop", target=20)
    sit(page, table)
    expect(result_panel(page).locator("q")).to_have_text(table.view(0).remark.text)
    expect(result_panel(page).locator("q")).to_be_in_viewport(ratio=1)


def test_a_phone_fits_every_control_on_one_row_and_home_on_one_screen(page):
    sit(page, card_table(HAND))
    (bar,) = boxes(page, ".app-bar")
    controls = boxes(page, ".toolbar button, .app-bar > :is(a, button)")
    assert all(bar["top"] <= box["top"] < box["bottom"] <= bar["bottom"] for box in controls)
    assert not any(overlap(*pair) for pair in combinations(controls, 2))
    go(page, "#/")
    expect(page.get_by_role("link", name="Licences")).to_be_in_viewport(ratio=1)


def test_a_tall_phone_has_larger_cards_and_the_playable_ones_hide_no_others(page):
    resize(page, (390, 844))
    sit(page, played(cards.Rules(), until=lambda table: table.turn > 45 and table.person_to_move))
    assert min(box["width"] for box in boxes(page, ".held .card")) >= 70
    assert min(box["width"] for box in boxes(page, ".held")) >= 24


@pytest.mark.parametrize("seats", [3, 5, 8])
def test_on_a_large_screen_seats_stand_round_the_runs(page, seats):
    resize(page, DESKTOP)
    sit(page, played(cards.Rules(seats=seats), until=lambda table: table.person_to_move))
    places, (runs,) = boxes(page, ".seat"), boxes(page, ".runs")
    assert not any(overlap(*pair) for pair in combinations([*places, runs], 2))
    assert places[1]["right"] <= runs["left"] < runs["right"] <= places[-1]["left"]


@pytest.mark.parametrize("name", ["six at dice", "dice result", "eight hands", "card result"])
def test_a_full_table_is_not_clipped_on_the_smallest_screens_or_with_large_type(page, name):
    sit(page, TABLES[name]())
    for size, font in [((320, 568), ""), ((568, 280), ""), (PHONE, "150%")]:
        resize(page, size)
        page.evaluate("(font) => { document.documentElement.style.fontSize = font }", font)
        parts = boxes(page, ".seat, .run, .log, .game button, .record-line")
        assert not any(overlap(*pair) for pair in combinations(parts, 2)), size
        assert all(0 <= box["left"] <= box["right"] <= size[0] for box in parts), size
        assert all(box["height"] >= 44 for box in boxes(page, ".toolbar button"))
        clipped = page.locator(".seat small, .result, .game .button").evaluate_all(
            """(all) => all
                .filter((it) => it.scrollWidth > it.clientWidth + 1
                    || it.scrollHeight > it.clientHeight + 1)
                .map((it) => it.textContent)"""
        )
        assert clipped == [], size
