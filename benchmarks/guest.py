"""How soon a new guest has a seat in a room, at 10 Mbit/s: `python benchmarks/guest.py`.

Each visit is a new browser that types its name at once. The baseline is the first move at `#/dice`.
"""

import json
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from first_lesson import FIRST_MOVES, seconds_to_first_move
from handicaps import SlowLine
from playwright.sync_api import sync_playwright
from startup import BITS_A_SECOND, browser_on, serving
from websockets.sync.client import connect

from builder.steps import copy_site
from sevens.rooms.host import Host
from sevens.site.server import listen_with_rooms

VISITS, CODE = 5, "BCDFGH"
EAGER_GUEST = """window.seated = new Promise(async (resolve) => {
  const frame = () => new Promise(requestAnimationFrame);
  const field = () => document.querySelector(".room-join input");
  while (!field()) await frame();
  field().value = crypto.randomUUID().slice(0, 8);
  field().dispatchEvent(new Event("input"));
  await frame();
  field().form.requestSubmit();
  while (field()) await frame();
  await frame();
  resolve(performance.now());
});"""


def main() -> None:
    seconds, sizes = [], []
    with TemporaryDirectory() as folder, sync_playwright() as driver:
        copy_site(site := Path(folder, "site"))
        with serving(listen_with_rooms(site, Host(Path(folder)), "127.0.0.1", 0)) as host:
            with connect(f"ws://127.0.0.1:{host.server_port}/rooms/{CODE}", proxy=None) as maker:
                wish = {"kind": "table", "game": "cards", "rules": {}}
                maker.send(json.dumps({"protocol": 1, "secret": "0" * 32, "make": wish}))
                maker.recv()
            for visit in range(VISITS + 1):
                with (
                    serving(SlowLine(host.server_port, BITS_A_SECOND)) as line,
                    browser_on(driver, Path(folder, str(visit))) as page,
                ):
                    if visit == VISITS:
                        solo = seconds_to_first_move(
                            page, f"{line.url}#/dice", FIRST_MOVES["#/dice"]
                        )
                        continue
                    page.add_init_script(EAGER_GUEST)
                    page.goto(f"{line.url}#/room/{CODE}", wait_until="commit")
                    seconds.append(page.evaluate("seated") / 1e3)
                    sizes.append(line.bytes_between(0, time.time()))
    print(f"Seated in {median(seconds):.2f} s ({max(seconds):.2f} at worst), {max(sizes):,} bytes")
    print(f"A first move alone takes {solo:.2f} s: {solo / median(seconds):.1f}x as long")


if __name__ == "__main__":
    main()
