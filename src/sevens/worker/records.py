"""Routes for the ledger as a whole: Records, grades, export, import and erase."""

from dataclasses import replace
from typing import NamedTuple

from sevens.game import NotationError, SevensError
from sevens.games import GAMES
from sevens.ledger import grading
from sevens.ledger.device import Device
from sevens.ledger.ledger import Ledger
from sevens.ledger.record_line import record_line
from sevens.ledger.stored.export import importing, write_export
from sevens.ledger.summary import GameSummary, summary
from sevens.table.view import RecordLine
from sevens.text.words import _, ngettext, sentences
from sevens.worker.visit import Stored, Update, Visit


class RecordBook(NamedTuple):
    """All that the Records screen shows."""

    lines: tuple[RecordLine, ...]
    summaries: tuple[GameSummary, ...]
    can_export: bool
    can_erase: bool


class RecordsReply(NamedTuple):
    update: Update
    view: RecordBook


class TextReply(NamedTuple):
    update: Update
    text: str


class BareReply(NamedTuple):
    update: Update


def show(stored: Stored) -> RecordsReply:
    visit = Visit(stored)
    return RecordsReply(visit.leaving(), _book(visit.device))


def grade(stored: Stored) -> BareReply:
    """Grades the newest game that awaits it."""
    visit = Visit(stored)
    ledger = visit.device.ledger
    for entry in ledger.ungraded[-1:]:
        ledger = ledger.graded(entry.key, grading.grade(entry.save or ""))
    return BareReply(visit.leaving(replace(visit.device, ledger=ledger)))


def recall(stored: Stored, key: str) -> TextReply:
    """The save of one of the latest games."""
    visit = Visit(stored)
    entry = visit.device.ledger.find(key)
    if not (entry and entry.save):
        raise SevensError(_("That game is no longer among your latest."))
    return TextReply(visit.leaving(), entry.save)


def export(stored: Stored) -> TextReply:
    visit = Visit(stored)
    return TextReply(visit.leaving(), write_export(visit.device.ledger))


def add(stored: Stored, imported: str) -> TextReply:
    """Merges an exported file into what is here, and says what came of it."""
    visit = Visit(stored)
    before = visit.device.ledger
    try:
        after = importing(before, imported)
    except SevensError as error:
        raise NotationError(sentences(_("Nothing was imported from that file."), error)) from None
    added = _count(after) - _count(before)
    if added > 0:
        message = ngettext("Imported {n} new result.", "Imported {n} new results.", added)
    else:
        message = _("No new results to import.") if after == before else _("Imported.")
    return TextReply(visit.leaving(replace(visit.device, ledger=after)), message)


def erase(stored: Stored) -> BareReply:
    return BareReply(Visit(stored).erasing())


def _count(ledger: Ledger) -> int:
    return sum(len(line.won) + len(line.lost) for line in ledger.results.lines.values())


def _book(device: Device) -> RecordBook:
    ledger = device.ledger
    lines = (record_line(*each) for each in ledger.results.lines.items())
    can_export = ledger != Ledger()
    has_games = any(it.shelf or (it.table and it.table.was_played) for it in device.desks.values())
    return RecordBook(
        tuple(sorted(lines, key=lambda line: (line.rules, line.player, line.opponents))),
        tuple(summary(game, ledger) for game in GAMES.values()),
        can_export,
        can_erase=can_export or has_games or bool(device.tries),
    )
