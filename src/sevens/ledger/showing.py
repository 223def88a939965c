"""What a device adds to a table's view: the wins and losses so far, and a daily's outcome."""

from datetime import date

from sevens.ledger.dailies import DailyOutcome, daily_outcome
from sevens.ledger.desk import Desk
from sevens.ledger.entry import belongs_in_ledger, entry_key, entry_of
from sevens.ledger.ledger import Ledger
from sevens.ledger.record_line import record_line
from sevens.ledger.results import WinLoss, best_of
from sevens.ledger.screen import shown_view
from sevens.table.table import Table
from sevens.table.view import TableView
from sevens.text.words import _, sentences


def desk_view(ledger: Ledger, desk: Desk, table: Table, *, revealed: bool) -> TableView:
    """The view of the desk's table. A person alone with bots also sees their line of results."""
    view = shown_view(table, revealed=revealed)
    if len(table.people) != 1:
        return view
    results = ledger.results
    seat = table.people[0]
    pairing = results.pairing(table, seat)
    line = record_line(pairing, results.lines.get(pairing, WinLoss()))
    is_counted = results.holds(table.save.id)
    if table.save.marks:
        note = _("First result counted.") if is_counted else ""
        return view._replace(record=line, marked=sentences(note, view.marked))
    line = line._replace(best=best_of(pairing.rules, [line.best, *table.game.feats(table, seat)]))
    if desk.ended and not (desk.is_entered or is_counted):
        won = seat in table.winners
        line = line._replace(won=line.won + won, lost=line.lost + (not won))
    return view._replace(record=line)


def outcome(ledger: Ledger, desk: Desk, table: Table, today: date) -> DailyOutcome | None:
    """How the day went, if the desk's table is a finished daily."""
    day = table.save.day
    if not (day and belongs_in_ledger(table)):
        return None
    game = table.game.name
    dailies = ledger.dailies
    if (game, day) not in dailies:
        if not desk.ended:
            return None
        dailies = {**dailies, (game, day): entry_of(table, desk.ended, ledger.results)}
    return daily_outcome(dailies, game, day, entry_key(table), today)
