"""Solved games stored for the page, and where each rule set's table comes from.

A table holds the log-odds that the player about to start a turn wins, by the points that each
of the two still needs. Log-odds keep their precision where a game is all but decided.

The file is a header, then zlib. Each row is rounded to `PRECISION` and differenced twice, and
all but every `BLOCK`th row has the one above subtracted. That leaves small numbers, written as
32 bits with the sign lowest, one byte plane at a time.
"""

import struct
import sys
import zlib
from array import array
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import accumulate
from operator import add
from typing import TYPE_CHECKING, Protocol

from sevens.dice.rules import DOUBLES, MAX_TARGET, Rules
from sevens.game import NotationError, quoted

if TYPE_CHECKING:
    from pathlib import Path

VERSION = 1
MAGIC = b"SVNT"
HEADER = struct.Struct("<4sHHI")
PRECISION = 2.0**-21
BLOCK = 16
PLANES = 4
SHORT_TARGET, COMMON_TARGET = 100, 200


class Table(Hashable, Protocol):
    def row(self, need: int) -> Sequence[float]:
        """Log-odds for a mover who needs this many points. The rival needs the index plus one."""


class TableMissingError(Exception):
    """The page has yet to fetch the table at `name`, a path within the site."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


class StoredTable:
    """A table read from its file. A row is unpacked when it is first asked for."""

    def __init__(self, rules: Rules, data: bytes) -> None:
        self._size = rules.target
        self._rows: dict[int, Sequence[float]] = {}
        problem = f"{table_name(rules)} is damaged, or belongs to another version of Sevens."
        if not data.startswith(header(rules)):
            raise NotationError(problem)
        try:
            self._planes = zlib.decompress(data[HEADER.size :])
        except zlib.error as error:
            raise NotationError(problem) from error
        if len(self._planes) != PLANES * self._size**2:
            raise NotationError(problem)

    def row(self, need: int) -> Sequence[float]:
        if need not in self._rows:
            row: Iterator[float] = accumulate(accumulate(self._bends(need - 1)))
            if (need - 1) % BLOCK:
                row = map(add, row, self.row(need - 1))
            self._rows[need] = array("d", row)
        return self._rows[need]

    def _bends(self, index: int) -> list[float]:
        size = self._size
        packed = bytearray(PLANES * size)
        for plane in range(PLANES):
            start = (plane * size + index) * size
            packed[plane::PLANES] = self._planes[start : start + size]
        return [((n >> 1) ^ -(n & 1)) * PRECISION for n in struct.unpack(f"<{size}I", packed)]


_provided: dict[str, StoredTable] = {}
_stored_only = sys.platform == "emscripten"


def stored_rule_sets() -> list[Rules]:
    """Every rule set that the site has a table for."""
    sevens_out = [
        Rules(target=COMMON_TARGET, bust=bust, gift=gift, doubles=doubles)
        for bust in (False, True)
        for gift in (False, True)
        for doubles in DOUBLES
    ]
    return [
        *sevens_out,
        Rules(game="pig", target=COMMON_TARGET),
        *(Rules(game="two-dice-pig", target=target) for target in (SHORT_TARGET, COMMON_TARGET)),
        *(Rules(target=MAX_TARGET, bust=bust) for bust in (False, True)),
    ]


def nearest_stored(rules: Rules) -> Rules:
    """The stored rule set that answers for this one, exactly or by estimate."""
    target = COMMON_TARGET
    if rules.game == "two-dice-pig" and rules.target <= SHORT_TARGET:
        target = SHORT_TARGET
    elif rules.target > target and rules.game == "sevens-out":
        target = MAX_TARGET if rules.doubles == "double" and not rules.gift else target
    return for_two(rules, target)


def for_two(rules: Rules, target: int) -> Rules:
    return Rules(
        game=rules.game, target=target, bust=rules.bust, gift=rules.gift, doubles=rules.doubles
    )


def covers(solved: Rules, rules: Rules) -> bool:
    """Whether a table serves another target. A wiped bank makes Two-Dice Pig depend on its own."""
    if rules.game == "two-dice-pig":
        return solved.target == rules.target
    return solved.target >= rules.target


def table_name(rules: Rules) -> str:
    words: list[str] = [rules.game]
    if rules.game == "sevens-out":
        words += ["bust" if rules.bust else "classic", *["gift"] * rules.gift, rules.doubles]
    return f"tables/{'-'.join(words)}-{rules.target}.v{VERSION}.bin"


def header(rules: Rules) -> bytes:
    """Carries a checksum of the rules and the packing, so that no table is misread."""
    meaning = (PRECISION, BLOCK, rules.bust, rules.gift_points, rules.outcomes)
    return HEADER.pack(MAGIC, VERSION, rules.target, zlib.crc32(repr(meaning).encode()))


def provide(name: str, data: bytes) -> None:
    """Hands over the file that a `TableMissingError` asked for."""
    named = {table_name(rules): rules for rules in stored_rule_sets()}
    if name not in named:
        raise NotationError(f"There is no table called {quoted(name)}.")
    _provided[name] = StoredTable(named[name], bytes(data))


def write_tables(site_dir: "Path") -> None:
    """Solves every stored rule set and writes its table under the site's folder."""
    from sevens.dice.storage import write_table

    for rules in stored_rule_sets():
        write_table(rules, site_dir)


def can_solve() -> bool:
    return not _stored_only


@contextmanager
def as_in_browser() -> Iterator[None]:
    """Runs as the page does: nothing is solved, and no table is there until it is provided."""
    global _provided, _stored_only
    before = _provided, _stored_only
    _provided, _stored_only = {}, True
    try:
        yield
    finally:
        _provided, _stored_only = before


def table_for(rules: Rules) -> Table:
    """The exact table of a two-seat rule set, which in the browser must be a stored one."""
    if not _stored_only:
        return _shipped_or_solved(rules)
    name = table_name(rules)
    if name not in _provided:
        raise TableMissingError(name)
    return _provided[name]


@lru_cache(maxsize=32)
def _shipped_or_solved(rules: Rules) -> Table:
    from sevens.dice.storage import shipped_or_solved

    return shipped_or_solved(rules)
