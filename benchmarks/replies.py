"""How long the card bots think in Chromium, beside the pause that hides it.

Tables of bots alone play seeded deals on the real page, at the normal pace. Build the site first.
"""

import json
import sys
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser, sync_playwright
from visits import serving

sys.path.insert(0, str(Path(__file__).parents[1]))

from builder import STATIC
from builder.chromium import find_chromium
from sevens.cards.game import PAUSE_AFTER_A_CARD
from sevens.cards.rules import Rules
from sevens.site.server import listen
from sevens.table.save_json import write_save
from sevens.table.seats import Seat
from sevens.table.starting import new_table

DEALS = 3
TABLES = (
    ("perfect", Rules()),
    ("expert", Rules(seats=4)),
    ("expert", Rules(preset="shichinarabe", seats=4)),
    ("expert", Rules(preset="fan-tan", seats=8)),
)

# Times each bot's move from the question to the answer, and notes what blocks the page meanwhile.
STOPWATCH = """
window.replies = [];
window.stalls = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (question) {
  const asked = performance.now();
  const hear = ({ data }) => {
    if (data.id !== question.id) return;
    replies.push(performance.now() - asked);
    this.removeEventListener("message", hear);
  };
  if (question.args.includes("bot-move")) this.addEventListener("message", hear);
  post.call(this, question);
};
new PerformanceObserver((seen) => {
  if (replies.length) stalls.push(...seen.getEntries().map((task) => task.duration));
}).observe({ type: "longtask" });
"""


def watch(browser: Browser, url: str, save: str) -> tuple[list[float], list[float]]:
    """Plays a game out. Gives the times of the bots' replies and of the page's stalls, in ms."""
    stored = {"sevens.cards.game": save}
    with browser.new_context(service_workers="block") as context:
        context.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)});{STOPWATCH}")
        page = context.new_page()
        page.goto(f"{url}#/cards")
        page.locator(".game[data-phase=over]").wait_for(timeout=120_000)
        replies, stalls = page.evaluate("[replies, stalls]")
    return replies, stalls


def report(browser: Browser, url: str, bot: str, rules: Rules) -> None:
    replies = []
    stalls = []
    for seed in range(DEALS):
        table = new_table(rules, [Seat(bot=bot)] * rules.seats, Random(seed))
        more_replies, more_stalls = watch(browser, url, write_save(table.save))
        replies += more_replies
        stalls += more_stalls
    print(
        f"{bot}, {rules}: {len(replies)} moves, median {median(replies):.0f} ms, slowest "
        f"{max(replies):.0f} ms ({max(replies) / 1000 / PAUSE_AFTER_A_CARD:.2f}x the pause), "
        f"{len(stalls)} stalls, longest {max(stalls, default=0):.0f} ms",
        flush=True,
    )


def main() -> None:
    with (
        sync_playwright() as playwright,
        serving(listen(STATIC, 0)) as server,
        playwright.chromium.launch(executable_path=find_chromium(playwright)) as browser,
    ):
        for bot, rules in TABLES:
            report(browser, server.url, bot, rules)


if __name__ == "__main__":
    main()
