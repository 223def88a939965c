"""Routes for what follows a game: its grade, the dailies and the streak."""

from dataclasses import dataclass
from typing import NamedTuple, TypedDict

from sevens.game import SevensError
from sevens.table import dailies
from sevens.table.grading import journal_key, journal_of
from sevens.table.journal import Journal, read_day, read_journal, write_journal
from sevens.table.saves import read_save
from sevens.text.words import _
from sevens.worker.kept import Reply, opened


class KeptJournal(TypedDict):
    journal: str | None


class Outcome(NamedTuple):
    """For a daily, `daily` is the first result of that day, which a later try does not change."""

    accuracy: int | None
    daily: dailies.DailyCard | None
    streak: dailies.Streak


@dataclass(frozen=True)
class OutcomeReply(Reply):
    view: Outcome


@dataclass(frozen=True)
class CalendarReply(Reply):
    view: dailies.Calendar


def note(kept: KeptJournal, save: str, today: str) -> OutcomeReply:
    """Enters a finished game. Entering it again changes nothing."""
    unreadable: dict[str, str] = {}
    before = opened("journal", kept["journal"], read_journal, unreadable) or Journal()
    table, now = read_save(save), read_day(today)
    key, day = journal_key(table), table.record.day
    is_known = any(played.key == key for played in before.games)
    journal = before if is_known else before.merged(journal_of(table, now))
    accuracy = next((played.accuracy for played in journal.games if played.key == key), None)
    card = dailies.daily_card(journal, table.game.name, day, now) if day else None
    outcome = Outcome(accuracy, card, dailies.streak(journal, now))
    keep = {} if journal == before else {"journal": write_journal(journal)}
    return OutcomeReply(keep, unreadable, outcome)


def calendar(kept: KeptJournal, today: str, chosen: str) -> CalendarReply:
    unreadable: dict[str, str] = {}
    journal = opened("journal", kept["journal"], read_journal, unreadable) or Journal()
    month = dailies.calendar(journal, read_day(today), read_day(chosen))
    return CalendarReply({}, unreadable, month)


def recall(kept: KeptJournal, key: str) -> str:
    """The save of one of the latest games."""
    journal = opened("journal", kept["journal"], read_journal, {}) or Journal()
    for played in journal.games:
        if played.key == key and played.save:
            return played.save
    raise SevensError(_("That game is no longer among your latest."))
