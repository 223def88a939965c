"""Rooms of four under load, on loopback: `python benchmarks/rooms.py`.

A move's delay runs from its sending until the last of the four seats has the new view. The
baseline is the same server relaying a view to four sockets, with no game and no database. The
two take turns under the same load, so that a noisy moment falls on both alike.
"""

import argparse
import asyncio
import json
import re
import secrets
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import psutil
from websockets.asyncio.client import ClientConnection, connect

from sevens.rooms.commands import PROTOCOL
from sevens.rooms.host import CODE_LENGTH, CODE_LETTERS

ROOMS = 200
SEATS = 4
SECONDS = 4  # of each spell of load
TURNS = 3
TARGET = 3  # times the relay's CPU
FASTER_RATES = (2, 3, 4, 6, 10)  # moves a second in each room, tried until the host is saturated
KEEPING_UP = 0.9  # the share of the rate asked below which it is saturated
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
        move = {"seat": who, "turn": view["table"]["turn"], "move": next(legal, "pass")}
        return await self.ask(who, {"do": "move", "at": view["at"], **move})


async def seated(url: str, number: int, stack: AsyncExitStack) -> Party:
    code = "".join(Random(number).choices(CODE_LETTERS, k=CODE_LENGTH))
    party = Party([])
    setup = {"kind": "table", "game": "cards", "rules": {}}
    # As a proxy would say it: each family has its own address, and so its own limits.
    headers = {"X-Forwarded-For": f"127.1.{number // 250}.{number % 250}"}
    for seat in range(SEATS):
        joining = connect(f"{url}rooms/{code}", additional_headers=headers, proxy=None)
        party.sockets.append(await stack.enter_async_context(joining))
        hello = {
            "protocol": PROTOCOL,
            "secret": secrets.token_hex(16),
            "make": None if seat else setup,
        }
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


@dataclass
class Load:
    """What one server did at one `rate`, which is each room's moves a second."""

    server: psutil.Process
    parties: list[Party]
    rate: int
    delays: list[float] = field(default_factory=list)
    seconds: float = 0
    cpu_seconds: float = 0

    @property
    def moves_a_second(self) -> float:
        return len(self.delays) / self.seconds

    @property
    def slow_delay(self) -> float:
        """The 95th percentile."""
        return quantiles(self.delays, n=20)[-1]

    async def add_spell(self) -> None:
        """A party that is late skips no move."""
        began = perf_counter()
        cpu_before = self._cpu_so_far()
        chance = Random(len(self.delays))

        async def play(party: Party) -> None:
            for move in range(SECONDS * self.rate):
                await asyncio.sleep(began + (move + chance.random()) / self.rate - perf_counter())
                self.delays.append(await party.move())

        await asyncio.gather(*map(play, self.parties))
        self.seconds += perf_counter() - began
        self.cpu_seconds += self._cpu_so_far() - cpu_before

    def report(self, name: str) -> None:
        moves = len(self.delays)
        print(
            f"{name:12} {self.rate * ROOMS:5} moves a second asked, "
            f"{self.moves_a_second:5.0f} made: median {median(self.delays) * 1e3:6.1f} ms, "
            f"95% {self.slow_delay * 1e3:6.1f} ms, "
            f"{self.cpu_seconds / self.seconds:4.0%} of a core, "
            f"{self.cpu_seconds / moves * 1e3:.2f} ms of CPU a move"
        )

    def _cpu_so_far(self) -> float:
        """Of all its threads, the kernel's work for them included."""
        times = self.server.cpu_times()
        return float(times.user + times.system)


async def compare(relay: Load, host: Load) -> None:
    for _ in range(TURNS):
        await relay.add_spell()
        await host.add_spell()
    relay.report("A bare relay")
    host.report("sevens host")
    ratio = host.cpu_seconds / relay.cpu_seconds
    print(f"The host used {ratio:.1f}x the relay's CPU. The target is {TARGET}x.")


async def saturate(host: psutil.Process, parties: list[Party]) -> None:
    most = 0.0
    for rate in FASTER_RATES:
        load = Load(host, parties, rate)
        await load.add_spell()
        load.report("sevens host")
        most = max(most, load.moves_a_second)
        if load.moves_a_second < KEEPING_UP * rate * ROOMS:
            print(f"It saturates near {most:.0f} moves a second.")
            return
    print("It did not saturate.")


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


async def main(then: str) -> None:
    with TemporaryDirectory() as data:
        options = ["--bind", "127.0.0.1", "--port", "0", "--data", data, "--no-browser"]
        async with hosted("-m", "sevens", "host", *options) as (host, parties):
            async with hosted(str(Path(__file__).with_name("relay.py"))) as (relay, relayed):
                await compare(Load(relay, relayed, 1), Load(host, parties, 1))
            if then == "saturate":
                await saturate(host, parties)
            elif then == "memory":
                await memory(host, parties)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--then", choices=("saturate", "memory", "stop"), default="saturate")
    asyncio.run(asyncio.wait_for(main(parser.parse_args().then), 900))
