"""What solving a game for two leaves behind, and all that advice needs."""

from collections.abc import Hashable, Sequence
from typing import Protocol


class Lookup(Hashable, Protocol):
    """The log-odds that the player about to start a turn wins, by the points that each needs.

    Log-odds keep their precision where a game is all but decided.
    """

    def row(self, need: int) -> Sequence[float]:
        """For a mover who needs this many points. The rival needs the index plus one."""
