"""Visits to the page in a fresh Chromium, for the benchmarks that time them."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from socketserver import BaseServer
from tempfile import TemporaryDirectory
from threading import Thread
from typing import TypeVar
from urllib.parse import urlsplit

from handicaps import SlowLine
from playwright.sync_api import Page, Playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from builder.chromium import find_chromium
from sevens.site.server import SiteServer

Server = TypeVar("Server", bound=BaseServer | SiteServer)

BITS_A_SECOND = 10e6
ROLL = ".dice-controls [data-focus=move]"
# Resolves with when the page first painted.
PAINTED = """new Promise((resolve) => {
  new PerformanceObserver((seen) => {
    for (const entry of seen.getEntriesByName("first-contentful-paint")) resolve(entry.startTime);
  }).observe({ type: "paint", buffered: true });
})"""
# Taps in the frame after the control appears. `moved` resolves once the next turn has been drawn.
_EAGER_PLAYER = """window.moved = new Promise(async (resolve) => {
  const frame = () => new Promise(requestAnimationFrame);
  const turn = () => document.querySelector(".game").dataset.turn;
  while (!document.querySelector("CONTROL")) await frame();
  await frame();
  const before = turn();
  document.querySelector("CONTROL").click();
  while (turn() === before) await frame();
  await frame();
  resolve(performance.now());
});"""


@contextmanager
def serving(server: Server) -> Iterator[Server]:
    with server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def browser_on(playwright: Playwright, profile: Path) -> Iterator[Page]:
    """A new browser each time, so that only what is on disk carries over."""
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=find_chromium(playwright)
    ) as context:
        page = context.pages[0]
        # Let the browser finish its own start.
        page.wait_for_timeout(1000)
        yield page


@contextmanager
def newcomer(playwright: Playwright, url: str) -> Iterator[tuple[Page, SlowLine]]:
    """A browser with nothing stored, and a line of 10 Mbit/s to the server at `url`."""
    port = urlsplit(url).port
    assert port
    with (
        TemporaryDirectory() as profile,
        serving(SlowLine(port, BITS_A_SECOND)) as line,
        browser_on(playwright, Path(profile)) as page,
    ):
        yield page, line


def seconds_to_first_move(page: Page, url: str, control: str) -> float:
    page.add_init_script(_EAGER_PLAYER.replace("CONTROL", control))
    page.goto(url, wait_until="commit")
    return float(page.evaluate("moved")) / 1e3
