"""Rooms in SQLite: a row for each room, and one for each event at its table."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from time import time
from typing import NamedTuple

from sevens.game import SevensError
from sevens.game.growing import growing
from sevens.rooms.room import Room
from sevens.rooms.room_json import read_room, split_events, write_room
from sevens.text.words import _

VERSION = 2
FILE_NAME = "rooms.sqlite3"

_SETTINGS = (
    "PRAGMA journal_mode = WAL",
    "PRAGMA synchronous = FULL",
    "PRAGMA fullfsync = ON",  # without which macOS leaves the data in the drive's cache
    "PRAGMA secure_delete = ON",
)
_TABLES = (
    "CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, changed REAL, room TEXT)",
    """CREATE TABLE IF NOT EXISTS events (
        code TEXT, turn INTEGER, made REAL, event TEXT, PRIMARY KEY (code, turn)
    ) WITHOUT ROWID""",
)
_WRITE_ROOM = """INSERT INTO rooms VALUES (?, ?, ?)
    ON CONFLICT (code) DO UPDATE SET changed = excluded.changed, room = excluded.room"""
_IDLE_ROOMS = """SELECT code FROM rooms WHERE changed < :since AND :since > coalesce(
    (SELECT made FROM events WHERE events.code = rooms.code ORDER BY turn DESC LIMIT 1), 0
)"""
_DAMAGE = (ValueError, LookupError, TypeError)


class Change(NamedTuple):
    """A room as it is to be, and as it was last stored, unless it is new."""

    room: Room
    stored: Room | None


class Database:
    """A write has been synced to the disk when it returns, so it outlives a power cut."""

    def __init__(self, folder: Path) -> None:
        path = folder / FILE_NAME
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Opened by whoever starts the server, and then used by the store's thread alone.
            self._sql = sqlite3.connect(path, timeout=0, check_same_thread=False)
            self._prepare(path)
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise SevensError(f"Another host is using {folder}. Give --data DIR.") from None
            raise SevensError(f"Cannot use {path}: {error}.") from None
        except OSError as error:
            raise SevensError(f"Cannot keep rooms in {folder}: {error.strerror}.") from None

    def close(self) -> None:
        self._sql.close()

    def count(self) -> int:
        return int(self._sql.execute("SELECT count(*) FROM rooms").fetchone()[0])

    def read(self, code: str) -> Room | None:
        row = self._sql.execute("SELECT room FROM rooms WHERE code = ?", (code,)).fetchone()
        if row is None:
            return None
        events = self._sql.execute("SELECT event FROM events WHERE code = ? ORDER BY turn", (code,))
        try:
            return read_room(row[0], [event for (event,) in events])
        except _DAMAGE:
            raise SevensError(_("The host’s copy of this room is damaged.")) from None

    def write(self, room: Room, stored: Room | None = None) -> None:
        self.write_all([Change(room, stored)])

    def write_all(self, changes: Sequence[Change]) -> None:
        """Stores these changes with one sync: all of them, or none."""
        try:
            with self._sql:
                for change in changes:
                    self._write(*change)
        except sqlite3.Error:
            # A commit whose sync failed is still in the log, where a restart would find it.
            with suppress(sqlite3.Error):
                self._sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            raise

    def expire(self, idle_seconds: float, in_use: Sequence[str] = ()) -> None:
        """Deletes the rooms that have not changed for this long, but for those `in_use`."""
        found = self._sql.execute(_IDLE_ROOMS, {"since": time() - idle_seconds})
        idle = [(code,) for (code,) in found if code not in in_use]
        with self._sql:
            self._sql.executemany("DELETE FROM events WHERE code = ?", idle)
            self._sql.executemany("DELETE FROM rooms WHERE code = ?", idle)

    def _prepare(self, path: Path) -> None:
        self._sql.execute("PRAGMA locking_mode = EXCLUSIVE")
        version = self._sql.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            self.close()
            raise SevensError(f"{path} comes from a newer version of Sevens.")
        for setting in _SETTINGS:
            self._sql.execute(setting)
        with self._sql:
            self._sql.execute("BEGIN")  # which Python does by itself only for changes to rows
            for table in _TABLES:
                self._sql.execute(table)
            if version == 1:
                self._upgrade_from_version_1()
            self._sql.execute(f"PRAGMA user_version = {VERSION}")

    def _upgrade_from_version_1(self) -> None:
        """Moves each table's events into rows. A damaged room is left exactly as it is."""
        for code, changed, text in self._sql.execute("SELECT * FROM rooms").fetchall():
            with suppress(*_DAMAGE):
                room, events = split_events(text)
                self._add_events(code, 0, events, changed)
                self._sql.execute("UPDATE rooms SET room = ? WHERE code = ?", (room, code))

    def _write(self, room: Room, stored: Room | None) -> None:
        """Only what differs is written, so an ordinary move is one new row."""
        if stored is None or _without_events(room) != _without_events(stored):
            self._sql.execute(_WRITE_ROOM, (room.code, time(), write_room(room)))
        self._write_events(room.code, _events(room), _events(stored))

    def _write_events(self, code: str, events: Sequence[str], stored: Sequence[str]) -> None:
        kept = len(stored)
        if not growing(events).begins_with(growing(stored)):
            self._sql.execute("DELETE FROM events WHERE code = ?", (code,))
            kept = 0
        self._add_events(code, kept, events[kept:], time())

    def _add_events(self, code: str, first: int, events: Sequence[str], made: float) -> None:
        rows = [(code, turn, made, event) for turn, event in enumerate(events, first)]
        self._sql.executemany("INSERT INTO events VALUES (?, ?, ?, ?)", rows)


def _events(room: Room | None) -> Sequence[str]:
    return room.table.events if room and room.table else ()


def _without_events(room: Room) -> object:
    """All that the room's own row holds, in a form that is quick to compare."""
    save = room.table and replace(room.table.save, events=())
    return vars(room) | {"table": save}
