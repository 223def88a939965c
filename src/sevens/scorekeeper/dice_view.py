"""A dice sheet as the page draws it, and as text to share."""

from typing import NamedTuple

from sevens.dice.notation import parse_roll
from sevens.dice.state import STOP
from sevens.dice.words import turn_result
from sevens.scorekeeper.dice_sheet import DiceSheet, turns_of
from sevens.table.save_json import write_save
from sevens.table.table import Table
from sevens.table.view import TableView
from sevens.text.words import _, in_a_row, sentences


class DiceSheetView(NamedTuple):
    """`ask` says whose die is wanted. The `save` is for the review and the earlier turns."""

    table: TableView
    save: str
    faces: tuple[int, ...]
    ask: str
    can_undo: bool


class ListedEntry(NamedTuple):
    """A roll, or a stop, which has no faces."""

    number: int
    event: str
    faces: tuple[int, ...]
    label: str


class ListedTurn(NamedTuple):
    name: str
    entries: tuple[ListedEntry, ...]
    ending: str


def dice_view(sheet: DiceSheet) -> DiceSheetView:
    table = sheet.table
    # A stop that wins is still the player's to call.
    view = table.view(table.state.mover if table.awaits_move else None)._replace(forced=None)
    can_undo = bool(sheet.faces or table.turn)
    return DiceSheetView(view, write_save(table.save), sheet.faces, _ask(sheet), can_undo)


def listed_turns(table: Table) -> list[ListedTurn]:
    return [
        ListedTurn(
            table.players[table.states[turn[0]].mover].name,
            tuple(_listed_entry(table, number) for number in turn),
            turn_result(table.step(turn[-1]), table.players),
        )
        for turn in turns_of(table)
    ]


def dice_text(sheet: DiceSheet) -> str:
    table = sheet.table
    view = table.view(None)
    lines = [view.title, view.result.headline if view.result else view.prompt]
    for player, score in zip(table.players, table.state.scores, strict=True):
        lines.append(f"{player}: {score}")
    lines.append("")
    for turn in listed_turns(table):
        rolls = in_a_row([entry.label for entry in turn.entries if entry.faces])
        lines.append(sentences(f"{turn.name}: {rolls}", turn.ending and f"({turn.ending})"))
    return "\n".join(lines).strip()


def _listed_entry(table: Table, number: int) -> ListedEntry:
    event = table.events[number]
    if event == STOP:
        return ListedEntry(number, event, (), _("Stop"))
    return ListedEntry(number, event, parse_roll(event), event)


def _ask(sheet: DiceSheet) -> str:
    name = sheet.table.players[sheet.table.state.mover]
    if sheet.faces:
        return _("{name}: {face} and…", name=name, face=sheet.faces[0])
    return _("{name}: tap what you roll", name=name)
