"""The route for the dailies' calendar."""

from typing import NamedTuple

from sevens.ledger import dailies
from sevens.ledger.entry import read_day
from sevens.worker.visit import Stored, Update, Visit


class CalendarReply(NamedTuple):
    update: Update
    view: dailies.Calendar


def calendar(stored: Stored, chosen: str) -> CalendarReply:
    visit = Visit(stored)
    month = dailies.calendar(visit.device.ledger.dailies, visit.now.day, read_day(chosen))
    return CalendarReply(visit.leaving(), month)
