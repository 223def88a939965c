"""Whose seat a device's one screen shows."""

from sevens.table.table import Table
from sevens.table.view import TableView


def shown_view(table: Table, *, revealed: bool = False) -> TableView:
    """The view to draw. A shared screen hides every hand until the mover has `revealed` theirs."""
    if len(table.people) == 1:
        return table.view(table.people[0])
    if not table.person_to_move:
        return table.view(None)
    if table.game.hides_hands and not revealed:
        return table.view(None)._replace(phase="hand-over")
    return table.view(table.state.mover)._replace(secret=table.game.hides_hands)
