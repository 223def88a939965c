"""A lookup as the file that the build writes and the page reads.

The file is a header, then zlib. Each row is rounded to `PRECISION` and differenced twice, and
all but every `BLOCK`th row has the one above subtracted. That leaves small numbers, written as
32 bits with the sign lowest, one byte plane at a time.
"""

import struct
import zlib
from array import array
from collections.abc import Iterator, Sequence
from itertools import accumulate
from operator import add

from sevens.dice.rules import Rules
from sevens.dice.solver.lookup import Lookup
from sevens.game import NotationError

VERSION = 1
MAGIC = b"SVNT"
HEADER = struct.Struct("<4sHHI")
PRECISION = 2.0**-21
BLOCK = 16
PLANES = 4


class StoredLookup:
    """A lookup read from its file. A row is unpacked when it is first asked for."""

    def __init__(self, rules: Rules, data: bytes) -> None:
        self._size = rules.target
        self._rows: dict[int, Sequence[float]] = {}
        problem = f"{file_name(rules)} is damaged, or belongs to another version of Sevens."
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
        joined = bytearray(PLANES * size)
        for plane in range(PLANES):
            start = (plane * size + index) * size
            joined[plane::PLANES] = self._planes[start : start + size]
        return [((n >> 1) ^ -(n & 1)) * PRECISION for n in struct.unpack(f"<{size}I", joined)]


def packed(rules: Rules, lookup: Lookup) -> bytes:
    import numpy as np  # only the build writes these

    rows = np.array([lookup.row(need) for need in range(1, rules.target + 1)])
    units = np.rint(rows / PRECISION).astype(np.int64)
    bends = np.diff(units, n=2, prepend=np.zeros((rules.target, 2), np.int64))
    changes = np.diff(bends, axis=0, prepend=0)
    changes[::BLOCK] = bends[::BLOCK]
    planes = ((changes << 1) ^ (changes >> 63)).astype("<u4").reshape(-1, 1).view(np.uint8).T
    # Rounding noise has no repeats to find, so runs alone are both smaller and quicker.
    packer = zlib.compressobj(strategy=zlib.Z_RLE)
    return header(rules) + packer.compress(planes.tobytes()) + packer.flush()


def file_name(rules: Rules) -> str:
    changed = rules.changed()
    words = [name if on is True else str(on) for name, on in changed.items() if name != "target"]
    return f"tables/{'-'.join([*words, str(rules.target)])}.v{VERSION}.bin"


def header(rules: Rules) -> bytes:
    """Carries a checksum of the rules and the packing, so that no file is misread."""
    meaning = (PRECISION, BLOCK, rules.bust, rules.gift_points, rules.outcomes)
    return HEADER.pack(MAGIC, VERSION, rules.target, zlib.crc32(repr(meaning).encode()))
