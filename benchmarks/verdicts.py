"""How soon the analysis board shows its verdicts on a fresh two-handed deal, in Chromium.

The baseline is the same board on a position with one card in each hand, which leaves nothing to
solve. Each time runs from the change of address to the frame after the verdicts are in the page.
Build the site first. Usage: python benchmarks/verdicts.py [DEALS]
"""

import sys
from pathlib import Path
from random import Random
from statistics import median
from urllib.parse import quote

from playwright.sync_api import Page, sync_playwright
from visits import serving

sys.path.insert(0, str(Path(__file__).parents[1]))

from builder import STATIC
from builder.chromium import find_chromium
from sevens import cards
from sevens.site.server import listen

DEALS = 20
TARGET_MS = 300
NOTHING_TO_SOLVE = "A-QS A-QH A-KD A-KC / KS"

STOPWATCH = """async (address) => {
  const frame = () => new Promise(requestAnimationFrame);
  const old = document.querySelector(".diagram");
  const stalls = [];
  const watcher = new PerformanceObserver((seen) => stalls.push(...seen.getEntries()));
  watcher.observe({ type: "longtask" });
  const began = performance.now();
  location.hash = address;
  while (old?.isConnected || !document.querySelector(".diagram .badge")) await frame();
  await frame();
  const took = performance.now() - began;
  watcher.disconnect();
  return [took, Math.max(0, ...stalls.map((task) => task.duration))];
}"""


def opened(page: Page, position: str) -> tuple[float, float]:
    """The wait for a position's verdicts, and the longest that the page stalled, in ms."""
    took, stall = page.evaluate(STOPWATCH, f"#/cards/analysis?position={quote(position)}")
    return took, stall


def report(page: Page, deals: int) -> None:
    positions = [cards.new_game(rng=Random(seed)).text() for seed in range(deals + 1)]
    first, _stall = opened(page, positions.pop())
    times = []
    baselines = []
    stalls = []
    for position in positions:
        baselines.append(opened(page, NOTHING_TO_SOLVE)[0])
        took, stall = opened(page, position)
        times.append(took)
        stalls.append(stall)
    baseline = median(baselines)
    print(f"Nothing to solve: median {baseline:.0f} ms. Longest stall: {max(stalls):.0f} ms.")
    rows = {"Median": median(times), "Slowest": max(times), "First of a visit": first}
    for name, took in rows.items():
        ratios = f"{took / baseline:.2f}x the baseline, {took / TARGET_MS:.2f}x the target"
        print(f"{name}: {took:.0f} ms, {ratios}")


def main() -> None:
    with (
        sync_playwright() as playwright,
        serving(listen(STATIC, 0)) as server,
        playwright.chromium.launch(executable_path=find_chromium(playwright)) as browser,
    ):
        page = browser.new_context(service_workers="block").new_page()
        # A deal is on the table only once the engine is up.
        page.goto(f"{server.url}#/cards")
        page.locator(".hand [data-card]").first.wait_for(timeout=120_000)
        report(page, int(sys.argv[1]) if sys.argv[1:] else DEALS)


if __name__ == "__main__":
    main()
