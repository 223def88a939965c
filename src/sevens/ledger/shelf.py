"""Games that made way for another, so that starting one never loses the last."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from sevens.game import SevensError, fields
from sevens.ledger.entry import checksum
from sevens.table.save_json import read_save, write_save
from sevens.table.table import Table
from sevens.text.words import speaking

VERSION = 1
MAX_SHELVED = 8
MAX_SHELF_LENGTH = 5_000_000


class Shelved(NamedTuple):
    """A game on the shelf. `title` and `players` are shown only if its save cannot be read."""

    save: str
    id: str
    title: str
    players: str
    finished: bool
    on: str

    @property
    def key(self) -> str:
        return checksum(self.save)

    def holds(self, table: Table) -> bool:
        """Whether this is that very game, whichever version of the format it was saved in."""
        with suppress(SevensError):
            return self.id == table.save.id and read_save(self.save).save == table.save
        return False

    def changed(self, change: Callable[[Table], Table]) -> "Shelved":
        """After a change to the game's details. One that is finished or damaged is left alone."""
        table = None if self.finished else _opened(self.save)
        if table and (after := change(table)) is not table:
            return self._replace(save=write_save(after.save))
        return self


@lru_cache(maxsize=MAX_SHELVED)
def _opened(save: str) -> Table | None:
    with suppress(SevensError):
        return read_save(save)
    return None


# Newest first.
Shelf = tuple[Shelved, ...]


def shelved(table: Table, today: date) -> Shelved:
    with speaking(None):
        title = str(table.save.rules)
    players = ", ".join(player.name for player in table.players)
    save = write_save(table.save)
    return Shelved(save, table.save.id, title, players, table.state.is_over, str(today))


def shelf_of(games: Iterable[Shelved], sparing: Iterable[Shelved]) -> Shelf:
    """Each game once. If there are too many, finished games make way before unfinished ones.

    It is never too small to hold as many unfinished games as `sparing` has.
    """
    room = max(MAX_SHELVED, sum(not game.finished for game in sparing))
    unique: dict[str, Shelved] = {}
    for game in games:
        unique.setdefault(game.save, game)
    kept = sorted(unique.values(), key=lambda game: game.finished)[:room]
    return tuple(game for game in unique.values() if game in kept)


def write_shelf(shelf: Shelf) -> str:
    document = {"version": VERSION, "games": [game._asdict() for game in shelf]}
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


def read_shelf(text: str) -> Shelf:
    document = fields.read_document(text, None, VERSION, MAX_SHELF_LENGTH)
    return tuple(map(_read_shelved, fields.items(document, "games", dict)))


def _read_shelved(line: fields.Fields) -> Shelved:
    return Shelved(
        save=fields.field(line, "save", str),
        id=fields.field(line, "id", str),
        title=fields.field(line, "title", str),
        players=fields.field(line, "players", str),
        finished=line.get("finished") is True,
        on=fields.field(line, "on", str) if "on" in line else "",
    )
