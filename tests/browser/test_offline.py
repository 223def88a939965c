import os
import time
from contextlib import contextmanager
from shutil import copytree

import pytest
from playwright.sync_api import expect

from sevens.site.export import export
from tests.browser.harness import running, wait_for_engine, wait_until, watch
from tests.browser.static_host import StaticHost, version_of, write_next_version

SCREENS = ["#/", "#/dice", "#/cards", "#/dice/guide", "#/cards/guide", "#/records", "#/lab"]
SAVED_GAME = "localStorage.getItem('sevens.dice.game')"
STORED = """(async () => {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
})()"""


@pytest.fixture
def host(site, tmp_path):
    with running(StaticHost(tmp_path / "www", site)) as server:
        # This host dates files to the second, and the next version must look newer.
        for path in server.folder.rglob("*"):
            os.utime(path, (time.time() - 5,) * 2)
        yield server


@pytest.fixture
def start_browser(playwright, chromium, host, tmp_path):
    """Each start has the same profile on disk."""

    @contextmanager
    def start():
        with playwright.chromium.launch_persistent_context(
            tmp_path / "profile", executable_path=chromium, viewport={"width": 800, "height": 600}
        ) as context:
            problems = watch(context, host.url)
            yield context.pages[0]
        assert problems == []

    return start


def visit_until_stored(page, host):
    page.goto(f"{host.url}#/dice")
    wait_for_engine(page)
    tables = len(list((host.folder / "tables").iterdir()))
    count = f"{STORED}.then((all) => all.filter((url) => url.includes('/tables/')).length)"
    wait_until(page, f"async () => (await {count}) === {tables}")


def running_version(page):
    return page.locator("meta[name=version]").get_attribute("content")


def check_for_update(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def expect_screen(page, route):
    expect(page.locator("h1").first).to_be_attached()
    if route == "#/lab":
        expect(page.get_by_role("navigation", name="Lab views")).to_be_visible()


def test_after_one_visit_every_screen_starts_offline_even_after_a_restart(start_browser, host):
    with start_browser() as page:
        visit_until_stored(page, host)
        for path in (host.folder / "engine").rglob("*.*"):
            assert sum(sent.endswith(path.name) for sent in host.sent) == 1
        devtools = page.context.new_cdp_session(page)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        devtools.send("Network.clearBrowserCache")
    host.reachable = False

    with start_browser() as page:
        for number, route in enumerate(SCREENS):
            # A new query makes each a real load, as a bookmark or a shared link would be.
            page.goto(f"{host.url}?visit={number}{route}")
            expect_screen(page, route)
        page.goto(f"{host.url}index.html#/dice")
        wait_for_engine(page)
        before = wait_until(page, SAVED_GAME)
        page.get_by_role("button", name="Roll", exact=True).click()
        wait_until(page, f"(before) => {SAVED_GAME} !== before", before)
        table = next(url for url in page.evaluate(STORED) if "/tables/pig" in url)
        assert page.evaluate("async (url) => (await fetch(url)).ok", table)


def test_a_new_version_arrives_whole_keeps_the_game_and_spares_an_old_tab(
    start_browser, host, site, tmp_path
):
    with start_browser() as old_tab:
        visit_until_stored(old_tab, host)
        game = wait_until(old_tab, SAVED_GAME)
        update = old_tab.get_by_role("button", name="Update", exact=True)
        expect(update).to_be_hidden()

        export(write_next_version(site, tmp_path / "next"), host.folder)
        check_for_update(old_tab)
        expect(update).to_be_visible()
        host.reachable = False
        old_tab.context.new_cdp_session(old_tab).send("Network.clearBrowserCache")

        new_tab = old_tab.context.new_page()
        new_assets = assets_loaded_by(new_tab)
        new_tab.goto(f"{host.url}#/dice")
        wait_for_engine(new_tab)
        assert running_version(new_tab) == "nextversion"
        assert {"-next." in url for url in new_assets} == {True}
        new_tab.close()

        old_assets = assets_loaded_by(old_tab)
        old_tab.evaluate("location.hash = '#/lab'")
        expect_screen(old_tab, "#/lab")
        assert {"-next." in url for url in old_assets} == {False}

        old_tab.evaluate("location.hash = '#/dice'")
        with old_tab.expect_event("load"):
            update.click()
        wait_for_engine(old_tab)
        assert running_version(old_tab) == "nextversion"
        assert old_tab.evaluate(SAVED_GAME) == game
        expect(update).to_be_hidden()
        is_old = "(url) => url.includes('/assets/') && !url.includes('-next.')"
        wait_until(old_tab, f"{STORED}.then((all) => !all.some({is_old}))")


def assets_loaded_by(page):
    urls = []
    page.on("request", lambda request: "/assets/" in request.url and urls.append(request.url))
    return urls


@pytest.mark.parametrize("late", ["index.html", "assets/main-*.css"])
def test_a_half_uploaded_version_is_not_taken(start_browser, host, site, tmp_path, late):
    attempt = """async () => {
      const worker = (await (await navigator.serviceWorker.ready).update()).installing;
      await new Promise((resolve) => (worker.onstatechange = resolve));
      return worker.state;
    }"""
    with start_browser() as page:
        visit_until_stored(page, host)
        next_version = write_next_version(site, tmp_path / "next")
        next(next_version.glob(late)).unlink()
        copytree(next_version, host.folder, dirs_exist_ok=True)
        assert page.evaluate(attempt) == "redundant"

        page.reload()
        assert running_version(page) == version_of(site)
