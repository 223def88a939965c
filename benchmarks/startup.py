"""How soon the page starts in Chromium, on a first visit and on a return.

Build the site first. Not for Windows, which cannot pause a process group.
"""

import os
from argparse import ArgumentParser
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from baseline import Figures, add_baseline, checkouts, compare, served
from handicaps import slowed
from playwright.sync_api import Page, Playwright, sync_playwright
from visits import PAINTED, ROLL, browser_on, newcomer, seconds_to_first_move

# `answered` resolves with when the engine first answered a question.
STOPWATCH = """window.answered = new Promise((resolve) => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (question) {
    this.addEventListener("message", ({ data }) => {
      if (data.id === question.id) resolve(performance.now());
    });
    post.call(this, question);
  };
});"""
BUSY_LOOP = """() => {
  const start = performance.now();
  let mixed = 1;
  for (let step = 0; step < 5e7; step++) mixed = Math.imul(mixed, 31) ^ step;
  self.mixed = mixed;
  return performance.now() - start;
}"""


def first_visit(playwright: Playwright, url: str) -> Figures:
    with newcomer(playwright, url) as (page, line):
        moved = seconds_to_first_move(page, f"{line.url}#/dice", ROLL)
        began = page.evaluate("performance.timeOrigin") / 1e3
        downloaded = line.bytes_between(0, began + moved)
        return {
            "Downloaded before the first move, MB": downloaded / 1e6,
            "First move at 10 Mbit/s, s": moved,
            "First paint at 10 Mbit/s, s": page.evaluate(PAINTED) / 1e3,
        }


def store_the_site(page: Page, url: str) -> None:
    """Leaves the profile as a returning player's is, with a game and every file."""
    seconds_to_first_move(page, f"{url}#/dice", ROLL)
    page.evaluate("location.hash = '#/'")
    page.get_by_text("Works offline").wait_for(timeout=120_000)


def process_of(page: Page) -> int:
    """The leader of the browser's process group, which Playwright starts apart from ours."""
    browser = page.context.browser
    assert browser
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    leader = os.getpgid(next(each["id"] for each in found if each["type"] == "browser"))
    assert leader != os.getpgrp()
    return leader


def return_visit(page: Page, url: str, share: float) -> Figures:
    page.add_init_script(STOPWATCH)
    with slowed(process_of(page), share):
        page.goto(f"{url}#/dice")
        painted, answered = page.evaluate(f"Promise.all([{PAINTED}, answered])")
        busy = page.workers[-1].evaluate(BUSY_LOOP)
    return {
        f"Return at {share:.0%} CPU: first paint, s": painted / 1e3,
        f"Return at {share:.0%} CPU: engine answers, s": answered / 1e3,
        f"Control at {share:.0%} CPU: a loop in the worker, s": busy / 1e3,
    }


def measure(playwright: Playwright, url: str, returning: Path) -> Figures:
    figures = first_visit(playwright, url)
    for share in (1, 0.25):
        with browser_on(playwright, returning) as page:
            figures |= return_visit(page, url, share)
    return figures


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    add_baseline(parser)
    options = parser.parse_args()
    with ExitStack() as stack:
        playwright = stack.enter_context(sync_playwright())
        urls = [stack.enter_context(served(each)) for each in checkouts(options.baseline)]
        profiles = {url: Path(stack.enter_context(TemporaryDirectory())) for url in urls}
        for url in urls:
            with browser_on(playwright, profiles[url]) as page:
                store_the_site(page, url)
        compare([partial(measure, playwright, url, profiles[url]) for url in urls], options.rounds)


if __name__ == "__main__":
    main()
