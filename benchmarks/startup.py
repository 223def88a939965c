"""Start-up in Chromium, beside release 1.0: `python benchmarks/startup.py`.

Each version is served by its own `sevens serve`. Build the site first. Not for Windows, which
cannot pause a process group.
"""

import os
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from socketserver import BaseServer
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any, TypeVar

from handicaps import SlowLine, slowed
from playwright.sync_api import Page, Playwright, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from builder import ROOT, STATIC
from builder.chromium import find_chromium
from builder.first_release import COMMIT, first_release
from builder.steps import copy_site
from sevens.site.server import SiteServer, listen

Server = TypeVar("Server", bound=BaseServer | SiteServer)
Figures = dict[str, float]

BITS_A_SECOND = 10e6
# Resolves with when the page first painted.
PAINTED = """new Promise((resolve) => {
  new PerformanceObserver((seen) => {
    for (const entry of seen.getEntriesByName("first-contentful-paint")) resolve(entry.startTime);
  }).observe({ type: "paint", buffered: true });
})"""
# `answered(route)` resolves with when the engine first answered it.
STOPWATCH = """
const answers = {};
const answerTo = (route) => (answers[route] ??= Promise.withResolvers());
window.answered = (route) => answerTo(route).promise;
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (question) {
  this.addEventListener("message", ({ data }) => {
    if (data.id === question.id) answerTo(question.route).resolve(performance.now());
  });
  post.call(this, question);
};
"""
STORED = """async (tables) => {
  await navigator.serviceWorker.ready;
  const store = await caches.open(`sevens-files-${location.origin}/`);
  while ((await store.keys()).filter(({ url }) => url.includes("/tables/")).length < tables) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}"""
BUSY_LOOP = """() => {
  const start = performance.now();
  let mixed = 1;
  for (let step = 0; step < 5e7; step++) mixed = Math.imul(mixed, 31) ^ step;
  self.mixed = mixed;
  return performance.now() - start;
}"""


def first_releases_listen() -> Callable[[Path, int], SiteServer]:
    source = subprocess.check_output(
        ["git", "show", f"{COMMIT}:src/sevens/site/server.py"], cwd=ROOT
    )
    module: dict[str, Any] = {}
    exec(source, module)
    found: Callable[[Path, int], SiteServer] = module["listen"]
    return found


@contextmanager
def serving(server: Server) -> Iterator[Server]:
    with server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def both_versions() -> Iterator[list[SiteServer]]:
    with TemporaryDirectory() as site:
        copy_site(Path(site))
        with (
            serving(first_releases_listen()(first_release(), 0)) as before,
            serving(listen(Path(site), 0)) as now,
        ):
            yield [before, now]


@contextmanager
def browser_on(playwright: Playwright, profile: Path) -> Iterator[Page]:
    """A new browser each time, so that only what is on disk carries over."""
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=find_chromium(playwright)
    ) as context:
        context.add_init_script(STOPWATCH)
        page = context.pages[0]
        # Let the browser finish its own start.
        page.wait_for_timeout(1000)
        yield page


def process_of(page: Page) -> int:
    """Playwright starts the browser as the leader of a process group of its own."""
    browser = page.context.browser
    assert browser
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    leader = os.getpgid(next(each["id"] for each in found if each["type"] == "browser"))
    assert leader != os.getpgrp()
    return leader


def first_visit(page: Page, line: SlowLine) -> Figures:
    start = time.time()
    page.goto(f"{line.url}#/dice")
    page.get_by_role("button", name="Roll", exact=True).click()
    origin, painted, moved = page.evaluate(
        f"Promise.all([performance.timeOrigin, {PAINTED}, answered('table.move')])"
    )
    return {
        "Downloaded before the first move, MB": line.bytes_between(start, (origin + moved) / 1e3)
        / 1e6,
        "First move at 10 Mbit/s, s": moved / 1e3,
        "First paint at 10 Mbit/s, s": painted / 1e3,
    }


def return_visit(page: Page, url: str, share: float) -> Figures:
    with slowed(process_of(page), share):
        page.goto(f"{url}#/dice")
        painted, answered = page.evaluate(f"Promise.all([{PAINTED}, answered('table.resume')])")
        busy = page.workers[-1].evaluate(BUSY_LOOP)
    return {
        f"Return at {share:.0%} CPU: first paint, s": painted / 1e3,
        f"Return at {share:.0%} CPU: engine answers, s": answered / 1e3,
        f"Control at {share:.0%} CPU: a loop in the worker, s": busy / 1e3,
    }


def measure(
    playwright: Playwright, servers: list[SiteServer], folder: Path, rounds: int
) -> Iterator[tuple[int, Figures]]:
    """The versions take turns, so that a busy spell slows both alike."""
    for version, server in enumerate(servers):
        with browser_on(playwright, folder / f"returning-{version}") as page:
            page.goto(f"{server.url}#/dice")
            page.evaluate(
                STORED, len(list(((STATIC if version else first_release()) / "tables").iterdir()))
            )
    for number in range(rounds):
        for version, server in enumerate(servers):
            with (
                serving(SlowLine(server.server_port, BITS_A_SECOND)) as line,
                browser_on(playwright, folder / f"new-{version}-{number}") as page,
            ):
                yield version, first_visit(page, line)
        for share in (1, 0.25):
            for version, server in enumerate(servers):
                with browser_on(playwright, folder / f"returning-{version}") as page:
                    yield version, return_visit(page, server.url, share)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    results: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    with both_versions() as servers, TemporaryDirectory() as folder, sync_playwright() as driver:
        for version, figures in measure(driver, servers, Path(folder), rounds):
            for name, value in figures.items():
                results[name][version].append(value)
    print(f"{f'Medians of {rounds}':48}{COMMIT:>8}{'now':>8}{'ratio':>8}")
    for name, both in results.items():
        before, now = map(median, both)
        print(f"{name:48}{before:8.2f}{now:8.2f}{before / now:7.2f}x")


if __name__ == "__main__":
    main()
