"""How soon a new guest has a seat in a room, at 10 Mbit/s: `python benchmarks/guest.py`.

Each visit is a new browser that types its name at once. The baseline is the first move at `#/dice`.
"""

import json
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright
from visits import ROLL, newcomer, seconds_to_first_move, serving
from websockets.sync.client import connect

from builder.steps import copy_site
from sevens.rooms.commands import PROTOCOL
from sevens.rooms.host import RoomHost
from sevens.site.server import listen_with_rooms

VISITS = 5
CODE = "BCDFGH"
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
    seconds = []
    sizes = []
    with TemporaryDirectory() as folder, sync_playwright() as driver:
        site = Path(folder, "site")
        copy_site(site)
        with serving(listen_with_rooms(site, RoomHost(Path(folder)), "127.0.0.1", 0)) as host:
            with connect(f"ws://127.0.0.1:{host.server_port}/rooms/{CODE}", proxy=None) as maker:
                setup = {"kind": "table", "game": "cards", "rules": {}}
                maker.send(json.dumps({"protocol": PROTOCOL, "secret": "0" * 32, "make": setup}))
                maker.recv()
            url = f"http://127.0.0.1:{host.server_port}/"
            for _ in range(VISITS):
                with newcomer(driver, url) as (page, line):
                    page.add_init_script(EAGER_GUEST)
                    page.goto(f"{line.url}#/room/{CODE}", wait_until="commit")
                    seconds.append(page.evaluate("seated") / 1e3)
                    sizes.append(line.bytes_between(0, time.time()))
            with newcomer(driver, url) as (page, line):
                solo = seconds_to_first_move(page, f"{line.url}#/dice", ROLL)
    print(f"Seated in {median(seconds):.2f} s ({max(seconds):.2f} at worst), {max(sizes):,} bytes")
    print(f"A first move alone takes {solo:.2f} s: {solo / median(seconds):.1f}x as long")


if __name__ == "__main__":
    main()
