"""The rooms that a052170 stored open whole, and play goes on in them."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from sevens.game import SevensError
from sevens.rooms.changes import changed_by
from sevens.rooms.database import FILE_NAME, Database
from sevens.rooms.room import Caller
from sevens.rooms.sockets import encoded
from sevens.rooms.view import RoomNews, room_view

RELEASED = Path(__file__).with_name("a052170")
SEEN = json.loads((RELEASED / "rooms-as-seen.json").read_text(encoding="utf-8"))


@pytest.fixture
def folder(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as sql:
        sql.executescript((RELEASED / "rooms.sql").read_text(encoding="utf-8"))
    return tmp_path


def makers_view(room):
    view = room_view(room, Caller(room.maker, {room.maker}))
    return json.loads(encoded(RoomNews(view)))["view"]


def next_step(room):
    """The key of someone who can act, and what they send."""
    if room.kind == "class":
        return room.maker, {"do": "roll", "faces": [1, 2]}
    table = room.table
    if table is None:
        return room.maker, {"do": "start"}
    seat = table.state.mover
    move = str(getattr(table.state, "deal", table.state).legal_moves()[0])
    return room.places[seat].key, {"do": "move", "seat": seat, "turn": table.turn, "move": move}


@pytest.mark.parametrize("code", SEEN)
def test_a_room_opens_as_its_maker_last_saw_it(folder, code):
    with closing(Database(folder)) as database:
        view = makers_view(database.read(code))
    seen = SEEN[code]
    places = [[it["name"], it["bot"], it["wins"], it["in_game"]] for it in view["places"]]
    assert (view["title"], places) == (seen["title"], seen["places"])
    if "board" in seen:
        assert view["at"] == seen["at"]
        assert {part: view["table"]["board"][part] for part in seen["board"]} == seen["board"]
    if "totals" in seen:
        assert [pupil["total"] for pupil in view["class_board"]["pupils"]] == seen["totals"]


@pytest.mark.parametrize("code", SEEN)
def test_play_goes_on_and_outlives_another_restart(folder, code):
    with closing(Database(folder)) as database:
        before = database.read(code)
        key, message = next_step(before)
        after = changed_by(before, Caller(key, {key}), message | {"at": before.moment})
        database.write(after, stored=before)
    assert after.moment != before.moment
    with closing(Database(folder)) as database:
        assert makers_view(database.read(code)) == makers_view(after)


def test_a_damaged_room_does_not_stop_the_others_being_upgraded(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as sql, sql:
        sql.execute("UPDATE rooms SET room = '{' WHERE code = 'CCCCCC'")
    with closing(Database(folder)) as database:
        assert database.read("DDDDDD").table.turn == 5
        with pytest.raises(SevensError, match="damaged"):
            database.read("CCCCCC")
