"""Routes for the records screen."""

from dataclasses import dataclass

from sevens.game import NotationError, SevensError
from sevens.table.results import MAX_RECORDS_LENGTH, Results, merged, read_results, write_results
from sevens.table.views.records import RecordLine, record_line
from sevens.text.words import counted
from sevens.worker.table import stored_results

__all__ = ["add", "show"]


@dataclass(frozen=True)
class RecordBook:
    """`text` is both what is stored and what is exported."""

    text: str
    lines: tuple[RecordLine, ...]
    bad_records: str | None
    message: str = ""


def show(records: str | None) -> RecordBook:
    return _book(*stored_results(records))


def add(records: str | None, imported: str) -> RecordBook:
    """Merges an exported file into the records."""
    before, problem = stored_results(records)
    try:
        after = merged(before, read_results(imported))
        if len(write_results(after)) > MAX_RECORDS_LENGTH:
            raise NotationError("Together with your own records it is more than can be kept.")
    except SevensError as error:
        raise NotationError(f"Nothing was imported from that file. {error}") from None
    added = _games(after) - _games(before)
    message = f"Imported {counted(added, 'new result')}." if added else "No new results to import."
    return _book(after, problem, message)


def _games(results: Results) -> int:
    return sum(len(tally.won) + len(tally.lost) for tally in results.values())


def _book(results: Results, problem: str | None, message: str = "") -> RecordBook:
    lines = (record_line(key, tally) for key, tally in results.items())
    ordered = sorted(lines, key=lambda line: (line.rules, line.player, line.opponents))
    return RecordBook(write_results(results), tuple(ordered), problem, message)
