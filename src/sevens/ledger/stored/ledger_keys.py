"""A ledger in local storage. Entries go by month, so that entering a game rewrites few of them."""

from collections import defaultdict
from functools import lru_cache

from sevens.ledger.entry import LedgerEntry
from sevens.ledger.ledger import Ledger
from sevens.ledger.puzzle_progress import PuzzleProgress, read_progress, write_progress
from sevens.ledger.results import Results
from sevens.ledger.stored.entries_json import read_entries, write_entries
from sevens.ledger.stored.journal import read_journal
from sevens.ledger.stored.results_json import read_results, write_results
from sevens.ledger.stored.texts import Apology, Texts
from sevens.text.words import N_

JOURNAL = "sevens.journal"
MONTH = "sevens.entries."
OLDER = "sevens.records"
PUZZLES = "sevens.puzzles"
PREFIXES = (JOURNAL, MONTH, OLDER, PUZZLES)

_ENTRIES = Apology(
    N_("Your latest games and dailies could not be read."),
    N_("Your latest games and dailies came from a newer version of Sevens."),
)
_OLDER = Apology(
    N_("Your records could not be read."),
    N_("Your records came from a newer version of Sevens."),
)
_PUZZLES = Apology(
    N_("Your progress in the puzzles could not be read."),
    N_("Your progress in the puzzles came from a newer version of Sevens."),
)

# When another tab changes one month, the others need not be parsed again.
_read_month = lru_cache(maxsize=256)(read_entries)


def load_ledger(texts: Texts) -> Ledger:
    """The stored ledger. A journal, which an earlier release wrote, is moved into it."""
    months = (texts.read(key, _read_month, _ENTRIES) or () for key in texts.keys(MONTH))
    stored = Ledger(
        tuple(entry for month in months for entry in month),
        texts.read(OLDER, read_results, _OLDER) or Results(),
        texts.read(PUZZLES, read_progress, _PUZZLES) or PuzzleProgress(),
    )
    ledger = stored.merged(Ledger(texts.read(JOURNAL, read_journal, _ENTRIES) or ()))
    store_ledger(texts, stored, ledger)
    texts.put(JOURNAL, None)
    return ledger


def store_ledger(texts: Texts, before: Ledger, after: Ledger) -> None:
    """Writes what has changed.

    An entry that ages moves to the older results, and one that is joined to an earlier entry moves
    to an earlier month. So those are written first.
    """
    if after.older != before.older:
        texts.put(OLDER, write_results(after.older))
    if after.entries != before.entries:
        old = _by_month(before)
        new = _by_month(after)
        for key in sorted(old.keys() | new.keys()):
            if new[key] != old[key]:
                texts.put(key, write_entries(new[key]) if new[key] else None)
    if write_progress(after.puzzles) != write_progress(before.puzzles):
        texts.put(PUZZLES, write_progress(after.puzzles))


def _by_month(ledger: Ledger) -> defaultdict[str, list[LedgerEntry]]:
    months = defaultdict(list)
    for entry in ledger.entries:
        months[MONTH + str(entry.ended.day)[:7]].append(entry)
    return months
