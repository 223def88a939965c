"""One try at a deal, however it is reached: as the daily, by a link, or from a review."""

from collections.abc import Iterable, Mapping
from zlib import crc32

from sevens.game.fields import field, read_document, write_document
from sevens.table.table import Table

FORMAT = "sevens-tried"
VERSION = 1
MAX_TRIES = 1000
MAX_TRIES_LENGTH = 100_000

# Each deal that a person has played here, oldest first, and whether it was studied off the record.
Tries = Mapping[str, bool]


def deal_keys(table: Table) -> list[str]:
    """A key for each deal so far. A dice game has none, unless it is a daily with set rolls."""
    return [key for start in table.round_starts if (key := _key(table, start))]


def present_deal_key(table: Table) -> str:
    return _key(table, table.round_starts[-1])


def noting(tries: Tries, keys: Iterable[str], *, studied: bool) -> Tries:
    changed = {key: studied for key in keys if key and (key not in tries or studied > tries[key])}
    return dict(list({**tries, **changed}.items())[-MAX_TRIES:]) if changed else tries


def write_tries(tries: Tries) -> str:
    return write_document(FORMAT, VERSION, {"deals": tries})


def read_tries(text: str) -> Tries:
    deals = field(read_document(text, FORMAT, VERSION, MAX_TRIES_LENGTH), "deals", dict)
    return {key: bool(studied) for key, studied in deals.items()}


def _key(table: Table, round_start: int) -> str:
    if round_start:
        return f"{crc32(table.events[round_start - 1].encode()):08x}"
    return str(table.save.day or "")
