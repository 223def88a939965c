"""Where one of the two games is played on a device: the table, and the shelf beside it."""

from dataclasses import dataclass, replace

from sevens.ledger.entry import When
from sevens.ledger.shelf import Shelf
from sevens.table.table import Table


@dataclass(frozen=True)
class Desk:
    """The game on the table, if there is one, and those that made way for it."""

    table: Table | None = None
    shelf: Shelf = ()
    ended: When | None = None  # when the move that ended the game was made here
    is_entered: bool = False  # whether the ledger has been told of the game since it ended

    def continued(self, table: Table, now: When) -> "Desk":
        """With the same game on the table, after a command."""
        if self.table and table.turn == self.table.turn:
            return replace(self, table=table)
        return Desk(table, self.shelf, now if table.state.is_over else None)
