"""Rooms of four under load, on loopback: `python benchmarks/rooms.py`.

A move's delay runs from its sending until the last of the four seats has the new view. The
baseline is the same server relaying a view to four sockets, with no game and no database.
"""

import asyncio
import json
import re
import secrets
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import psutil
from websockets.asyncio.client import ClientConnection, connect

from sevens.rooms.host import CODE_LENGTH, CODE_LETTERS

ROOMS, SEATS, SECONDS = 200, 4, 16
FASTER_RATES = (2, 3, 4, 6)  # moves a second in each room, tried until the host is saturated
SATURATED_SECONDS = 0.3
GAMES_FOR_MEMORY = 4


class Party:
    """Four guests, who play the first card that fits."""

    def __init__(self, sockets: list[ClientConnection]) -> None:
        self.sockets = sockets
        self.views: list[Any] = []
        self.games = 0

    async def ask(self, who: int, message: dict[str, object]) -> float:
        began = perf_counter()
        await self.sockets[who].send(json.dumps(message))
        texts = [await socket.recv() for socket in self.sockets]
        delay = perf_counter() - began
        self.views = [json.loads(text)["view"] for text in texts]
        return delay

    async def move(self) -> float:
        if self.views[0]["table"] is None or self.views[0]["table"]["result"]:
            self.games += 1
            return await self.ask(0, {"do": "start", "at": self.views[0]["at"]})
        who, view = next(it for it in enumerate(self.views) if it[1]["table"]["phase"] == "person")
        legal = (card["card"] for card in view["table"]["board"]["hand"] if card["legal"])
        return await self.ask(who, {"do": "move", "at": view["at"], "move": next(legal, "pass")})


async def seated(url: str, number: int, stack: AsyncExitStack) -> Party:
    code = "".join(Random(number).choices(CODE_LETTERS, k=CODE_LENGTH))
    party, wish = Party([]), {"kind": "table", "game": "cards", "rules": {}}
    # As a proxy would say it: each family has its own address, and so its own limits.
    headers = {"X-Forwarded-For": f"127.1.{number // 250}.{number % 250}"}
    for seat in range(SEATS):
        joining = connect(f"{url}rooms/{code}", additional_headers=headers, proxy=None)
        party.sockets.append(await stack.enter_async_context(joining))
        hello = {"protocol": 1, "secret": secrets.token_hex(16), "make": None if seat else wish}
        await party.ask(seat, hello)
        await party.ask(seat, {"do": "join", "name": f"Player {seat}"})
    await party.move()
    return party


@asynccontextmanager
async def hosted(*command: str) -> AsyncIterator[tuple[psutil.Process, list[Party]]]:
    with subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE) as host:
        try:
            assert host.stdout
            [port] = re.findall(r"127\.0\.0\.1:(\d+)", host.stdout.readline().decode())
            async with AsyncExitStack() as stack:
                url = f"ws://127.0.0.1:{port}/"
                yield psutil.Process(host.pid), [await seated(url, n, stack) for n in range(ROOMS)]
        finally:
            host.kill()


async def under_load(host: psutil.Process, parties: list[Party], rate: float) -> float:
    """Prints a line, and returns the 95th percentile. A party that is late skips no move."""
    began, delays, chance = perf_counter(), [], Random(rate)

    async def play(party: Party) -> None:
        for move in range(round(SECONDS * rate)):
            await asyncio.sleep(began + (move + chance.random()) / rate - perf_counter())
            delays.append(await party.move())

    host.cpu_percent()
    await asyncio.gather(*map(play, parties))
    cuts, achieved = quantiles(delays, n=100), len(delays) / (perf_counter() - began)
    print(
        f"{rate * ROOMS:5.0f} moves a second asked, {achieved:5.0f} made: "
        f"median {cuts[49] * 1e3:6.1f} ms, 95% {cuts[94] * 1e3:6.1f} ms, "
        f"{host.cpu_percent():3.0f}% of a core"
    )
    return cuts[94]


async def memory(host: psutil.Process, parties: list[Party]) -> None:
    async def finish(party: Party) -> None:
        await party.move()
        while not party.views[0]["table"]["result"]:
            await party.move()

    sizes = []
    for _ in range(GAMES_FOR_MEMORY):
        await asyncio.gather(*map(finish, parties))
        sizes.append(f"{host.memory_info().rss / 1e6:.1f}")
    print(f"Memory as every room ends another game: {', '.join(sizes)} MB")


async def main() -> None:
    print("A bare relay")
    async with hosted(str(Path(__file__).with_name("relay.py"))) as (host, parties):
        baseline = await under_load(host, parties, 1)
    print("sevens host")
    with TemporaryDirectory() as data:
        options = ["--bind", "127.0.0.1", "--port", "0", "--data", data, "--no-browser"]
        async with hosted("-m", "sevens", "host", *options) as (host, parties):
            await under_load(host, parties, 0.5)
            first = slowest = await under_load(host, parties, 1)
            for rate in FASTER_RATES:
                if slowest < SATURATED_SECONDS:
                    slowest = await under_load(host, parties, rate)
            await memory(host, parties)
    print(f"At a move a second, the 95th percentile is {first / baseline:.1f}x the relay's.")


if __name__ == "__main__":
    asyncio.run(asyncio.wait_for(main(), 900))
