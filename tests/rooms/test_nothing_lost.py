import sqlite3
from contextlib import closing

import pytest

from sevens.game import SevensError
from sevens.rooms.host import Host
from tests.guests import CARDS, CLASS, DICE, Guest, host_process, play_round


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


def test_a_move_that_cannot_be_stored_does_not_happen(table, monkeypatch):
    def full(room):
        raise sqlite3.OperationalError("database or disk is full")

    ana, ben = table(DICE)
    with monkeypatch.context() as patch:
        patch.setattr("sevens.rooms.database._write_room", full)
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
        newer.execute("PRAGMA user_version = 2")
    for content, cause in ((path.read_bytes(), "newer version"), (b"junk" * 99, "not a database")):
        path.write_bytes(content)
        with pytest.raises(SevensError, match=cause):
            Host(tmp_path)
        assert path.read_bytes() == content
    _first = Host(tmp_path / "new")
    with pytest.raises(SevensError, match="Another host"):
        Host(tmp_path / "new")
