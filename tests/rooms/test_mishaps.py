"""A lost signal, a killed process or a damaged file stops no more than it must."""

import asyncio
import json
import socket
import sqlite3
from contextlib import closing
from multiprocessing import active_children
from random import Random
from urllib.parse import urlsplit

import pytest
from websockets.sync.client import connect

from sevens.cards.rules import Rules
from sevens.game import SevensError
from sevens.rooms import jobs
from sevens.rooms.commands import PROTOCOL
from sevens.site import server
from sevens.site.ports import listening_socket
from sevens.table.seats import Seat
from sevens.table.starting import new_table
from tests.guests import CODE, DICE, PATIENCE


def test_a_phone_that_takes_no_more_data_is_shown_as_away(hosting, monkeypatch):
    def with_a_small_buffer(*address):
        bound = listening_socket(*address)
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        return bound

    monkeypatch.setattr(server, "listening_socket", with_a_small_buffer)
    monkeypatch.setattr(server, "_PING_SECONDS", 0.2)
    monkeypatch.setattr(server, "_PONG_SECONDS", 2)
    guest = hosting()
    red = guest(make=DICE).join("Red")
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.connect(("127.0.0.1", urlsplit(guest.url).port))
    address = f"{guest.url.replace('http', 'ws')}rooms/{CODE}"
    # It stops reading once one message is waiting.
    with connect(address, sock=line, max_queue=1, close_timeout=0) as phone:
        phone.send(json.dumps({"protocol": PROTOCOL, "secret": "a" * 32}))
        phone.send(json.dumps({"do": "join", "name": "Blue"}))
        red.until(lambda view: len(view["places"]) == 2)
        for _ in range(200):
            phone.send(json.dumps({"do": "explain"}))
        red.until(lambda view: view["places"][1]["away"])


def with_two_processes_killed(ask):
    """The answer to a job whose first two processes are killed as they start."""

    async def run(pools):
        known = set(active_children())
        answer = asyncio.ensure_future(ask(pools))
        async with asyncio.timeout(PATIENCE):
            for _ in range(2):
                while not (started := set(active_children()) - known):
                    await asyncio.sleep(0.005)
                known |= started
                started.pop().kill()
            return await answer

    with closing(jobs.Jobs()) as pools:
        return asyncio.run(run(pools))


def test_killed_processes_delay_a_bot_and_refuse_a_review_with_the_cause(monkeypatch):
    monkeypatch.setattr(jobs, "_SECONDS_BEFORE_ANOTHER_TRY", 0)
    table = new_table(Rules(), (Seat(bot="expert"),) * Rules().seats, Random(1))
    move = with_two_processes_killed(lambda pools: pools.bot_move(table, "expert"))
    assert move.startswith("7")
    with pytest.raises(SevensError, match="could not finish the review"):
        with_two_processes_killed(lambda pools: pools.review(table.save, None))


@pytest.mark.parametrize("table", ["rooms", "events"])
def test_a_damaged_page_is_a_final_refusal_and_one_line(hosting, tmp_path, capfd, table):
    guest = hosting()
    guest(make=DICE).join("Red")
    guest.stop()
    path = tmp_path / "data" / "rooms.sqlite3"
    with closing(sqlite3.connect(path)) as sql:
        [size] = sql.execute("PRAGMA page_size").fetchone()
        [page] = sql.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", [table]
        ).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    guest = hosting()
    assert all("damaged" in guest().next("closed") for _ in range(2))
    [line] = capfd.readouterr().err.splitlines()
    assert f"Cannot read part of {path}" in line
