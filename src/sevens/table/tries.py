"""One try at a deal, however it is reached: as the daily, by a link, or from another tab."""

from collections.abc import Mapping
from zlib import crc32

from sevens.game.fields import field, read_document, write_document
from sevens.table.table import Table

FORMAT, VERSION = "sevens-tried", 1
MAX_TRIES, MAX_TRIES_LENGTH = 1000, 100_000

# Each deal that a person has played here, oldest first, and whether any of that was off the record.
Tries = Mapping[str, bool]


def deal_key(table: Table) -> str:
    """Empty for a game that has no deal or rolls to know in advance."""
    if table.round_starts[0]:
        return f"{crc32(table.events[0].encode()):08x}"
    return str(table.record.day or "")


def noting(tries: Tries, table: Table) -> Tries:
    if not (key := deal_key(table)) or not table.was_played:
        return tries
    noted = {**tries, key: tries.get(key, False) or bool(table.record.marks)}
    return dict(list(noted.items())[-MAX_TRIES:])


def write_tries(tries: Tries) -> str:
    return write_document(FORMAT, VERSION, {"deals": tries})


def read_tries(text: str) -> Tries:
    deals = field(read_document(text, FORMAT, VERSION, MAX_TRIES_LENGTH), "deals", dict)
    return {key: bool(off_the_record) for key, off_the_record in deals.items()}
