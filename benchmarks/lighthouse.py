"""Lighthouse's score, and how soon an early tap shows: `python benchmarks/lighthouse.py`.

Release 1.0 is measured in turn with this build, on loopback. Build the site first. Lighthouse is
fetched into `build/` on first use.
"""

import json
import os
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright
from startup import PAINTED, both_versions

sys.path.insert(0, str(Path(__file__).parents[1]))

from builder import ROOT
from builder.chromium import find_chromium
from builder.run import NPM, node

LIGHTHOUSE = "13.8.0"
HOME = ROOT / "build" / f"lighthouse-{LIGHTHOUSE}"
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


def audit(url: str) -> dict[str, float]:
    """A first visit, on Lighthouse's default phone and line."""
    report = HOME / "report.json"
    node(
        fetch_lighthouse(),
        url,
        "--only-categories=performance",
        "--chrome-flags=--headless --no-sandbox",
        "--no-enable-error-reporting",
        "--output=json",
        f"--output-path={report}",
    )
    found = json.loads(report.read_bytes())
    times = {label: found["audits"][name]["numericValue"] for label, name in AUDITS.items()}
    return {"score": 100 * found["categories"]["performance"]["score"], **times}


def early_taps(browser: Browser, url: str, slowdown: int) -> dict[str, float]:
    """On a return visit, while the engine starts, with the page's thread so many times slower."""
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


def compare(measure: Callable[[str], dict[str, float]], urls: list[str], rounds: int) -> None:
    # In turn, so that a busy spell slows both alike.
    runs = [[measure(url) for url in urls] for _ in range(rounds)]
    for label in runs[0][0]:
        sites = [[each[label] for each in site] for site in zip(*runs, strict=True)]
        cells = (f"{median(it):.0f} ({min(it):.0f} to {max(it):.0f})" for it in sites)
        print(f"{label:28}" + "".join(f"{cell:>22}" for cell in cells), flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--route", default="#/cards")
    options = parser.parse_args()
    with both_versions() as servers, sync_playwright() as playwright:
        urls = [server.url for server in servers]
        chromium = find_chromium(playwright) or sys.exit("No Chromium was found.")
        os.environ["CHROME_PATH"] = chromium
        print(
            f"Lighthouse {LIGHTHOUSE} on {options.route}: medians of {options.rounds}, and ranges"
        )
        print(f"{'':28}{'old':>22}{'new':>22}")
        # These go first, which also has the servers compress their files before any audit.
        with playwright.chromium.launch(executable_path=chromium) as browser:
            for slowdown in (1, 4):
                compare(partial(early_taps, browser, slowdown=slowdown), urls, options.rounds)
        compare(lambda url: audit(url + options.route), urls, options.rounds)


if __name__ == "__main__":
    main()
