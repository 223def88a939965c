"""Routes for the records screen."""

from dataclasses import dataclass
from typing import NamedTuple, TypedDict

from sevens.game import NotationError, SevensError
from sevens.games import GAMES
from sevens.table.backup import Backup, read_backup, write_backup
from sevens.table.journal import Journal, read_journal
from sevens.table.progress import Progress, progress
from sevens.table.puzzle_progress import read_progress
from sevens.table.record_line import record_line
from sevens.table.view import RecordLine
from sevens.text.words import _, ngettext, sentences
from sevens.worker.kept import Reply, opened, stored_results


class KeptRecords(TypedDict):
    records: str | None
    journal: str | None
    puzzles: str | None


class RecordBook(NamedTuple):
    """`text` is what an export holds, and is empty if there is nothing to export."""

    text: str
    lines: tuple[RecordLine, ...]
    progress: tuple[Progress, ...]
    message: str


@dataclass(frozen=True)
class RecordsReply(Reply):
    view: RecordBook


def show(kept: KeptRecords) -> RecordsReply:
    unreadable: dict[str, str] = {}
    return RecordsReply({}, unreadable, _book(_stored(kept, unreadable), ""))


def add(kept: KeptRecords, imported: str) -> RecordsReply:
    """Merges an exported file into what is here."""
    unreadable: dict[str, str] = {}
    before = _stored(kept, unreadable)
    try:
        after = before.merged(read_backup(imported))
    except SevensError as error:
        raise NotationError(sentences(_("Nothing was imported from that file."), error)) from None
    added = _games(after) - _games(before)
    message = ngettext("Imported {n} new result.", "Imported {n} new results.", added)
    if not added:
        message = _("No new results to import.") if after == before else _("Imported.")
    return RecordsReply(after.texts(), unreadable, _book(after, message))


def _stored(kept: KeptRecords, unreadable: dict[str, str]) -> Backup:
    journal = opened("journal", kept["journal"], read_journal, unreadable) or Journal()
    solved = opened("puzzles", kept["puzzles"], read_progress, unreadable) or Backup().solved
    return Backup(stored_results(kept["records"], unreadable), journal, solved)


def _games(backup: Backup) -> int:
    return sum(len(tally.won) + len(tally.lost) for tally in backup.results.tallies.values())


def _book(backup: Backup, message: str) -> RecordBook:
    lines = (record_line(key, tally) for key, tally in backup.results.tallies.items())
    ordered = sorted(lines, key=lambda line: (line.rules, line.player, line.opponents))
    standing = (progress(game, backup.journal, backup.results) for game in GAMES.values())
    text = "" if backup == Backup() else write_backup(backup)
    return RecordBook(text, tuple(ordered), tuple(standing), message)
