"""A game as JSON. Loading replays every move, so a save that loads is a legal game."""

import re
from datetime import date

from sevens.game import NotationError
from sevens.game.checks import require_choice, require_whole
from sevens.game.fields import Fields, field, items, read_document, write_document
from sevens.game.options import RuleSet
from sevens.games import game_of
from sevens.table.record import MARKS, MAX_EVENTS, Occasion, Record
from sevens.table.setup import read_setup, write_setup
from sevens.table.table import Table
from sevens.text.words import quoted

FORMAT, VERSION = "sevens-game", 1
MAX_SAVE_LENGTH = 1_000_000
GAME_ID = re.compile(r"[a-z0-9-]{1,32}")
# How version 1 spells each occasion. These are codes, and are never translated.
_SPELT: dict[Occasion, str] = {"shuffled": "", "winnable": "Winnable deal", "daily": "Daily deal"}


def write_save(record: Record) -> str:
    return write_document(
        FORMAT,
        VERSION,
        {
            "id": record.id,
            **write_setup(record.rules, record.seats),
            "events": record.events,
            "marks": record.marks,
            "kept_rolls": [{"seat": seat, "roll": roll} for seat, roll in record.kept_rolls],
            "occasion": _SPELT[record.occasion] + (f", {record.day}" if record.day else ""),
            **({"rotation": record.rotation} if record.rotation else {}),
        },
    )


def read_save(text: str) -> Table:
    save = read_document(text, FORMAT, VERSION, MAX_SAVE_LENGTH)
    (rules, seats), game_id = read_setup(save), checked_id(field(save, "id", str))
    events = items(save, "events", str)
    require_whole("The number of moves", len(events), 0, MAX_EVENTS)
    marks = tuple(require_choice("A mark", mark, [*MARKS]) for mark in items(save, "marks", str))
    kept = tuple(_kept_roll(roll, rules) for roll in items(save, "kept_rolls", dict))
    occasion, day = _occasion(field(save, "occasion", str))
    rotation = require_whole("The rotation", save.get("rotation", 0), 0, rules.seats - 1)
    return Table.replay(Record(game_id, rules, seats, events, marks, kept, occasion, day, rotation))


def checked_id(text: str) -> str:
    if not GAME_ID.fullmatch(text):
        raise NotationError(f"{quoted(text)} is not the id of a game.")
    return text


def _occasion(text: str) -> tuple[Occasion, date | None]:
    spelt, _, day = text.partition(", ")
    try:
        kind = next(kind for kind in _SPELT if _SPELT[kind] == spelt)
        return kind, date.fromisoformat(day) if day else None
    except (StopIteration, ValueError):
        raise NotationError(f"The field 'occasion' cannot be {quoted(text)}.") from None


def _kept_roll(kept: Fields, rules: RuleSet) -> tuple[int, str]:
    game, roll = game_of(rules), field(kept, "roll", str)
    if not game.is_luck(roll):
        raise NotationError(f"{quoted(roll)} is not a roll.")
    game.after(game.start(rules, 0), roll)
    return require_whole("A seat", kept.get("seat"), 0, rules.seats - 1), roll
