"""Rooms in SQLite, one row each."""

import json
import sqlite3
from dataclasses import fields
from pathlib import Path
from time import time

from sevens.classroom import class_game
from sevens.game import SevensError
from sevens.rooms.room import Place, Room
from sevens.table.saves import read_save, write_save
from sevens.text.words import _

VERSION = 1
FILE_NAME = "rooms.sqlite3"


class Database:
    """A write has reached the operating system when it returns, so it outlives `kill -9`."""

    def __init__(self, folder: Path) -> None:
        path = folder / FILE_NAME
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Opened by whoever starts the server, and then used by its event loop alone.
            self._sql = sqlite3.connect(path, 0, isolation_level=None, check_same_thread=False)
            self._prepare(path)
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise SevensError(f"Another host is using {folder}. Give --data DIR.") from None
            raise SevensError(f"Cannot use {path}: {error}.") from None
        except OSError as error:
            raise SevensError(f"Cannot keep rooms in {folder}: {error.strerror}.") from None

    def _prepare(self, path: Path) -> None:
        self._sql.execute("PRAGMA locking_mode = EXCLUSIVE")
        if self._sql.execute("PRAGMA user_version").fetchone()[0] > VERSION:
            self.close()
            raise SevensError(f"{path} comes from a newer version of Sevens.")
        self._sql.executescript(
            f"""PRAGMA journal_mode = WAL;
            PRAGMA synchronous = NORMAL;
            PRAGMA secure_delete = ON;
            CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, changed REAL, room TEXT);
            PRAGMA user_version = {VERSION};"""
        )

    def close(self) -> None:
        self._sql.close()

    def count(self) -> int:
        return int(self._sql.execute("SELECT count(*) FROM rooms").fetchone()[0])

    def read(self, code: str) -> Room | None:
        row = self._sql.execute("SELECT room FROM rooms WHERE code = ?", (code,)).fetchone()
        try:
            return _read_room(row[0]) if row else None
        except (SevensError, ValueError, LookupError, TypeError):
            raise SevensError(_("The host’s copy of this room is damaged.")) from None

    def write(self, room: Room) -> None:
        try:
            row = (room.code, time(), _write_room(room))
            self._sql.execute("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?)", row)
        except sqlite3.Error as error:
            told = _("The host could not store that, so it did not happen: {why}", why=error)
            raise SevensError(told) from None

    def expire(self, idle_seconds: float) -> None:
        self._sql.execute("DELETE FROM rooms WHERE changed < ?", (time() - idle_seconds,))


def _write_room(room: Room) -> str:
    return json.dumps(
        {each.name: getattr(room, each.name) for each in fields(room)}
        | {
            "places": [vars(place) for place in room.places],
            "table": room.table and write_save(room.table.record),
            "class_game": room.class_game and class_game.save(room.class_game),
        }
    )


def _read_room(text: str) -> Room:
    stored = json.loads(text)
    stored["places"] = tuple(Place(**place) for place in stored["places"])
    stored["table"] = stored["table"] and read_save(stored["table"])
    stored["class_game"] = stored["class_game"] and class_game.load(stored["class_game"])
    return Room(**stored)
