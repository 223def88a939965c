"""How soon a first visit to the dice table or a guided game has a move answered, at 10 Mbit/s.

Beside them is `#/cards`, whose first move has to wait for Pyodide. Each visit is a new browser with
nothing stored, and Pyodide loads on the same line. Build the site first.
"""

from argparse import ArgumentParser
from contextlib import ExitStack
from functools import partial

from baseline import Figures, add_baseline, checkouts, compare, served
from playwright.sync_api import Playwright, sync_playwright
from visits import ROLL, newcomer, seconds_to_first_move

# Now and then no card fits at the first turn.
CARD = ".held.legal, .pass-row .gold"
FIRST_MOVES = {
    "#/dice": ROLL,
    # The buttons in a page's own HTML are inert until the app takes over.
    "sevens-out/": f"{ROLL}:not([inert])",
    "#/learn/dice": ROLL,
    "#/learn/cards": CARD,
    "#/cards": CARD,
}


def measure(playwright: Playwright, url: str) -> Figures:
    figures = {}
    for route, control in FIRST_MOVES.items():
        with newcomer(playwright, url) as (page, line):
            seconds = seconds_to_first_move(page, line.url + route, control)
        figures[f"First move at {route}, s"] = seconds
    return figures


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    add_baseline(parser)
    options = parser.parse_args()
    with sync_playwright() as playwright, ExitStack() as stack:
        urls = [stack.enter_context(served(each)) for each in checkouts(options.baseline)]
        compare([partial(measure, playwright, url) for url in urls], options.rounds)


if __name__ == "__main__":
    main()
