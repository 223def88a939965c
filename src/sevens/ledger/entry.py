"""What the ledger holds of one finished game."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple
from zlib import crc32

from sevens.game import NotationError
from sevens.game.interface import GameName
from sevens.ledger.results import Result, Results, best_of
from sevens.ledger.tries import deal_keys
from sevens.table.save_json import write_save
from sevens.table.table import Table
from sevens.text.words import _, quoted


class When(NamedTuple):
    """A day by the player's own calendar, and the milliseconds since 1970, which order that day."""

    day: date
    ms: int


class Loss(NamedTuple):
    """The mistakes that missed one idea, and the points of win chance that they gave up."""

    idea: str
    mistakes: int
    points: int


class Grade(NamedTuple):
    """How well a game was played.

    `accuracy` is a percentage, or None if no choice mattered or none could be judged. `choices`
    has a digit for each of those that mattered most, from 0 for the best. `losses` is None in a
    grade that was stored without them.
    """

    accuracy: int | None = None
    choices: str = ""
    losses: tuple[Loss, ...] | None = None


class LedgerEntry(NamedTuple):
    """A finished game. With age it gives up its `save`, and an old daily its `key` too."""

    game: GameName
    ended: When
    key: str = ""  # of the id and the events: a game that is taken back and replayed has another
    id: str = ""
    daily: date | None = None
    deal: str = ""  # the key of its first deal
    won: bool = False
    helped: bool = False
    results: tuple[Result, ...] = ()  # one for each person, if the game was on the record
    grade: Grade | None = None
    save: str | None = None

    @property
    def awaits_grade(self) -> bool:
        """Only a daily is graded if it had help."""
        is_whole = self.grade is not None and self.grade.losses is not None
        return not is_whole and bool(self.save) and bool(self.daily or not self.helped)


def belongs_in_ledger(table: Table) -> bool:
    """Whether a game is over, and was played here by a person from its start."""
    began_elsewhere = {"link", "position"} & {*table.save.marks}
    return table.state.is_over and bool(table.people) and not began_elsewhere


def entry_of(table: Table, ended: When, so_far: Results) -> LedgerEntry:
    """The entry for a finished game. `so_far` says which line each person's result goes on."""
    save = table.save
    results = tuple(
        Result(
            so_far.pairing(table, seat),
            won=seat in table.winners,
            best=best_of(save.rules, table.game.feats(table, seat)),
        )
        for seat in table.people
    )
    return LedgerEntry(
        game=table.game.name,
        ended=ended,
        key=entry_key(table),
        id=save.id,
        daily=save.day,
        deal=next(iter(deal_keys(table)), ""),
        won=results[0].won,
        helped=bool(save.marks),
        results=() if save.marks else results,
        save=write_save(replace(save, kept_rolls=())),
    )


def entry_key(table: Table) -> str:
    return checksum(" ".join((table.save.id, *table.events)))


def checksum(text: str) -> str:
    return f"{crc32(text.encode()):08x}"


def read_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        message = _("{text} is not a date such as 2027-01-31.", text=quoted(text))
        raise NotationError(message) from None
