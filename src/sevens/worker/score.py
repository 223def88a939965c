"""Routes for the scorekeeper. The page stores the sheet's text, and sends it with each change."""

from typing import NamedTuple

from sevens.game import SevensError
from sevens.scorekeeper.card_view import CardSheetView, card_text, card_view
from sevens.scorekeeper.commands import SheetCommand
from sevens.scorekeeper.dice_sheet import DiceSheet, UnsureError
from sevens.scorekeeper.dice_view import (
    DiceSheetView,
    ListedTurn,
    dice_text,
    dice_view,
    listed_turns,
)
from sevens.scorekeeper.sheet import Sheet, amended, blank, changed, read_sheet, write_sheet
from sevens.table.setup import TableSetup, write_setup
from sevens.text.words import _


class KeptSheet(NamedTuple):
    """The text to store, and the view of one game or the other.

    With a `question` nothing has changed, and the command waits for the keeper to be sure.
    """

    stored: str
    setup: TableSetup
    has_entries: bool
    dice: DiceSheetView | None
    cards: CardSheetView | None
    question: str = ""


class OpenedSheet(NamedTuple):
    sheet: KeptSheet | None
    problem: str = ""


def resume(stored: str) -> OpenedSheet:
    """The stored sheet, or why it cannot be read."""
    try:
        return OpenedSheet(_kept(read_sheet(stored)))
    except SevensError as error:
        return OpenedSheet(None, _("The score sheet could not be read. {why}", why=error))


def start(setup: TableSetup, first: int = 0) -> KeptSheet:
    return _kept(blank(setup, first))


def amend(stored: str, setup: TableSetup) -> KeptSheet:
    return _kept(amended(read_sheet(stored), setup))


def change(stored: str, command: SheetCommand) -> KeptSheet:
    sheet = read_sheet(stored)
    try:
        return _kept(changed(sheet, command))
    except UnsureError as question:
        return _kept(sheet)._replace(question=str(question))


def turns(stored: str) -> list[ListedTurn]:
    """Every entry of a dice game, to choose one to correct."""
    sheet = read_sheet(stored)
    return listed_turns(sheet.table) if isinstance(sheet, DiceSheet) else []


def text(stored: str) -> str:
    sheet = read_sheet(stored)
    return dice_text(sheet) if isinstance(sheet, DiceSheet) else card_text(sheet)


def _kept(sheet: Sheet) -> KeptSheet:
    stored = write_sheet(sheet)
    if isinstance(sheet, DiceSheet):
        dice = dice_view(sheet)
        return KeptSheet(stored, dice.table.setup, dice.can_undo, dice, None)
    setup = write_setup(sheet.rules, sheet.seats)
    return KeptSheet(stored, setup, sheet.has_entries, None, card_view(sheet))
