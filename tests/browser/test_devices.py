"""What people's browsers do to a page: translation, other keyboards, Back, and a slow start."""

import pytest
from playwright.sync_api import expect

from tests.browser.control import let_time_pass, open_controlled, wait_for_answers
from tests.browser.harness import DESKTOP, wait_for_engine
from tests.browser.player import (
    button,
    card_note,
    choose,
    expect_turn,
    go,
    home_heading,
    playable_cards,
    replace_storage,
    saved,
    sit,
    storage_for,
    the_table,
    turn_score,
)
from tests.tables import card_table, dice_table

HAND = "AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS 7D 8D 10D JD QD KD AC 2C 3C 4C 5C 6C KC"
NO_SEVENS = "AS 2S 3S 4S 5S 6S 8S 9S 10S JS QS KS 8D 10D JD QD KD AC 2C 3C 4C 5C 6C KC AH 2H"

# Each translates into capitals, in the way that a browser is known to change the page.
TRANSLATORS = {
    "swaps for font elements": """(text) => {
        const font = document.createElement("font");
        font.append(text.data.toUpperCase());
        text.replaceWith(font);
    }""",
    "merges, then swaps": """(text) => {
        text.parentNode.normalize();
        text.replaceWith(text.data.toUpperCase());
    }""",
    "rewrites in place": "(text) => { text.data = text.data.toUpperCase() }",
}
TRANSLATE_PAGE = """() => {
    const walker = document.createTreeWalker(app, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
        const isDue = text.isConnected && !text.parentNode.closest("font, [translate=no]");
        if (isDue && text.data.trim()) (%s)(text);
    }
}"""


@pytest.fixture(scope="module")
def page(open_shared_page):
    return open_controlled(open_shared_page)


def words(page):
    return the_table(page).text_content().upper()


@pytest.mark.parametrize("translator", TRANSLATORS)
def test_translated_text_keeps_changing(page, translator):
    def after_each_move(translate):
        sit(page, dice_table("5-3", coming="0:6-5 0:3-4"), clock_stopped=True)
        for turn in (2, 3):
            translate()
            let_time_pass(page)
            choose(page, "Roll")
            expect_turn(page, turn)
            yield words(page)

    def translate():
        page.evaluate(TRANSLATE_PAGE % TRANSLATORS[translator])
        assert "THIS TURN" in the_table(page).text_content()

    plain = list(after_each_move(lambda: None))
    assert "BANK 19" in plain[0]
    assert list(after_each_move(translate)) == plain
    assert "THIS TURN" in the_table(page).text_content()


def test_showing_the_original_again_brings_the_words_back(page):
    sit(page, dice_table("5-3"))
    stop = button(page, "Stop").locator("small")
    stop.evaluate(
        """async (small) => {
            const [text, font] = [small.firstChild, document.createElement("font")];
            await small.replaceChild(font, text);
            await small.replaceChild(text, font);
        }"""
    )
    expect(stop).to_have_text("bank 8")


def test_ranks_are_not_for_translation_but_the_rest_is(page):
    sit(page, card_table(HAND, "7S 7H"))
    ranks = page.locator(".card:not(.card-back), .place.open span")
    assert set(ranks.evaluate_all("(all) => all.map((each) => each.translate)")) == {False}
    assert card_note(page).evaluate("(note) => note.translate")


@pytest.mark.parametrize(
    ("key", "code", "move"),
    [
        ("к", "KeyR", "roll"),
        ("Ы", "KeyS", "stop"),
        ("े", "KeyS", "stop"),
        ("Process", "KeyR", "roll"),
        ("з", "KeyP", "pass"),
        ("r", "KeyO", "roll"),
        ("o", "KeyS", None),
        ("é", "KeyS", None),
        (";", "KeyR", None),
    ],
    ids=ascii,
)
def test_keys_go_by_the_letter_or_on_a_non_latin_layout_by_the_place(page, key, code, move):
    table = card_table(NO_SEVENS) if move == "pass" else dice_table("5-3", coming="0:1-2")
    sit(page, table, clock_stopped=True)
    let_time_pass(page)
    page.dispatch_event("body", "keydown", {"key": key, "code": code})
    wait_for_answers(page)
    if move == "pass":
        assert saved(page, "cards").events[-1] == "pass"
    else:
        expect_turn(page, table.turn + bool(move))
        expect(turn_score(page)).to_have_text({"roll": "11", "stop": "0"}.get(move, "8"))


def test_back_closes_a_sheet_keeps_its_form_and_then_leaves(page):
    sit(page, dice_table("5-3"))
    choose(page, "More", "Players and house rules")
    name = page.get_by_role("textbox").first
    name.fill("Ada")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    expect_turn(page, 1)
    choose(page, "More", "Players and house rules")
    expect(name).to_have_value("Ada")
    page.keyboard.press("Escape")
    choose(page, "More", "Players and house rules")
    expect(name).to_have_value("Ada")
    choose(page, "Close", "More", "Players and house rules")
    expect(name).not_to_have_value("Ada")
    choose(page, "Close", "Settings", "Close")
    page.go_back()
    expect(home_heading(page)).to_be_visible()


def test_back_from_where_a_sheet_led_finds_the_table_once(page):
    sit(page, dice_table("5-3"))
    choose(page, "More", "Records")
    expect(page.get_by_role("heading", name="Records")).to_be_attached()
    page.go_back()
    expect_turn(page, 1)
    page.go_back()
    expect(home_heading(page)).to_be_visible()


@pytest.mark.parametrize("way_out", ["Try again from here", "Back to the game"])
def test_back_does_not_return_to_a_review_that_may_be_gone(page, way_out):
    sit(page, dice_table("6-6 stop 3-4 1-2 stop 6-6 6-6 stop", bust=True, target=40))
    choose(page, "Review")
    button(page, way_out).or_(page.get_by_role("link", name=way_out)).click()
    expect(the_table(page)).to_be_visible()
    page.go_back()
    expect(home_heading(page)).to_be_visible()


def test_nothing_lies_over_a_banner_or_a_notice(open_page):
    page = open_page("#/dice", script="Storage.prototype.setItem = () => { throw new Error() }")
    go(page, "#/dice/link/cut")
    expect(page.get_by_role("alert").get_by_role("paragraph")).to_be_visible()
    for width, height in [(360, 640), (1024, 768), DESKTOP]:
        page.set_viewport_size({"width": width, "height": height})
        for each in ("status", "alert"):
            assert (
                page.get_by_role(each)
                .get_by_role("paragraph")
                .evaluate(
                    """(it) => {
                    const { x, y, width, height } = it.getBoundingClientRect();
                    return [0.2, 0.5, 0.8].every((part) =>
                        it.contains(document.elementFromPoint(x + width / 2, y + height * part)));
                }"""
                )
            ), (each, width)


def test_an_early_tap_shows_in_the_next_frame_and_until_it_is_answered(open_page):
    looks = "(it) => ['translate', 'rotate', 'background'].map((n) => getComputedStyle(it)[n])"
    dice = dice_table("5-3", coming="0:2-2")
    stuck = storage_for(card_table(NO_SEVENS))
    page = open_page("#/dice", storage=storage_for(dice))

    def tap_early(game, target, sign=None):
        go(page, f"#/{game}")
        expect(the_table(page)).to_have_attribute("data-game", f"{game}-test")
        early = page.context.new_page()
        # This tab's engine never starts, and its tap is never played.
        early.add_init_script("Worker = class { postMessage() {} }")
        early.goto(page.url)
        shown = early.locator(sign or target).first
        before = shown.evaluate(looks)
        early.locator(target).first.evaluate(
            "(it) => { it.click(); return new Promise(requestAnimationFrame) }"
        )
        assert shown.evaluate(looks) != before
        assert early.locator("[aria-busy=true]").count() == 1
        assert early.evaluate("document.getAnimations().length") == 0
        return early, shown

    early, die = tap_early("dice", ".dice-controls .gold", ".tray .die")
    early.emulate_media(reduced_motion="no-preference")
    expect(die).to_have_css("animation-iteration-count", "infinite")
    early.close()
    tap_early("dice", ".dice-controls button")
    for storage, target in [(stuck, ".pass-row button"), (storage_for(card_table(HAND)), ".legal")]:
        go(page, "#/")
        replace_storage(page, storage)
        go(page, "#/cards")
        expect(page.locator(f"{target}[data-focus=move]").first).to_be_visible()
        tap_early("cards", target)

    page.reload()
    playable_cards(page).first.click()
    wait_for_engine(page)
    expect(page.locator("[data-down]").first).to_be_visible()
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
