"""A sheet of either game: how it starts, changes and is stored."""

from dataclasses import asdict

from sevens.cards.rules import Rules as CardRules
from sevens.game import NotationError, SevensError
from sevens.game.checks import require_whole
from sevens.game.fields import Fields, field, items, read_document, read_value, write_document
from sevens.game.options import RuleSet
from sevens.scorekeeper.card_sheet import CardSheet, Correction
from sevens.scorekeeper.commands import (
    CardCommand,
    DiceCommand,
    Face,
    Place,
    SheetCommand,
    TapCard,
    TypeIn,
)
from sevens.scorekeeper.deal import Deal
from sevens.scorekeeper.dice_sheet import DiceSheet
from sevens.table.save_json import MAX_SAVE_LENGTH, read_save, write_save
from sevens.table.seats import Seat, told_apart
from sevens.table.setup import read_setup, write_setup
from sevens.text.words import _

FORMAT = "sevens-scorekeeper"
VERSION = 1

Sheet = DiceSheet | CardSheet


def blank(setup: Fields, first: int) -> Sheet:
    rules, seats = _people_and_rules(setup)
    if isinstance(rules, CardRules):
        return CardSheet(rules, seats, Deal.blank(len(seats)))
    return DiceSheet.blank(rules, seats, first)


def amended(sheet: Sheet, setup: Fields) -> Sheet:
    """The same scores under other names or rules."""
    rules, seats = _people_and_rules(setup)
    if isinstance(sheet, CardSheet) and isinstance(rules, CardRules):
        return sheet.amended(rules, seats)
    if isinstance(sheet, DiceSheet) and not isinstance(rules, CardRules):
        return sheet.amended(rules, seats)
    raise SevensError(_("The scores so far do not fit these players and rules."))


def changed(sheet: Sheet, command: SheetCommand) -> Sheet:
    if isinstance(sheet, DiceSheet) and isinstance(command, DiceCommand):
        return sheet.after(command)
    if isinstance(sheet, CardSheet) and isinstance(command, CardCommand):
        return sheet.after(command)
    raise SevensError(_("The game has moved on since that tap."))


def write_sheet(sheet: Sheet) -> str:
    if isinstance(sheet, DiceSheet):
        dice = {"game": "dice", "save": write_save(sheet.table.save), "faces": sheet.faces}
        return write_document(FORMAT, VERSION, dice)
    cards = {
        **write_setup(sheet.rules, sheet.seats),
        "deals": [asdict(deal) for deal in sheet.deals],
        "draft": asdict(sheet.draft),
        "correction": sheet.correction and asdict(sheet.correction),
    }
    return write_document(FORMAT, VERSION, cards)


def read_sheet(text: str) -> Sheet:
    """The stored sheet. It refuses one that could not have been entered."""
    document = read_document(text, FORMAT, VERSION, MAX_SAVE_LENGTH)
    if field(document, "game", str) == "dice":
        return _read_dice(document)
    return _read_cards(document)


def _people_and_rules(setup: Fields) -> tuple[RuleSet, tuple[Seat, ...]]:
    rules, seats = read_setup(setup)
    return rules, told_apart([Seat(seat.name) for seat in seats])


def _read_dice(document: Fields) -> DiceSheet:
    table = read_save(field(document, "save", str))
    if table.game.name != "dice":
        raise NotationError("The save is not of a dice game.")
    sheet = DiceSheet(table)
    for face in items(document, "faces", int):
        sheet = sheet.after(Face(face))
    return sheet


def _read_cards(document: Fields) -> CardSheet:
    rules, seats = _people_and_rules(document)
    if not isinstance(rules, CardRules):
        raise NotationError("The rules are not those of a card game.")
    empty = CardSheet(rules, seats, Deal.blank(len(seats)))
    deals = read_value("deals", document.get("deals"), tuple[Deal, ...])
    draft = read_value("draft", document.get("draft"), Deal)
    correction = read_value("correction", document.get("correction"), Correction | None)
    for deal in (*deals, draft):
        _check(deal, empty)
    if correction:
        _check(correction.deal, empty)
        require_whole("The deal", correction.number, 0, len(deals) - 1)
    sheet = CardSheet(rules, seats, draft, deals, correction)
    sheet.rows()  # refuses a deal that cannot be scored
    return sheet


def _check(deal: Deal, sheet: CardSheet) -> None:
    """Enters a stored deal again on an empty sheet, and sees that it comes out the same."""
    for seat, hand in enumerate(deal.hands):
        sheet = sheet.after(TypeIn(seat, "total", hand.total))
        sheet = sheet.after(TypeIn(seat, "passes", hand.passes))
        for card in hand.cards:
            sheet = sheet.after(TapCard(seat, card))
    for seat in deal.order:
        sheet = sheet.after(Place(seat))
    if sheet.draft != deal:
        raise NotationError("A deal does not fit the table.")
