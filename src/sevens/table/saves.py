"""A game as JSON. Loading replays every move, so a save that loads is a legal game."""

import re
from typing import Any

from sevens.cards.game import CardTable
from sevens.dice.game import DiceTable, faces_of
from sevens.dice.rules import Rules as DiceRules
from sevens.game import NotationError
from sevens.game.checks import require_choice, require_whole
from sevens.game.fields import Fields, field, items, read_document, write_document
from sevens.table.record import MARKS, MAX_EVENTS, Record
from sevens.table.setup import EitherTable, read_setup, write_setup
from sevens.text.words import quoted

FORMAT, VERSION = "sevens-game", 1
MAX_SAVE_LENGTH = 1_000_000
GAME_ID = re.compile(r"[a-z0-9-]{1,32}")
_OCCASION = re.compile(r"[A-Za-z0-9 ,-]{0,40}")


def write_save(record: Record[Any]) -> str:
    return write_document(
        FORMAT,
        VERSION,
        {
            "id": record.id,
            **write_setup(record.rules, record.seats),
            "events": record.events,
            "marks": record.marks,
            "kept_rolls": [{"seat": seat, "roll": roll} for seat, roll in record.kept_rolls],
            "occasion": record.occasion,
        },
    )


def read_save(text: str) -> EitherTable:
    save = read_document(text, FORMAT, VERSION, MAX_SAVE_LENGTH)
    rules, seats = read_setup(save)
    game_id, occasion = _matching(save, "id", GAME_ID), _matching(save, "occasion", _OCCASION)
    events = items(save, "events", str)
    require_whole("The number of moves", len(events), 0, MAX_EVENTS)
    marks = tuple(require_choice("A mark", mark, MARKS) for mark in items(save, "marks", str))
    if isinstance(rules, DiceRules):
        kept = tuple(_kept_roll(roll, rules) for roll in items(save, "kept_rolls", dict))
        return DiceTable.replay(Record(game_id, rules, seats, events, marks, kept, occasion))
    if not events:
        raise NotationError("It holds no deal.")
    return CardTable.replay(Record(game_id, rules, seats, events, marks, (), occasion))


def _matching(save: Fields, name: str, pattern: re.Pattern[str]) -> str:
    value = field(save, name, str)
    if not pattern.fullmatch(value):
        raise NotationError(f"The field '{name}' cannot be {quoted(value)}.")
    return value


def _kept_roll(kept: Fields, rules: DiceRules) -> tuple[int, str]:
    roll = field(kept, "roll", str)
    if rules.outcome(faces_of(roll)) is None:
        raise NotationError(f"This game’s dice cannot roll {roll}.")
    return require_whole("A seat", kept.get("seat"), 0, rules.seats - 1), roll
