"""A desk in local storage.

The game on the table is stored as a save that holds only its latest events. The others are in
pieces that never change. So a move is one small write, which also dates a game that it ends.
"""

import json
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from sevens.game import NotationError, fields
from sevens.game.interface import GameName
from sevens.ledger.desk import Desk
from sevens.ledger.entry import When, checksum
from sevens.ledger.shelf import Shelf, read_shelf, shelf_of, shelved, write_shelf
from sevens.ledger.stored.entries_json import when_fields, when_from
from sevens.ledger.stored.texts import Apology, Texts
from sevens.table import save_json
from sevens.table.save_json import MAX_SAVE_LENGTH, read_save, write_save
from sevens.table.table import Table
from sevens.text.words import N_, _

PIECE_LENGTH = 100
_PIECE_FORMAT = "sevens-piece"
_PIECE_VERSION = 1

UNREADABLE_SAVE = Apology(
    N_("Your saved game could not be read."),
    N_("Your saved game came from a newer version of Sevens."),
)
_SHELF = Apology(
    N_("Your earlier games could not be read."),
    N_("Your earlier games could not be read."),
)


class DeskKeys(NamedTuple):
    """Where one game's desk is stored. `piece` is how the key of each piece begins.

    Earlier releases keep their game under `old_table`. They would write over one that they cannot
    read, so while a tab still runs one, the two must not share a key.
    """

    old_table: str
    table: str
    piece: str
    shelf: str


class StoredDesk(NamedTuple):
    """A desk, with the names of its game's pieces in order, and its shelf as that is stored."""

    desk: Desk = Desk()
    pieces: tuple[str, ...] = ()
    shelf: Shelf = ()
    has_old_table: bool = False  # which the next write replaces


class _StoredGame(NamedTuple):
    table: Table
    ended: When | None
    pieces: tuple[str, ...]


def desk_keys(game: GameName) -> DeskKeys:
    return DeskKeys(*(f"sevens.{game}.{it}" for it in ("game", "table", "piece.", "shelf")))


def load_desk(texts: Texts, game: GameName, today: date) -> StoredDesk:
    """The stored desk. Another tab may be part of the way through its writes, so none is tidied."""
    keys = desk_keys(game)
    stored_shelf = texts.read(keys.shelf, read_shelf, _SHELF) or ()
    old = texts.read(keys.old_table, lambda text: _read_game(text, game, texts), UNREADABLE_SAVE)
    had_table = keys.table in texts.stored
    ours = texts.read(keys.table, lambda text: _read_game(text, game, texts), UNREADABLE_SAVE)
    if had_table and not ours:
        for key in texts.keys(keys.piece):
            texts.set_aside(key)
    # An earlier release that finds no game starts one, which is nothing until somebody plays it.
    if ours and old and not old.table.was_played:
        old = None
    shelf = stored_shelf
    found = ours
    if old and not (ours and _begins_with(ours.table, old.table)):
        found = old
        if ours and ours.table.was_played:
            shelf = shelf_of((shelved(ours.table, today), *shelf), sparing=shelf)
    if not found:
        return StoredDesk(Desk(shelf=shelf), (), stored_shelf)
    shelf = tuple(each for each in shelf if not each.holds(found.table))
    desk = Desk(found.table, shelf, found.ended)
    return StoredDesk(desk, found.pieces, stored_shelf, has_old_table=old is not None)


def _begins_with(table: Table, earlier: Table) -> bool:
    is_same_game = table.save.id == earlier.save.id
    return is_same_game and list(table.events[: earlier.turn]) == list(earlier.events)


def store_desk(texts: Texts, game: GameName, before: StoredDesk, desk: Desk) -> StoredDesk:
    """Writes what has changed. A game is on the shelf both before it leaves and until it comes."""
    if desk.table is None or desk.table is before.desk.table:
        return before._replace(desk=desk)
    keys = desk_keys(game)
    if any(each not in before.shelf for each in desk.shelf):
        going = (each for each in before.shelf if each not in desk.shelf)
        texts.put(keys.shelf, write_shelf((*desk.shelf, *going)))
    pieces = _store_game(texts, keys, before, desk.table, desk.ended)
    if desk.shelf != before.shelf:
        texts.put(keys.shelf, write_shelf(desk.shelf) if desk.shelf else None)
    return StoredDesk(desk, pieces, desk.shelf)


def _store_game(
    texts: Texts, keys: DeskKeys, before: StoredDesk, table: Table, ended: When | None
) -> tuple[str, ...]:
    pieces = _store_pieces(texts, keys, before, table)
    last_events = table.events[len(pieces) * PIECE_LENGTH :]
    more: dict[str, object] = {"follows": pieces[-1]} if pieces else {}
    if ended:
        more["ended"] = when_fields(ended)
    texts.put(keys.table, _adding(write_save(replace(table.save, events=last_events)), **more))
    if before.has_old_table:
        texts.put(keys.old_table, None)
    if pieces != before.pieces or not _goes_on_from(before, table):
        in_use = {keys.piece + name for name in pieces}
        for key in texts.keys(keys.piece):
            if key not in in_use:
                texts.put(key, None)
    return pieces


def _store_pieces(
    texts: Texts, keys: DeskKeys, before: StoredDesk, table: Table
) -> tuple[str, ...]:
    """Each piece names the one that it follows, and is named by its place and its checksum."""
    pieces = list(before.pieces if _goes_on_from(before, table) else ())
    for place in range(len(pieces), table.turn // PIECE_LENGTH):
        events = table.events[place * PIECE_LENGTH : (place + 1) * PIECE_LENGTH]
        content = {"follows": pieces[-1] if pieces else "", "events": list(events)}
        text = fields.write_document(_PIECE_FORMAT, _PIECE_VERSION, content)
        pieces.append(f"{place}-{checksum(text)}")
        texts.put(keys.piece + pieces[-1], text)
    return tuple(pieces)


def _goes_on_from(before: StoredDesk, table: Table) -> bool:
    """Whether the stored pieces begin this game: only then does it share their very last state."""
    old = before.desk.table
    turn = len(before.pieces) * PIECE_LENGTH
    if old is None or turn > min(old.turn, table.turn):
        return False
    return old.states[turn] is table.states[turn]


def _read_game(text: str, game: GameName, texts: Texts) -> _StoredGame:
    document = fields.read_document(text, save_json.FORMAT, save_json.VERSION, MAX_SAVE_LENGTH)
    pieces: list[str] = []
    runs = [fields.items(document, "events", str)]
    name = fields.field(document, "follows", str) if "follows" in document else ""
    while name:
        piece_text = texts.stored.get(desk_keys(game).piece + name, "")
        if not name.endswith(checksum(piece_text)) or name in pieces:
            raise NotationError("A piece of the game is missing or changed.")
        piece = fields.read_document(piece_text, _PIECE_FORMAT, _PIECE_VERSION, MAX_SAVE_LENGTH)
        pieces.insert(0, name)
        runs.insert(0, fields.items(piece, "events", str))
        name = fields.field(piece, "follows", str)
    whole = _adding(text, events=[event for run in runs for event in run])
    table = require_game(game, read_save(whole))
    has_ended = table.state.is_over and "ended" in document
    ended = when_from(fields.field(document, "ended", dict)) if has_ended else None
    return _StoredGame(table, ended, tuple(pieces))


def require_game(game: GameName, table: Table) -> Table:
    if table.game.name != game:
        raise NotationError(_("That is a game of the other kind."))
    return table


def _adding(save: str, **more: object) -> str:
    return json.dumps(json.loads(save) | more, ensure_ascii=False, separators=(",", ":"))
