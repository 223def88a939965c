import os
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest

from sevens.game import SevensError
from sevens.rooms.host import RoomHost
from tests.guests import CARDS, CLASS, DICE, Guest, host_process, play_round
from tests.optional import signals_heard


def test_after_kill_9_every_room_is_as_it_was_last_seen(site, tmp_path):
    with host_process(tmp_path) as (process, url):
        rooms = {}
        for code, wish in (("BBBBBB", DICE | {"rules": {"target": 1000}}), ("CCCCCC", CARDS)):
            rooms[code] = [Guest(url, code, make=wish).join("Ana"), Guest(url, code).join("Ben")]
            rooms[code][0].done("start")
            play_round(rooms[code], moves=12)
        teacher = Guest(url, "DDDDDD", make=CLASS).until()
        rooms["DDDDDD"] = [teacher, Guest(url, "DDDDDD").join("Ana")]
        teacher.done("start").done("roll")
        rooms["DDDDDD"][1] = Guest(url, "DDDDDD").join("Late")
        teacher.until(lambda view: len(view["places"]) == 2)
        process.kill()
    with host_process(tmp_path) as (process, url):
        for code, guests in rooms.items():
            returned = [Guest(url, code, secret=before.secret) for before in guests]
            for before, after in zip(guests, returned, strict=True):
                after.until(
                    lambda view: not view["table"] or not any(it["away"] for it in view["places"])
                )
                for part in ("at", "you", "table", "class_board"):
                    assert after.view[part] == before.view[part]
            for each in (*guests, *returned):
                each.socket.close()


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_stops_the_host_quietly_with_every_room_in_one_file(site, tmp_path, name):
    apart = {"start_new_session": True, "stderr": subprocess.PIPE}
    with signals_heard(), host_process(tmp_path, **apart) as (process, url):
        red = Guest(url, make=DICE).join("Red")
        red.do("bots", bots=["perfect"]).until(lambda view: len(view["places"]) == 2).done("start")
        while red.view["table"]["phase"] == "person":
            red.done("move", move=red.first_move())
        turn = red.view["table"]["turn"]
        red.until(lambda view: view["table"]["turn"] > turn or view["table"]["result"])
        # To the whole group, as a terminal sends it.
        os.killpg(process.pid, getattr(signal, name))
        assert process.communicate(timeout=60)[1] == ""
        assert process.returncode == 0
        red.socket.close()
    [kept] = tmp_path.iterdir()
    assert b"Red" in kept.read_bytes()


def test_a_move_that_cannot_be_stored_does_not_happen(table, monkeypatch):
    def full(*_arguments):
        raise sqlite3.OperationalError("database or disk is full")

    ana, ben = table(DICE)
    with monkeypatch.context() as patch:
        patch.setattr("sevens.rooms.database.Database._add_events", full)
        assert "disk is full" in ana.refused("move", move="roll")
    ana.done("move", move="roll")
    assert ben.until(lambda view: view["table"]["turn"]).view["table"]["turn"] == 1


def test_an_idle_room_expires(hosting):
    guest = hosting()
    guest(make=DICE).join("Ana")
    guest.stop()
    guest = hosting()
    assert guest().until().place("Ana")["away"]
    guest.stop()
    assert "no room" in hosting(idle_seconds=0)().next("closed")


def test_a_database_that_is_newer_damaged_or_in_use_is_left_alone(tmp_path):
    path = tmp_path / "rooms.sqlite3"
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version = 3")
    for content, cause in ((path.read_bytes(), "newer version"), (b"junk" * 99, "not a database")):
        path.write_bytes(content)
        with pytest.raises(SevensError, match=cause):
            RoomHost(tmp_path)
        assert path.read_bytes() == content
    _first = RoomHost(tmp_path / "new")
    with pytest.raises(SevensError, match="Another host"):
        RoomHost(tmp_path / "new")
