"""Tables on disk: writing them for the site, and reading those that came with the package."""

import zlib
from collections.abc import Callable
from pathlib import Path

from sevens.dice import tables
from sevens.dice.rules import Rules
from sevens.game import NotationError

SHIPPED_SITE = Path(__file__).parent.parent / "site" / "static"


def write_table(rules: Rules, site_dir: Path) -> None:
    import numpy as np

    from sevens.dice.solver import solve

    units = np.rint(solve(rules).log_odds / tables.PRECISION).astype(np.int64)
    bends = np.diff(units, n=2, prepend=np.zeros((rules.target, 2), np.int64))
    changes = np.diff(bends, axis=0, prepend=0)
    changes[:: tables.BLOCK] = bends[:: tables.BLOCK]
    planes = ((changes << 1) ^ (changes >> 63)).astype("<u4").reshape(-1, 1).view(np.uint8).T
    # Rounding noise has no repeats to find, so runs alone are both smaller and quicker.
    packer = zlib.compressobj(strategy=zlib.Z_RLE)
    path = site_dir / tables.table_name(rules)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(tables.header(rules) + packer.compress(planes.tobytes()) + packer.flush())


def shipped_or_solved(
    rules: Rules, progress: Callable[[float], None] | None = None
) -> tables.Table:
    if shipped := shipped_table(rules):
        return shipped
    from sevens.dice.solver import solve

    return solve(rules, progress)


def shipped_table(rules: Rules) -> tables.Table | None:
    """The site's table for these rules, if it is there, sound and exact for them."""
    stored = tables.nearest_stored(rules)
    if not tables.covers(stored, rules):
        return None
    try:
        return tables.StoredTable(stored, (SHIPPED_SITE / tables.table_name(stored)).read_bytes())
    except (OSError, NotationError):
        return None
