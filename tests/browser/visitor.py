"""Somebody who comes back to a static host, with a browser profile that lasts."""

import os
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.harness import (
    FLAGS,
    LITTLE_PAINT,
    UNHURRIED,
    running,
    wait_for_engine,
    wait_until,
    watch,
)
from tests.browser.static_host import StaticHost

SAVED_GAME = "localStorage['sevens.dice.table']"
STORED = """(async () => {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
})()"""


@contextmanager
def hosting(site, root):
    with running(StaticHost(root, site)) as server:
        # This host dates files to the second, and the next version must look newer.
        for path in server.folder.rglob("*"):
            os.utime(path, (time.time() - 3600,) * 2)
        yield server


@contextmanager
def visiting(playwright, chromium, host):
    """Each visit to one host has the same profile on disk."""
    with playwright.chromium.launch_persistent_context(
        host.root / "profile",
        executable_path=chromium,
        args=FLAGS,
        viewport={"width": 800, "height": 600},
        **LITTLE_PAINT,
    ) as context:
        problems = watch(context, host.url)
        context.add_init_script(UNHURRIED)
        yield context.pages[0]
    assert problems == []


def visit_until_stored(page, host):
    page.goto(f"{host.url}#/dice")
    wait_for_engine(page)
    folders = ["tables", "puzzles", "classroom", "scorekeeper"]
    extras = sum(len(list((host.folder / folder).iterdir())) for folder in folders)
    count = f"{STORED}.then((all) => all.filter((url) => url.includes('?integrity=')).length)"
    wait_until(page, f"async () => (await {count}) === {extras}")


def clear_browser_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def roll(page):
    """Returns once the roll is saved."""
    before = wait_until(page, SAVED_GAME)
    page.get_by_role("button", name="Roll", exact=True).click()
    wait_until(page, f"(before) => ({SAVED_GAME}) !== before", before)


def expect_screen(page, route):
    expect(page.locator("h1").first).to_be_attached()
    if route == "#/lab":
        expect(page.get_by_role("navigation", name="Lab views")).to_be_visible()
