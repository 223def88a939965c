"""All that one device remembers, and what each thing that a player does changes in it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date

from sevens.game import SevensError
from sevens.game.interface import GameName
from sevens.games import GAMES
from sevens.ledger.desk import Desk
from sevens.ledger.entry import When, belongs_in_ledger, entry_key, entry_of
from sevens.ledger.ledger import Ledger
from sevens.ledger.shelf import shelf_of, shelved
from sevens.ledger.tries import Tries, deal_keys, noting, present_deal_key
from sevens.table.save_json import read_save
from sevens.table.table import Table


@dataclass(frozen=True)
class Device:
    """A ledger, the deals that were tried here, and a desk for each game. It is immutable.

    A game that has just ended is still only on its desk, with its date. `entered` puts it in the
    ledger, and comes before anything else is done or derived.
    """

    ledger: Ledger = field(default_factory=Ledger)
    tries: Tries = field(default_factory=dict)
    desks: Mapping[GameName, Desk] = field(default_factory=lambda: dict.fromkeys(GAMES, Desk()))

    def entered(self, now: When) -> "Device":
        """With each finished game that is on a table in the ledger too."""
        device = self
        for game, desk in self.desks.items():
            if desk.table and desk.table.state.is_over and not desk.is_entered:
                ledger = _entering(device.ledger, desk.table, desk.ended, now)
                device = replace(device, ledger=ledger)._with(game, replace(desk, is_entered=True))
        return device

    def judged(self, table: Table) -> Table:
        """The table, marked if the deal under way has meanwhile been studied or finished."""
        if table.save.marks or not table.awaits_move:
            return table
        is_studied = self.tries.get(present_deal_key(table))
        is_finished = (table.game.name, table.save.day) in self.ledger.dailies
        return table.marked("replay") if is_studied or is_finished else table

    def played(self, table: Table, now: When, *, by_a_person: bool) -> "Device":
        """After a command has changed the game on the table into this one."""
        device = self._with(table.game.name, self.desks[table.game.name].continued(table, now))
        if not (by_a_person and table.save.marks):
            return device
        return replace(device, tries=noting(self.tries, [present_deal_key(table)], studied=True))

    def bringing(
        self, table: Table, today: date, *, keep_finished: bool = False, spare_all: bool = False
    ) -> "Device":
        """With another game on the table. The one that makes way is shelved if it is unfinished.

        With `spare_all` a full shelf grows, rather than lose its oldest unfinished game.
        """
        desk = self.desks[table.game.name]
        leaving = desk.table
        if leaving and leaving.save == table.save:
            return self
        shelf = [game for game in desk.shelf if not game.holds(table)]
        tries = self.tries
        if leaving and (keep_finished or self._would_be_lost(leaving)):
            shelf.insert(0, shelved(leaving, today))
        # Only looking at a game from a friend's link is no try.
        if leaving and leaving.was_played and leaving.save.marks != ("link",):
            tries = noting(tries, deal_keys(leaving), studied=False)
        device = replace(self, tries=tries)
        kept = shelf_of(shelf, sparing=shelf if spare_all else desk.shelf)
        return device._with(table.game.name, Desk(device.judged(table), kept))

    def helped(self, game: GameName, is_looked_up: Callable[[Table], bool]) -> "Device":
        """With each unfinished game that has been looked up marked, on the table or the shelf."""
        desk = self.desks[game]
        looked_up = []

        def marked(table: Table) -> Table:
            if "hint" in table.save.marks or not is_looked_up(table):
                return table
            looked_up.append(table)
            return table.marked("hint")

        table = desk.table and marked(desk.table)
        shelf = tuple(each.changed(marked) for each in desk.shelf)
        if not looked_up:
            return self
        tries = noting(self.tries, map(present_deal_key, looked_up), studied=True)
        return replace(self, tries=tries)._with(game, replace(desk, table=table, shelf=shelf))

    def admitted(self, table: Table) -> Table:
        """The table to play in place of a new one whose deal may be known already.

        A daily that was begun or finished is taken up again. Any other second try is marked.
        """
        key = present_deal_key(table)
        if not key or table.save.marks:
            return table
        first = self.ledger.dailies.get((table.game.name, table.save.day or date.min))
        if first and first.save:
            with suppress(SevensError):
                return read_save(first.save)
        earlier = self._earlier_tries(table)
        for other in earlier:
            if other.save.day and other.save.day == table.save.day:
                return other
        is_known = first or earlier or key in self.tries
        is_replay = is_known or self.ledger.has_played(table.save.id, key)
        return table.marked("replay") if is_replay else table

    def _would_be_lost(self, table: Table) -> bool:
        if not table.state.is_over:
            return table.was_played
        return bool(table.save.day) and not self.ledger.find(entry_key(table))

    def _earlier_tries(self, new: Table) -> list[Table]:
        """The games on the table and the shelf in which a person played this deal, or this day."""
        desk = self.desks[new.game.name]
        day = new.save.day
        signs = [str(sign) for sign in (*new.events[:1], day) if sign]
        tables = [desk.table] if desk.table else []
        # Only a save that names the deal or the day is worth replaying.
        for each in desk.shelf:
            if any(sign in each.save for sign in signs):
                with suppress(SevensError):
                    tables.append(read_save(each.save))
        own = (it for it in tables if it.was_played and "link" not in it.save.marks)
        key = present_deal_key(new)
        return [it for it in own if (day and it.save.day == day) or key in deal_keys(it)]

    def _with(self, game: GameName, desk: Desk) -> "Device":
        return replace(self, desks={**self.desks, game: desk})


def _entering(ledger: Ledger, table: Table, ended: When | None, now: When) -> Ledger:
    """The ledger with this finished game in it.

    A game with no date was ended by an earlier release. If that release counted it without
    entering it, it is entered now. If it is not even counted, it was erased.
    """
    if not belongs_in_ledger(table):
        return ledger
    known = ledger.find(entry_key(table))
    if known and ended in (known.ended, None):
        return ledger
    if not ended and not ledger.older.holds(table.save.id):
        return ledger
    return ledger.entering(entry_of(table, ended or now, ledger.results))
