"""Routes for the records screen."""

from dataclasses import dataclass
from typing import NamedTuple, TypedDict

from sevens.game import NotationError, SevensError
from sevens.table.record_line import record_line
from sevens.table.results import MAX_RECORDS_LENGTH, Results, read_results, write_results
from sevens.table.view import RecordLine
from sevens.text.words import _, ngettext
from sevens.worker.kept import Reply, stored_results


class KeptRecords(TypedDict):
    records: str | None


class RecordBook(NamedTuple):
    """`text` is what an export holds."""

    text: str
    lines: tuple[RecordLine, ...]
    message: str


@dataclass(frozen=True)
class RecordsReply(Reply):
    view: RecordBook


def show(kept: KeptRecords) -> RecordsReply:
    unreadable: dict[str, str] = {}
    book = _book(stored_results(kept["records"], unreadable), "")
    return RecordsReply({"records": book.text} if unreadable else {}, unreadable, book)


def add(kept: KeptRecords, imported: str) -> RecordsReply:
    """Merges an exported file into the records."""
    unreadable: dict[str, str] = {}
    before = stored_results(kept["records"], unreadable)
    try:
        after = before.merged(read_results(imported).tallies)
        if len(write_results(after)) > MAX_RECORDS_LENGTH:
            raise NotationError(_("Together with your own records it is more than can be kept."))
    except SevensError as error:
        raise NotationError(f"{_('Nothing was imported from that file.')} {error}") from None
    added = _games(after) - _games(before)
    message = ngettext("Imported {n} new result.", "Imported {n} new results.", added)
    book = _book(after, message if added else _("No new results to import."))
    return RecordsReply({"records": book.text}, unreadable, book)


def _games(results: Results) -> int:
    return sum(len(tally.won) + len(tally.lost) for tally in results.tallies.values())


def _book(results: Results, message: str) -> RecordBook:
    lines = (record_line(key, tally) for key, tally in results.tallies.items())
    ordered = sorted(lines, key=lambda line: (line.rules, line.player, line.opponents))
    return RecordBook(write_results(results), tuple(ordered), message)
