"""What the database holds as a game goes on, and what a room sends."""

import json
from contextlib import closing

import pytest

from sevens.game.encoding import as_json
from sevens.rooms import at_table, database
from sevens.rooms.database import Database
from sevens.rooms.room import Caller, Place, Room
from sevens.rooms.sockets import encoded
from sevens.rooms.view import RoomNews, room_view

MAKER = Caller("maker", {"maker"})
BOTS = (Place(0, bot="house"), Place(1, bot="house"))


def started(game, **rules):
    return at_table.start(Room("BCDFGH", "table", MAKER.key, game, rules, BOTS), MAKER)


def test_every_move_and_rematch_is_read_back_and_only_an_end_rewrites_the_room(
    tmp_path, monkeypatch
):
    rewritten = []
    write_room = database.write_room
    monkeypatch.setattr(database, "write_room", lambda it: rewritten.append(it) or write_room(it))
    with closing(Database(tmp_path)) as rooms:
        room = started("dice", target=30)
        rooms.write(room)
        while room.games_begun < 3:
            before = room
            room = at_table.start(room, MAKER) if room.is_over else at_table.bot_moved(room, "roll")
            rooms.write(room, stored=before)
            assert rooms.read(room.code) == room
    assert all(each.is_over or each.table.turn == 0 for each in rewritten)


def test_a_move_alone_keeps_a_room_from_expiring(tmp_path, monkeypatch):
    with closing(Database(tmp_path)) as rooms:
        room = started("dice")
        monkeypatch.setattr(database, "time", lambda: 1000)
        rooms.write(room)
        monkeypatch.setattr(database, "time", lambda: 2000)
        rooms.write(at_table.bot_moved(room, "roll"), stored=room)
        rooms.expire(500)
        assert rooms.read(room.code).table.turn == 1
        rooms.expire(-1)
        assert rooms.read(room.code) is None
        rooms.write(room)
        assert rooms.read(room.code).table.turn == 0


@pytest.mark.parametrize("game", ["dice", "cards"])
def test_a_room_sends_the_same_json_as_the_worker_would(game):
    news = RoomNews(room_view(started(game), MAKER))
    assert json.loads(encoded(news)) == json.loads(as_json(news))
