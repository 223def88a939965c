"""A game as JSON. Loading replays every move, so a save that loads is a legal game."""

import re
from collections.abc import Sequence
from datetime import date

from sevens.game import NotationError
from sevens.game.checks import require_choice, require_whole
from sevens.game.fields import Fields, field, items, read_document, write_document
from sevens.game.options import RuleSet
from sevens.games import game_of
from sevens.table.save import MARKS, MAX_EVENTS, Occasion, Save
from sevens.table.setup import read_setup, write_setup
from sevens.table.table import Table
from sevens.text.words import quoted

FORMAT = "sevens-game"
VERSION = 2
MAX_SAVE_LENGTH = 2_000_000
GAME_ID = re.compile(r"[a-z0-9-]{1,32}")
# How a save spells each occasion. These are codes, and are never translated.
_SPELT: dict[Occasion, str] = {"shuffled": "", "winnable": "Winnable deal", "daily": "Daily deal"}


def write_save(save: Save) -> str:
    return write_document(
        FORMAT,
        VERSION,
        {
            "id": save.id,
            **write_setup(save.rules, save.seats),
            "events": list(save.events),
            "marks": save.marks,
            "kept_rolls": [{"seat": seat, "roll": roll} for seat, roll in save.kept_rolls],
            "occasion": _SPELT[save.occasion] + (f", {save.day}" if save.day else ""),
            "rotation": save.rotation,
        },
    )


def read_save(text: str, later_events: Sequence[str] = ()) -> Table:
    """The table in a save, after any `later_events` that were stored apart from it."""
    document = read_document(text, FORMAT, VERSION, MAX_SAVE_LENGTH)
    rules, seats = read_setup(document)
    events = (*items(document, "events", str), *later_events)
    require_whole("The number of moves", len(events), 0, MAX_EVENTS)
    marks = items(document, "marks", str)
    occasion, day = _occasion(field(document, "occasion", str))
    save = Save(
        id=checked_id(field(document, "id", str)),
        rules=rules,
        seats=seats,
        events=events,
        marks=tuple(require_choice("A mark", mark, [*MARKS]) for mark in marks),
        kept_rolls=tuple(_kept_roll(roll, rules) for roll in items(document, "kept_rolls", dict)),
        occasion=occasion,
        day=day,
        rotation=_rotation(document, rules),
    )
    return Table.replay(save)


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
    game = game_of(rules)
    roll = field(kept, "roll", str)
    if not game.is_luck(roll):
        raise NotationError(f"{quoted(roll)} is not a roll.")
    game.after(game.start(rules, 0), roll)
    return require_whole("A seat", kept.get("seat"), 0, rules.seats - 1), roll


def _rotation(document: Fields, rules: RuleSet) -> int:
    """In version 1 only a deal moved on: seat 0 rolled first, whatever the rotation."""
    if document["version"] == 1 and not game_of(rules).has_deals:
        return 0
    return require_whole("The rotation", document.get("rotation", 0), 0, rules.seats - 1)
