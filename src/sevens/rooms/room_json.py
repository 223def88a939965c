"""A room as JSON, less the events at its table, which the database keeps as rows of their own.

Every name is spelt out here, so that renaming a field in the code cannot damage a stored room.
"""

import json
from collections.abc import Sequence
from dataclasses import replace

from sevens.classroom.class_game.saves import load, save
from sevens.game.fields import Fields
from sevens.rooms.room import Place, Room
from sevens.table.save_json import read_save, write_save


def write_room(room: Room) -> str:
    return json.dumps(
        {
            "code": room.code,
            "kind": room.kind,
            "maker": room.maker,
            "game": room.game,
            "rules": room.rules,
            "places": [_write_place(place) for place in room.places],
            "places_made": room.places_made,
            "games_begun": room.games_begun,
            "table": room.table and write_save(replace(room.table.save, events=())),
            "class_game": room.class_game and save(room.class_game),
            "removed": [_write_place(place) for place in room.removed],
            "thrown_at": room.thrown_at,
            "is_locked": room.is_locked,
            "turn_seconds": room.turn_seconds,
            "barred": room.barred,
        }
    )


def read_room(text: str, events: Sequence[str]) -> Room:
    stored = json.loads(text)
    return Room(
        code=stored["code"],
        kind=stored["kind"],
        maker=stored["maker"],
        game=stored["game"],
        rules=stored["rules"],
        places=tuple(_read_place(place) for place in stored["places"]),
        places_made=stored["places_made"],
        games_begun=stored["games_begun"],
        table=stored["table"] and read_save(stored["table"], events),
        class_game=stored["class_game"] and load(stored["class_game"]),
        removed=tuple(_read_place(place) for place in stored.get("removed", ())),
        thrown_at=stored.get("thrown_at", 0),
        is_locked=stored.get("is_locked", False),
        turn_seconds=stored.get("turn_seconds", 0),
        barred=tuple(stored.get("barred", ())),
    )


def split_events(text: str) -> tuple[str, list[str]]:
    """A room as version 1 stored it, as today's text and the events at its table."""
    stored = json.loads(text)
    if not stored["table"]:
        return text, []
    saved = json.loads(stored["table"])
    stored["table"] = json.dumps(saved | {"events": []})
    return json.dumps(stored), [str(event) for event in saved["events"]]


def _write_place(place: Place) -> Fields:
    return {
        "id": place.id,
        "name": place.name,
        "key": place.key,
        "bot": place.bot,
        "wins": place.wins,
        "ready": place.ready,
    }


def _read_place(stored: Fields) -> Place:
    return Place(
        id=stored["id"],
        name=stored["name"],
        key=stored["key"],
        bot=stored["bot"],
        wins=stored["wins"],
        ready=stored["ready"],
    )
