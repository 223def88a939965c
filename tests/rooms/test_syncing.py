"""Nobody hears of a change until it is on the disk."""

import sqlite3
from contextlib import closing
from queue import Queue
from threading import Event

import pytest

from sevens.rooms.database import Database
from tests.guests import CODE, DICE, PATIENCE


class Disk:
    """Holds every sync until it is released, and fails those that touch a `failing` room."""

    def __init__(self, monkeypatch):
        self.batches = Queue()
        self.released = Event()
        self.failing = set()
        write_all = Database.write_all

        def held(database, changes):
            codes = {change.room.code for change in changes}
            self.batches.put(codes)
            assert self.released.wait(PATIENCE)
            if codes & self.failing:
                raise sqlite3.OperationalError("disk I/O error")
            write_all(database, changes)

        monkeypatch.setattr(Database, "write_all", held)

    def next_batch(self):
        return self.batches.get(timeout=PATIENCE)


def news_before_a_pong(guest):
    """All that the host has sent this guest, up to its answer to a ping."""
    guest.send({"do": "ping"})
    heard = []
    while any((news := guest.hear()).values()):
        heard.append(news)
    return heard


def turn(guest):
    return guest.view["table"]["turn"]


def test_a_commit_waits_for_the_disk(tmp_path):
    with closing(Database(tmp_path)) as database:
        assert database._sql.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL


def test_no_view_shows_a_move_while_its_sync_is_held(guest, table, monkeypatch):
    red, blue = table(DICE, ("Red", "Blue"))
    disk = Disk(monkeypatch)
    red.do("move", move="roll")
    assert disk.next_batch() == {CODE}
    watcher = guest().until()
    news_before_a_pong(blue)
    assert (turn(watcher), turn(blue)) == (0, 0)
    disk.released.set()
    for each in (red, blue, watcher):
        each.until(lambda view: view["table"]["turn"] == 1)


def test_a_move_whose_sync_fails_is_never_seen_and_can_be_made_again(table, monkeypatch):
    red, blue = table(DICE, ("Red", "Blue"))
    disk = Disk(monkeypatch)
    disk.failing.add(CODE)
    disk.released.set()
    assert "did not happen: disk I/O error" in red.refused("move", move="roll")
    news_before_a_pong(blue)
    assert (turn(red), turn(blue)) == (0, 0)
    disk.failing.clear()
    assert turn(red.done("move", move="roll")) == 1


def test_nobody_is_refused_because_of_a_change_that_is_then_lost(guest, monkeypatch):
    first = guest(make=DICE).until()
    second = guest().until()
    disk = Disk(monkeypatch)
    disk.failing.add(CODE)
    first.do("join", name="Red")
    disk.next_batch()
    second.do("join", name="Red")
    disk.released.set()
    assert "did not happen" in first.next("refusal")
    assert "did not happen" in second.next("refusal")


@pytest.mark.parametrize("failing", [set(), {"CCCCCC"}])
def test_rooms_share_a_sync_but_not_a_failure(guest, monkeypatch, failing):
    makers = {code: guest(code, make=DICE).until() for code in ("BBBBBB", "CCCCCC", "DDDDDD")}
    watcher = guest("DDDDDD").until()
    disk = Disk(monkeypatch)
    disk.failing = failing
    makers["BBBBBB"].do("join", name="Red")
    assert disk.next_batch() == {"BBBBBB"}
    makers["CCCCCC"].do("join", name="Red")
    makers["DDDDDD"].do("join", name="Red")
    for _ in range(3):  # by which time the host has read both
        news_before_a_pong(watcher)
    disk.released.set()
    assert disk.next_batch() == {"CCCCCC", "DDDDDD"}
    for code, maker in makers.items():
        if code in failing:
            assert "did not happen" in maker.next("refusal")
        else:
            maker.until(lambda view: view["you"] is not None)
