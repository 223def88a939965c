"""An export: the records, with whatever else a device keeps as further keys of the same file."""

import json
from dataclasses import dataclass, field

from sevens.game import NotationError, fields
from sevens.table import journal as journals
from sevens.table import puzzle_progress as puzzles
from sevens.table import results as records
from sevens.table.saves import read_save
from sevens.text.words import _

MAX_BACKUP_LENGTH = (
    records.MAX_RECORDS_LENGTH + journals.MAX_JOURNAL_LENGTH + puzzles.MAX_PROGRESS_LENGTH
)


@dataclass(frozen=True)
class Backup:
    results: records.Results = field(default_factory=records.Results)
    journal: journals.Journal = field(default_factory=journals.Journal)
    solved: puzzles.Progress = field(default_factory=puzzles.Progress)

    def texts(self) -> dict[str, str]:
        """What a device stores, by slot."""
        return {
            "records": records.write_results(self.results),
            "journal": journals.write_journal(self.journal),
            "puzzles": puzzles.write_progress(self.solved),
        }

    def merged(self, other: "Backup") -> "Backup":
        results = self.results.merged(other.results.tallies)
        if len(records.write_results(results)) > records.MAX_RECORDS_LENGTH:
            raise NotationError(_("Together with your own records it is more than can be kept."))
        return Backup(results, self.journal.merged(other.journal), self.solved.merged(other.solved))


def write_backup(backup: Backup) -> str:
    empty = Backup().texts()
    parts = {slot: json.loads(text) for slot, text in backup.texts().items() if text != empty[slot]}
    return _compact(parts.pop("records", json.loads(empty["records"])) | parts)


def read_backup(text: str) -> Backup:
    document = {**fields.read_document(text, records.FORMAT, records.VERSION, MAX_BACKUP_LENGTH)}
    parts = Backup().texts()
    for slot in parts.keys() & document.keys() - {"records"}:
        parts[slot] = _compact(document.pop(slot))
    journal = journals.Journal().merged(journals.read_journal(parts["journal"]))
    for save in journal.saves():
        read_save(save)
    return Backup(
        records.read_results(_compact(document)), journal, puzzles.read_progress(parts["puzzles"])
    )


def _compact(document: object) -> str:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))
