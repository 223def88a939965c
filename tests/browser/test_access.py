"""Small screens, keyboards and screen readers."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from sevens import cards, dice
from sevens.table.seats import Seat
from tests.browser.control import let_time_pass, open_controlled
from tests.browser.harness import DESKTOP, PHONE, SIDEWAYS, axe_violations
from tests.browser.player import (
    button,
    choose,
    expect_phase,
    go,
    held_cards,
    playable_cards,
    saved,
    sit,
    the_table,
)
from tests.tables import HOUSE, dice_table, played

LONG_NAMES = [Seat(f"Wilhelmina-Alexandra {number}", "house") for number in range(7)]


def your_move(table):
    return table.person_to_move


TABLES = {
    "dice": lambda: dice_table("5-3 3-4 2-2 1-6 6-6"),
    "six at dice": lambda: dice_table("5-3", seats=[Seat(), *LONG_NAMES[:5]]),
    "dice result": lambda: played(dice.Rules(seats=6)),
    "26 cards": lambda: played(cards.Rules(), until=your_move),
    "eight hands": lambda: played(
        cards.Rules(preset="fan-tan", seats=8, deals=3),
        seats=[Seat(), *LONG_NAMES],
        until=lambda table: len(table.state.deals) == 2 and table.person_to_move,
    ),
    "hand-over": lambda: played(
        cards.Rules(seats=3), seats=[Seat(), Seat(), HOUSE], until=your_move
    ),
    "card result": lambda: played(cards.Rules(preset="shichinarabe", seats=8)),
}


@pytest.fixture(scope="module")
def page(open_shared_page):
    return open_controlled(open_shared_page, viewport=PHONE)


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def boxes(page, selector):
    return page.locator(selector).evaluate_all(
        """(all) => all.filter((each) => each.checkVisibility())
            .map((each) => each.getBoundingClientRect().toJSON())"""
    )


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 0.5 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 0.5


def violations_in_both_themes(page):
    found = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        found += axe_violations(page)
    return found


@pytest.mark.parametrize("name", TABLES)
def test_a_table_fits_every_screen_without_scrolling_and_passes_axe(page, name):
    sit(page, TABLES[name]())
    for width, height in (DESKTOP, SIDEWAYS, PHONE):
        resize(page, (width, height))
        assert page.evaluate("document.documentElement.scrollHeight") == height
        for box in boxes(page, ".game > *, .game button, .run, .seats li, .panel > *"):
            assert 0 <= box["left"] <= box["right"] <= width
            assert 0 <= box["top"] <= box["bottom"] <= height
        assert not any(overlap(*pair) for pair in combinations(boxes(page, ".game button"), 2))
    assert violations_in_both_themes(page) == []


def test_each_of_26_cards_can_be_read_and_tapped_and_each_suit_keeps_to_one_row(page):
    resize(page, PHONE)
    table = TABLES["26 cards"]()
    sit(page, table)
    held = boxes(page, ".held")
    assert all(box["width"] >= 24 and box["height"] >= 48 for box in held)
    assert min(box["width"] for box in boxes(page, ".held.legal")) >= 44
    suits = [card.suit for card in table.state.deal.hand(0)]
    assert len(set(zip(suits, (box["top"] for box in held), strict=True))) == len(set(suits))


@pytest.mark.parametrize(
    ("table", "buttons", "ready"),
    [
        ("dice", ["Settings"], "radio"),
        ("dice", ["Opponent"], "strong"),
        ("dice", ["More", "Rules"], "listitem"),
        ("dice", ["More", "Players and house rules"], "radio"),
        ("dice", ["Coach"], "strong"),
        ("dice", ["Coach", "Are the dice fair?"], "table"),
        ("26 cards", ["Deal"], "strong"),
        ("26 cards", ["Coach", "Hint", "Details"], "listitem"),
        ("26 cards", ["More", "Share a link"], "button[name=/Copy/][disabled=false]"),
        ("eight hands", ["More", "Score sheet"], "table"),
        ("eight hands", ["More", "Players and house rules"], "radio"),
    ],
    ids=str,
)
def test_every_sheet_passes_axe_and_hands_the_focus_back(page, table, buttons, ready):
    sit(page, TABLES[table]())
    choose(page, *buttons)
    expect(page.get_by_role("dialog").locator(f"role={ready}").first).to_be_visible()
    assert violations_in_both_themes(page) == []
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    opener = "Details" if "Details" in buttons else buttons[0]  # a hint's own sheet
    expect(button(page, opener).first).to_be_focused()


@pytest.mark.parametrize(
    ("route", "ready"),
    [
        ("#/", "role=navigation[name='Today']"),
        ("#/dice/guide/rules", "[data-topic]"),
        ("#/cards/guide/lore", "[data-topic]"),
        ("#/records", "role=heading[name='Dice games']"),
        ("#/dice/review", "role=figure[name=/Win chance/]"),
        ("#/cards/review", "role=figure[name=/Win chance/]"),
        ("#/cards/analysis", "role=button[name=/wins|loses/]"),
    ],
)
def test_every_other_screen_fits_a_phones_width_and_passes_axe(page, route, ready):
    resize(page, PHONE)
    sit(page, played(cards.Rules() if "cards" in route else dice.Rules(bust=True)))
    go(page, route)
    expect(the_table(page)).to_have_count(0)
    expect(page.locator(ready).first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    assert violations_in_both_themes(page) == []


def test_a_deal_is_played_by_keyboard_and_the_focus_survives_every_redraw(page):
    table = played(cards.Rules(), until=lambda table: table.turn > 40 and table.person_to_move)
    sit(page, table, pace="fast")
    held_cards(page).first.focus()
    page.keyboard.press("ArrowRight")
    expect(held_cards(page).nth(1)).to_be_focused()
    page.locator("[data-focus=move]").first.focus()
    while not table.state.is_over:
        let_time_pass(page)
        page.keyboard.press("Enter")
        page.locator(f"[data-phase]:not([data-turn='{table.turn}'], [data-phase=bot])").wait_for()
        table = saved(page, "cards")
        expect(page.locator("[data-focus=move]:focus, #result-headline:focus")).to_have_count(1)
    expect_phase(page, "over")
    expect(page.locator("#announcements p").last).to_contain_text("still held")


def test_after_a_pass_the_focus_goes_on_to_a_card_that_can_be_played(page):
    sit(page, played(cards.Rules(preset="shichinarabe"), until=your_move), pace="fast")
    button(page, "Pass").press("Enter")
    expect(playable_cards(page).and_(page.locator(":focus"))).to_have_count(1)


def test_face_down_cards_leak_nothing(page):
    table = TABLES["26 cards"]()
    sit(page, table)
    markup = page.locator("main").inner_html()
    assert not [
        card for card in table.state.deal.hand(1) if f'"{card}"' in markup or card.name in markup
    ]


def test_a_legal_card_is_lighter_and_raised_so_greyscale_tells_it_from_a_locked_one(page):
    def look(selector):
        colour, rise = page.locator(selector).first.evaluate(
            """(card) => [
                getComputedStyle(card).backgroundColor,
                card.parentNode.getBoundingClientRect().top - card.getBoundingClientRect().top,
            ]"""
        )
        return sum(map(int, colour[4:-1].split(","))) / 765, rise

    resize(page, PHONE)
    sit(page, TABLES["26 cards"]())
    legal_lightness, legal_rise = look(".legal .card")
    locked_lightness, locked_rise = look(".locked .card")
    assert legal_lightness - locked_lightness > 0.05
    assert legal_rise - locked_rise >= 3


def test_reduced_motion_stills_the_dice(page):
    def animations_of_a_roll(motion):
        page.emulate_media(reduced_motion=motion)
        sit(page, dice_table("5-3"))
        return page.locator(".tray .die").first.evaluate(
            "(it) => getComputedStyle(it).animationName"
        )

    assert animations_of_a_roll("no-preference") != "none"
    assert animations_of_a_roll("reduce") == "none"
