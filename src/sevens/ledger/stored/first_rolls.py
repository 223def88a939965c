"""The rolls that the page threw before the engine was up, and how they become a stored game."""

from datetime import date
from random import Random

from sevens.game import NotationError, fields
from sevens.ledger.desk import Desk
from sevens.ledger.shelf import shelf_of, shelved
from sevens.ledger.stored.desk_keys import UNREADABLE_SAVE, StoredDesk, require_game, store_desk
from sevens.ledger.stored.texts import Texts
from sevens.table.commands import Chance, Move, apply
from sevens.table.save import Save
from sevens.table.save_json import checked_id
from sevens.table.setup import read_setup
from sevens.table.table import Table

FIRST_ROLLS = "sevens.dice.first-rolls"
MAX_FIRST_ROLLS = 2
_FORMAT = "sevens-first-rolls"
_VERSION = 1
_MAX_LENGTH = 10_000


def after_roll(table: Table, roll: str) -> Table:
    """The table once the person in the first seat has thrown this."""
    if not table.game.is_luck(roll):
        raise NotationError("Only a roll can be thrown.")
    return apply(table, Move(0, table.turn, "roll"), Chance(Random(0), thrown=roll)).table


def take_over(texts: Texts, stored: StoredDesk, today: date) -> StoredDesk:
    """The dice desk once the first rolls are a game on it. Doing it twice is the same as once."""
    rolled = texts.read(FIRST_ROLLS, _read_first_rolls, UNREADABLE_SAVE)
    if rolled is None:
        return stored
    stored = store_desk(texts, "dice", stored, _seating(stored.desk, rolled, today))
    texts.put(FIRST_ROLLS, None)
    return stored


def _seating(desk: Desk, rolled: Table, today: date) -> Desk:
    """The table is empty, unless writes were cut off or another tab wrote at the same moment."""
    own = desk.table
    if own is None or not own.was_played:
        return Desk(rolled, desk.shelf)
    if own.save.id == rolled.save.id:
        lacks_a_roll = own.turn < rolled.turn and not own.save.marks
        return Desk(rolled, desk.shelf) if lacks_a_roll else desk
    shelf = (shelved(own, today), *desk.shelf)
    return Desk(rolled, shelf_of(shelf, sparing=shelf))


def _read_first_rolls(text: str) -> Table:
    document = fields.read_document(text, _FORMAT, _VERSION, _MAX_LENGTH)
    rules, seats = read_setup(document)
    save = Save(checked_id(fields.field(document, "id", str)), rules, seats)
    table = require_game("dice", Table.replay(save))
    for roll in fields.items(document, "rolls", str):
        table = after_roll(table, roll)
    return table
