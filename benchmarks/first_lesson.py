"""How soon a first visit has a move answered, at 10 Mbit/s: `python benchmarks/first_lesson.py`.

The guided games are set beside `#/dice`, whose first move has to wait for Pyodide. Each visit is
a new browser with nothing stored, and Pyodide loads on the same line. Build the site first.
"""

from argparse import ArgumentParser
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from handicaps import SlowLine
from playwright.sync_api import Page, sync_playwright
from startup import BITS_A_SECOND, browser_on, serving

from builder.steps import copy_site
from sevens.site.server import listen

FIRST_MOVES = {
    "#/learn/dice": ".dice-controls [data-focus=move]",
    "#/learn/cards": ".held.legal",
    "#/dice": ".dice-controls [data-focus=move]",
}
# Taps in the frame after the control appears. `moved` resolves once the next turn has been drawn.
EAGER_PLAYER = """window.moved = new Promise(async (resolve) => {
  const frame = () => new Promise(requestAnimationFrame);
  const turn = () => document.querySelector(".game").dataset.turn;
  while (!document.querySelector("%s")) await frame();
  await frame();
  const before = turn();
  document.querySelector("%s").click();
  while (turn() === before) await frame();
  await frame();
  resolve(performance.now());
});"""


def seconds_to_first_move(page: Page, url: str, control: str) -> float:
    page.add_init_script(EAGER_PLAYER.replace("%s", control))
    page.goto(url, wait_until="commit")
    return float(page.evaluate("moved")) / 1e3


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    times: dict[str, list[float]] = {route: [] for route in FIRST_MOVES}
    with TemporaryDirectory() as folder, sync_playwright() as driver:
        copy_site(site := Path(folder, "site"))
        with serving(listen(site, 0)) as server:
            # The routes take turns, so that a busy spell slows all alike.
            for number, (route, control) in enumerate([*FIRST_MOVES.items()] * rounds):
                with (
                    serving(SlowLine(server.server_port, BITS_A_SECOND)) as line,
                    browser_on(driver, Path(folder, str(number))) as page,
                ):
                    times[route].append(seconds_to_first_move(page, line.url + route, control))
    print(f"{f'First move answered, s ({rounds} visits)':40}{'median':>8}{'worst':>8}")
    for route, seconds in times.items():
        print(f"{route:40}{median(seconds):8.2f}{max(seconds):8.2f}")


if __name__ == "__main__":
    main()
