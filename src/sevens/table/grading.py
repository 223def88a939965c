"""What a finished game adds to the journal. It is graded on its choices, whatever came of them."""

from dataclasses import replace
from datetime import date
from zlib import crc32

from sevens.game.coaching import Decision
from sevens.table.journal import DailyResult, Journal, Played
from sevens.table.saves import write_save
from sevens.table.table import Table

GRADES_SHOWN = 10
# The win chance that a choice must give up to be graded 1, and 2.
_COSTS = (0.005, 0.03)


def journal_of(table: Table, today: date) -> Journal:
    """Empty for a game that is unfinished, or was not played here from its start."""
    record = table.record
    if not (table.state.is_over and table.people) or {"link", "position"} & {*record.marks}:
        return Journal()
    seat, *friends = table.people
    decisions = [] if friends else table.game.coach().decisions(table, seat)
    figure, helped = accuracy(decisions), bool(record.marks)
    save = write_save(replace(record, kept_rolls=()))
    played = Played(journal_key(table), table.game.name, today, None if helped else figure, save)
    if not record.day:
        return Journal((played,))
    result = DailyResult(today, seat in table.winners, figure, _grades(decisions), helped)
    return Journal((played,), {(table.game.name, record.day): result})


def journal_key(table: Table) -> str:
    """A game that is taken back and finished again keeps its id, but is another game."""
    return f"{crc32(' '.join((table.record.id, *table.events)).encode()):08x}"


def accuracy(decisions: list[Decision]) -> int | None:
    """The percentage kept of all the win chance that hung on the choices. 100 is flawless."""
    stake = sum(decision.stake for decision in decisions)
    return int(100 * (1 - sum(decision.cost for decision in decisions) / stake)) if stake else None


def _grades(decisions: list[Decision]) -> str:
    """In the order of play. Every slip comes before the right choices that are left out."""
    telling = sorted(decisions, key=lambda it: (it.cost, it.stake), reverse=True)[:GRADES_SHOWN]
    return "".join(str(sum(it.cost >= cost for cost in _COSTS)) for it in sorted(telling))
