"""A ledger as one file, to keep or to take to another device."""

import json

from sevens.game import NotationError, fields
from sevens.ledger.ledger import Ledger
from sevens.ledger.puzzle_progress import PuzzleProgress, read_progress, write_progress
from sevens.ledger.stored.entries_json import entries_fields, entries_from
from sevens.ledger.stored.journal import read_journal
from sevens.ledger.stored.results_json import FORMAT, results_fields, results_from
from sevens.table.save_json import read_save
from sevens.text.words import _

VERSION = 2
MAX_EXPORT_LENGTH = 4_000_000


def write_export(ledger: Ledger) -> str:
    puzzles = {"puzzles": json.loads(write_progress(ledger.puzzles))}
    parts = {**results_fields(ledger.older), **entries_fields(ledger.entries), **puzzles}
    return fields.write_document(FORMAT, VERSION, parts)


def read_export(text: str) -> Ledger:
    """The ledger in an export of any version. Each of its saves is known to be a legal game."""
    document = fields.read_document(text, FORMAT, VERSION, MAX_EXPORT_LENGTH)
    if document["version"] > 1:
        entries = entries_from(document)
    else:
        entries = read_journal(_part(document, "journal")) if "journal" in document else ()
    has_puzzles = "puzzles" in document
    puzzles = read_progress(_part(document, "puzzles")) if has_puzzles else PuzzleProgress()
    ledger = Ledger().merged(Ledger(entries, results_from(document), puzzles))
    for entry in ledger.latest:
        if entry.save:
            read_save(entry.save)
    return ledger


def importing(ledger: Ledger, text: str) -> Ledger:
    """The ledger with an export merged into it, unless that would be more than can be kept."""
    merged = ledger.merged(read_export(text))
    if len(write_export(merged)) > MAX_EXPORT_LENGTH:
        raise NotationError(_("Together with your own records it is more than can be kept."))
    return merged


def _part(document: fields.Fields, name: str) -> str:
    return json.dumps(document[name], ensure_ascii=False, separators=(",", ":"))
