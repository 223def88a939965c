"""The page in other languages, and in a made-up one that shows any text that was never marked."""

import re

import pytest
from playwright.sync_api import expect

from builder import LANGUAGES, messages
from builder.generate import language_bundle
from sevens import cards, dice
from sevens.game.encoding import as_json
from sevens.text.catalogue import Catalogue
from sevens.text.words import FIGURE_START
from tests.browser.control import open_controlled, wait_for_answers
from tests.browser.harness import PHONE, wait_for_engine
from tests.browser.player import card_note, go, sit, storage_for, stored, the_table
from tests.guests import CARDS, CODE, Guest, host_process
from tests.tables import dice_table, played

# Every Latin letter of a marked message becomes a full-width one.
WIDE = {letter: letter + 0xFEE0 for letter in (*range(65, 91), *range(97, 123))}
UNMARKED = """() => {
  const found = [document.title];
  for (const element of document.querySelectorAll("#app *, [aria-live]")) {
    if (element.closest("[translate=no], .languages .choice")) continue;
    for (const name of ["aria-label", "aria-valuetext", "alt", "title", "placeholder"]) {
      found.push(element.getAttribute(name) ?? "");
    }
    for (const node of element.childNodes) if (node.nodeType === 3) found.push(node.data);
  }
  return found.filter((text) => /[A-Za-z]{2}/.test(text));
}"""


def said(code, message):
    return messages.read(LANGUAGES / f"{code}.po")[message].string


def can_play(table):
    return (
        table.turn > 8 and table.person_to_move and cards.PASS not in table.state.deal.legal_moves()
    )


def widened(message):
    parts = re.split(r"(\{.*?\})", message)
    return "".join(part if part.startswith("{") else part.translate(WIDE) for part in parts)


@pytest.fixture(scope="module")
def pseudo(open_shared_page):
    """It stands in for Japanese, whose dates and lists have no Latin letters either."""
    ids = ([it.id] if isinstance(it.id, str) else it.id for it in messages.template() if it.id)
    catalogue = Catalogue({forms[0]: [widened(forms[-1])] for forms in ids}, "0" * 200)
    bundle = as_json(language_bundle(catalogue))

    def opener(route, **options):
        page = open_shared_page(route, **options)
        page.route("**/languages/*", lambda asked: asked.fulfill(body=bundle))
        return page

    return open_controlled(opener, locale="ja-JP", viewport=PHONE)


def unmarked(page):
    wait_for_answers(page)
    return page.evaluate(UNMARKED)


def unmarked_in_sheets(page, buttons):
    found = []
    for button in page.locator(buttons).all():
        button.click()
        expect(page.locator("dialog")).to_be_visible()
        found += unmarked(page)
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_have_count(0)
    return found


@pytest.mark.parametrize(
    "rules", [dice.Rules(bust=True), cards.Rules(preset="fan-tan", seats=3)], ids=str
)
def test_a_table_its_sheets_and_its_review_have_no_unmarked_text(pseudo, rules):
    game = (table := played(rules)).game.name
    sit(pseudo, played(rules, until=lambda it: it.turn > 8 and it.person_to_move))
    assert (
        unmarked(pseudo)
        + unmarked_in_sheets(pseudo, ".toolbar button, .app-bar > button:last-of-type")
        == []
    )
    for menu, item, shown in (
        ("More", "Players and house rules", "radio"),
        ("Coach", "Hint", "listitem"),
    ):
        pseudo.get_by_role("button", name=widened(menu), exact=True).click()
        pseudo.get_by_role("dialog").get_by_text(widened(item), exact=True).click()
        if menu == "Coach":
            pseudo.get_by_role("note", name=widened("Hint")).get_by_role("button").click()
        expect(pseudo.get_by_role("dialog").get_by_role(shown).first).to_be_visible()
        assert unmarked(pseudo) == []
        pseudo.keyboard.press("Escape")
        expect(pseudo.locator("dialog")).to_have_count(0)
    sit(pseudo, table)
    assert unmarked(pseudo) == []
    go(pseudo, f"#/{game}/review")
    expect(pseudo.get_by_role("button", name=widened("Key moment"))).to_be_visible()
    assert unmarked(pseudo) == []
    go(pseudo, "#/records")
    expect(pseudo.get_by_role("heading", name=widened("Latest games"))).to_be_visible()
    assert unmarked(pseudo) == []


@pytest.mark.parametrize(
    ("route", "shown"),
    [
        ("", ".home"),
        ("dice/guide", ".rule-lines"),
        ("learn/dice", ".dice-game"),
        ("cards/guide", ".rule-lines"),
        ("learn/cards", ".cards-game"),
        ("daily", ".month"),
        ("puzzles/dice/1", ".dice-controls"),
        ("puzzles", "main a[href*='puzzles/cards']"),
        ("puzzles/cards/1", ".held"),
        ("room", ".room-kinds"),
    ],
)
def test_no_other_screen_has_unmarked_text(pseudo, route, shown):
    go(pseudo, f"#/{route}")
    expect(pseudo.locator(shown).first).to_be_attached()
    assert unmarked(pseudo) == []


def test_the_page_follows_the_browser_and_settings_changes_it_mid_game(open_page):
    table = played(cards.Rules(), until=can_play)
    page, fetched = open_page(None, locale="es-MX", storage=storage_for(table)), []
    page.on("request", lambda asked: fetched.extend(re.findall(r"languages/(\w+)-", asked.url)))
    page.goto("#/cards")
    wait_for_engine(page)
    expect(card_note(page)).to_contain_text(said("es", "Your turn"))
    save = stored(page, "sevens.cards.table")
    page.get_by_role("button", name=said("es", "Settings")).click()
    page.get_by_role("radio", name="日本語").click()
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    expect(card_note(page)).to_contain_text(said("ja", "Your turn"))
    expect(the_table(page)).to_have_attribute("data-turn", str(table.turn))
    assert (stored(page, "sevens.cards.table"), set(fetched)) == (save, {"es", "ja"})


@pytest.mark.parametrize(
    ("locale", "point", "first_day"), [("es-MX", ".", "D"), ("es-ES", ",", "L")]
)
def test_numbers_and_the_week_follow_the_region(open_page, locale, point, first_day):
    """The guide's figures come from the build and the page, and a hint's from the engine."""
    table = dice_table("5-3", bust=True)
    page = open_page("#/dice", locale=locale, storage=storage_for(table))

    def points_in(text):
        assert FIGURE_START not in text
        return set(re.findall(r"\d([.,])\d\d?(?!\d)", text))

    page.get_by_role("button", name=said("es", "Coach"), exact=True).click()
    page.get_by_role("dialog").get_by_role("button", name=said("es", "Hint")).click()
    page.get_by_role("button", name=said("es", "Details")).click()
    expect(page.get_by_role("dialog")).to_contain_text("%")
    assert points_in(page.get_by_role("dialog").inner_text()) == {point}
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    go(page, "#/cards/guide")
    expect(page.get_by_role("main")).to_contain_text(f"0{point}4")
    assert points_in(page.get_by_role("main").text_content()) == {point}
    go(page, "#/daily")
    calendar = page.get_by_role("region", name=said("es", "Calendar"))
    expect(calendar.get_by_text(re.compile("^[A-Z]$")).first).to_have_text(first_day)


def test_a_first_visit_offers_the_local_game_and_its_language_works_offline(open_page):
    page = open_page(locale="hi-IN", service_workers="allow")
    expect(page.get_by_text(said("hi", "Works offline."))).to_be_visible(timeout=60_000)
    page.context.set_offline(True)
    page.reload()
    page.get_by_role("link", name=said("hi", "Badam Satti")).first.click()
    expect(the_table(page)).to_contain_text(said("hi", "Badam Satti"))
    expect(page.locator("button[data-card]").first).to_be_visible(timeout=60_000)
    # A language that this device has never used gives way to English.
    page.goto("ja/pig/")
    expect(page.get_by_role("heading", level=1)).to_have_text("Pig")


def test_in_a_room_each_guest_reads_their_own(site, tmp_path, open_page):
    with host_process(tmp_path) as (_process, url):
        ana = Guest(url, make=CARDS).join("Ana")
        page = open_page(f"ja/sevens/#/room/{CODE}", url=url, ready=False)
        page.get_by_label(said("ja", "Your name")).fill("花子")
        page.keyboard.press("Enter")
        ana.until(lambda view: len(view["places"]) == 2).done("start")
        assert "seven of diamonds" in ana.view["table"]["note"]
        expect(page.locator("button[data-card]").first).to_be_visible()
        assert [text for text in page.evaluate(UNMARKED) if "Ana" not in text] == []
        assert "seven" not in card_note(page).inner_text()
