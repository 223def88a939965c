"""Lighthouse's scores, and how soon an early tap shows: `python benchmarks/lighthouse.py`.

Build the site first. Lighthouse is fetched into `build/` on first use.
"""

import json
import os
import sys
from argparse import ArgumentParser
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from baseline import Figures, add_baseline, checkouts, compare, served
from playwright.sync_api import Browser, sync_playwright
from visits import PAINTED

sys.path.insert(0, str(Path(__file__).parents[1]))

from builder import ROOT
from builder.chromium import find_chromium
from builder.run import NPM, node

LIGHTHOUSE = "13.8.0"
HOME = ROOT / "build" / f"lighthouse-{LIGHTHOUSE}"
CATEGORIES = ("performance", "accessibility", "seo")
# One of each kind: Home, a dice game, a card game, and both kinds in another language.
PAGES = ("", "pig/", "fan-tan/", "es/", "ja/shichinarabe/")
AUDITS = {
    "blocked, ms": "total-blocking-time",
    "first paint, ms": "first-contentful-paint",
    "largest paint, ms": "largest-contentful-paint",
}
TAPS = {"dice": ".dice-controls .gold", "cards": ".held.legal, .pass-row .gold"}
# Resolves with the time from a finger's lifting to the end of the first frame that answers it.
STOPWATCH = """() => {
  window.answered = new Promise((resolve, reject) => {
    addEventListener("pointerup", ({ timeStamp }) => {
      if (document.documentElement.dataset.engine !== "loading") reject(new Error("Too late."));
      const game = document.querySelector(".game");
      const stop = () => resolve(performance.now() - timeStamp);
      new MutationObserver(() => requestAnimationFrame(() => setTimeout(stop)))
        .observe(game, { subtree: true, attributes: true, characterData: true, childList: true });
    });
  });
}"""


def fetch_lighthouse() -> Path:
    script = HOME / "node_modules" / "lighthouse" / "cli" / "index.js"
    if not script.exists():
        node(NPM, "install", "--prefix", HOME, "--ignore-scripts", f"lighthouse@{LIGHTHOUSE}")
    return script


def audit(url: str) -> Figures:
    """Lighthouse's figures for a first visit, on its default phone and line."""
    report = HOME / "report.json"
    node(
        fetch_lighthouse(),
        url,
        f"--only-categories={','.join(CATEGORIES)}",
        "--chrome-flags=--headless --no-sandbox",
        "--no-enable-error-reporting",
        "--output=json",
        f"--output-path={report}",
    )
    found = json.loads(report.read_bytes())
    times = {label: found["audits"][name]["numericValue"] for label, name in AUDITS.items()}
    scores = {name: 100 * found["categories"][name]["score"] for name in CATEGORIES}
    shift = found["audits"]["cumulative-layout-shift"]["numericValue"]
    return {**scores, **times, "layout shift, thousandths": 1000 * shift}


def early_taps(browser: Browser, url: str, slowdown: int) -> Figures:
    """How soon a tap shows while the engine is starting, with the page's thread slowed down."""
    times = {}
    for game, target in TAPS.items():
        with browser.new_context(
            viewport={"width": 360, "height": 640}, has_touch=True, service_workers="block"
        ) as context:
            page = context.new_page()
            page.goto(f"{url}#/{game}")
            page.locator("[data-phase=person]:not([data-game=''])").wait_for(timeout=60_000)
            box = page.locator(target).first.bounding_box()
            assert box
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            page.reload()
            page.evaluate(STOPWATCH)
            page.evaluate(PAINTED)  # until then there is nothing to tap
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            times[f"tap at {game}, 1/{slowdown} CPU, ms"] = page.evaluate("answered")
    return times


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--pages", nargs="+", default=PAGES, help="such as pig/ or '#/cards'")
    add_baseline(parser)
    options = parser.parse_args()
    with sync_playwright() as playwright, ExitStack() as stack:
        urls = [stack.enter_context(served(each)) for each in checkouts(options.baseline)]
        chromium = find_chromium(playwright) or sys.exit("No Chromium was found.")
        os.environ["CHROME_PATH"] = chromium
        # The taps go first, which also has the servers compress their files before any audit.
        with playwright.chromium.launch(executable_path=chromium) as browser:
            for slowdown in (1, 4):
                taps = [partial(early_taps, browser, url, slowdown) for url in urls]
                compare(taps, options.rounds)
        for page in options.pages:
            print(f"Lighthouse {LIGHTHOUSE} on /{page}")
            compare([partial(audit, url + page) for url in urls], options.rounds)


if __name__ == "__main__":
    main()
