"""The copy on the device: stored whole, used with no network, and mended when it is damaged."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.harness import wait_for, wait_for_engine, wait_until
from tests.browser.player import go, result_panel, storage_for
from tests.browser.visitor import (
    STORED,
    clear_browser_cache,
    expect_screen,
    hosting,
    roll,
    visit_until_stored,
    visiting,
)
from tests.tables import dice_table

SCREENS = ["#/", "#/dice", "#/cards", "#/dice/guide", "#/cards/guide", "#/records", "#/lab"]
GAMES_AND_RECORDS = (
    """Object.entries(localStorage).filter(([key]) => /table|entries/.test(key)).sort()"""
)
DAMAGE_EVERY_FILE = """async () => {
  for (const name of await caches.keys()) {
    const store = await caches.open(name);
    for (const request of await store.keys()) {
      const copy = await store.match(request);
      const bytes = new Uint8Array(await copy.arrayBuffer());
      bytes[bytes.length >> 1] ^= 1;
      await store.put(request, new Response(bytes, copy));
    }
  }
}"""


@pytest.fixture
def host(site, tmp_path):
    with hosting(site, tmp_path) as server:
        yield server


@pytest.fixture
def visit(playwright, chromium, host):
    return partial(visiting, playwright, chromium, host)


def expect_works_offline_only_once_every_file_is_stored(page, host):
    lookup = max((host.folder / "tables").iterdir(), key=lambda path: path.stat().st_size)
    content = lookup.read_bytes()
    lookup.unlink()
    page.add_init_script(
        "navigator.serviceWorker.addEventListener('message', ({ data }) => {"
        " window.stored = data.stored ?? window.stored })"
    )
    page.goto(host.url)
    wait_until(page, "window.stored === false")
    expect(page.get_by_text("Works offline")).to_be_hidden()
    lookup.write_bytes(content)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_text("Works offline")).to_be_visible()


def test_once_home_says_so_every_screen_starts_offline_even_after_a_restart(visit, host):
    with visit() as page:
        expect_works_offline_only_once_every_file_is_stored(page, host)
        visit_until_stored(page, host)
        for path in (host.folder / "engine").rglob("*.*"):
            assert sum(sent.endswith(path.name) for sent in host.sent) == (path.suffix != ".br")
        devtools = page.context.new_cdp_session(page)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        clear_browser_cache(page)
    host.reachable = False

    with visit() as page:
        for number, route in enumerate(SCREENS):
            # A new query makes each a real load, as a bookmark or a shared link would be.
            page.goto(f"{host.url}?visit={number}{route}")
            expect_screen(page, route)
        page.goto(f"{host.url}?puzzle#/puzzles/dice/1")
        page.get_by_role("button", name="Roll", exact=True).click()
        expect(page.get_by_role("link", name="Next puzzle")).to_be_visible()
        page.goto(f"{host.url}?lesson#/course/dice/classic")
        page.get_by_role("button", name="Roll", exact=True).click()
        expect(page.get_by_role("button", name="Continue")).to_be_visible()
        page.goto(f"{host.url}fan-tan/?from=a-friend")
        expect(page.get_by_role("heading", name="Fan Tan", level=1)).to_be_visible()
        wait_for_engine(page)
        page.goto(f"{host.url}index.html#/dice")
        wait_for_engine(page)
        roll(page)
        table = next(url for url in page.evaluate(STORED) if "/tables/pig" in url)
        assert page.evaluate("async (url) => (await fetch(url)).ok", table)


def test_a_damaged_copy_heals_itself_and_keeps_games_and_records(visit, host):
    won = dice_table(target=20, coming="0:6-6")
    with visit() as page:
        page.goto(f"{host.url}notices.txt")
        page.evaluate("(items) => Object.assign(localStorage, items)", storage_for(won))
        visit_until_stored(page, host)
        roll(page)
        page.get_by_role("button", name="Stop").click(delay=400)
        expect(result_panel(page)).to_be_visible()
        wait_until(page, "Object.keys(localStorage).some((key) => key.includes('entries'))")
        kept = page.evaluate(GAMES_AND_RECORDS)
        count = len(page.evaluate(STORED))
        page.evaluate(DAMAGE_EVERY_FILE)
        clear_browser_cache(page)
        host.sent.clear()

    with visit() as page:
        page.goto(host.url)
        wait_for_engine(page)
        for table in (host.folder / "tables").iterdir():
            wait_for(page, lambda table=table: any(table.name in sent for sent in host.sent))
        wait_until(page, f"async (count) => (await {STORED}).length === count", count)
        expect(page.get_by_text("Works offline")).to_be_visible()
        clear_browser_cache(page)
        host.reachable = False
        page.reload()
        wait_for_engine(page)
        go(page, "#/lab")
        expect_screen(page, "#/lab")
        assert page.evaluate(GAMES_AND_RECORDS) == kept
