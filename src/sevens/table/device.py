"""A table on one device: whose seat the screen shows, and which of its games count."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sevens.table.record_line import record_line
from sevens.table.results import Results, Tally, combined, tally
from sevens.table.table import Table
from sevens.table.tries import Tries, deal_key, noting
from sevens.table.view import TableView
from sevens.text.words import _, sentences


@dataclass(frozen=True)
class Device:
    results: Results = field(default_factory=Results)
    tries: Tries = field(default_factory=dict)

    def admit(self, table: Table, earlier: Sequence[Table] = ()) -> Table:
        """The table to play in place of a new one. A daily that was begun is resumed."""
        key = deal_key(table)
        if not key or table.record.marks:
            return table
        own = [it for it in earlier if it.was_played and "link" not in it.record.marks]
        if day := table.record.day:
            for other in own:
                if other.record.day == day:
                    return other
        begun = any(deal_key(other) == key for other in own)
        tried = begun or key in self.tries or self.results.holds(table.record.id)
        return table.marked("replay") if tried else table

    def judge(self, table: Table) -> Table:
        """A clean try is one no longer, once the same deal has been studied off the record."""
        spoilt = self.tries.get(deal_key(table)) and not (table.record.marks or table.state.is_over)
        return table.marked("replay") if spoilt else table

    def noting(self, table: Table, *, moved: bool) -> "Device":
        """Only looking at a game from a friend's link is no try, and counts for nothing."""
        if not moved and table.record.marks == ("link",):
            return self
        results = self.results.counting(table) if moved else self.results
        return Device(results, noting(self.tries, table))

    def screen(self, table: Table, *, revealed: bool = False) -> TableView:
        """`revealed`: the person to move has taken the shared device and asked for their hand."""
        people, record = table.people, table.record
        if len(people) != 1:
            return _shared_screen(table, revealed)
        view, key = table.view(people[0]), self.results.pairing(table, people[0])
        so_far = self.results.tallies.get(key, Tally())
        if not record.marks:
            so_far = combined(key.rules, so_far, Tally(best=tally(table, people[0]).best))
        elif self.results.holds(record.id):
            view = view._replace(marked=sentences(_("First result counted."), view.marked))
        return view._replace(record=record_line(key, so_far))


def _shared_screen(table: Table, revealed: bool) -> TableView:
    if not table.person_to_move:
        return table.view(None)
    if table.game.hides_hands and not revealed:
        return table.view(None)._replace(phase="hand-over")
    return table.view(table.state.mover)._replace(secret=table.game.hides_hands)
