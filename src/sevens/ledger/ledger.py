"""The ledger: the finished games, and all that is derived from them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from sevens.game.interface import GameName
from sevens.ledger.entry import Grade, LedgerEntry
from sevens.ledger.puzzle_progress import PuzzleProgress
from sevens.ledger.results import Counted, Results

MAX_LATEST = 500
MAX_SAVES = 30
MAX_SAVES_LENGTH = 1_000_000

Dailies = Mapping[tuple[GameName, date], LedgerEntry]


@dataclass(frozen=True)
class Ledger:
    """What a device keeps for good, and what an export holds.

    `entries` are the latest games and every daily's first try, oldest first. Any other game is
    left only as a win or a loss, in `older`.
    """

    entries: tuple[LedgerEntry, ...] = ()
    older: Results = field(default_factory=Results)
    puzzles: PuzzleProgress = field(default_factory=PuzzleProgress)

    @cached_property
    def dailies(self) -> Dailies:
        """The first try at each daily, by its game and day."""
        return {(it.game, it.daily): it for it in reversed(self.entries) if it.daily}

    @cached_property
    def latest(self) -> tuple[LedgerEntry, ...]:
        return tuple(entry for entry in self.entries if entry.key)

    @cached_property
    def results(self) -> Results:
        """Every win and loss that counts."""
        has_won = {it.id: it.won for it in self.dailies.values() if not it.helped}
        return self.older.overruled(has_won).counting(self._first_results(self.entries))

    @cached_property
    def games_played(self) -> frozenset[GameName]:
        return frozenset(entry.game for entry in self.entries) | self.older.games

    @cached_property
    def ungraded(self) -> tuple[LedgerEntry, ...]:
        return tuple(entry for entry in self.latest if entry.awaits_grade)

    def is_first_try(self, entry: LedgerEntry) -> bool:
        """False only for a daily that was finished before, here or on another device."""
        return not entry.daily or self.dailies[entry.game, entry.daily] is entry

    def has_played(self, game_id: str, deal: str) -> bool:
        return self.results.holds(game_id) or any(entry.deal == deal for entry in self.latest)

    def find(self, key: str) -> LedgerEntry | None:
        return next((entry for entry in self.latest if entry.key == key), None)

    def saves(self) -> list[str]:
        """The saves of the latest games, newest first."""
        return [entry.save for entry in reversed(self.latest[-MAX_SAVES:]) if entry.save]

    def entering(self, entry: LedgerEntry) -> "Ledger":
        return self.merged(Ledger((entry,)))

    def graded(self, key: str, grade: Grade) -> "Ledger":
        """A game that has a grade already keeps it, and gains only what that lacks."""
        entries = (_graded(it, grade) if it.key == key else it for it in self.entries)
        return replace(self, entries=tuple(entries))

    def merged(self, other: "Ledger") -> "Ledger":
        """Both together: the same in either order, and the same however often it is done."""
        entries = _without_repeats((*self.entries, *other.entries))
        both = Ledger(entries, self.older.merged(other.older), self.puzzles.merged(other.puzzles))
        return both._within_bounds()

    def _within_bounds(self) -> "Ledger":
        """Games age a whole day at a time, so that one cannot come back under another time."""
        is_full = len(self.latest) > MAX_LATEST
        first_day = self.latest[-MAX_LATEST].ended.day if is_full else date.min
        latest = tuple(it for it in self.latest if it.ended.day >= first_day)
        aged = (it for it in self.latest if it.ended.day < first_day and not it.daily)
        older = self.older.counting(self._first_results(aged))
        dailies = self.dailies.values()
        old_dailies = (_bare(it) for it in dailies if not it.key or it.ended.day < first_day)
        entries = sorted((*old_dailies, *self._with_fewer_saves(latest)), key=_order)
        return Ledger(tuple(entries), older, self.puzzles)

    def _with_fewer_saves(self, latest: tuple[LedgerEntry, ...]) -> Iterator[LedgerEntry]:
        """Only the newest games and the dailies keep their saves, as far as there is room."""
        room = MAX_SAVES_LENGTH
        for age, entry in enumerate(reversed(latest)):
            is_wanted = age < MAX_SAVES or (entry.daily and self.is_first_try(entry))
            if not entry.save:
                yield entry
            elif is_wanted and len(entry.save) <= room:
                room -= len(entry.save)
                yield entry
            else:
                yield entry._replace(save=None)

    def _first_results(self, entries: Iterable[LedgerEntry]) -> Iterator[Counted]:
        return ((entry.id, entry.results) for entry in entries if self.is_first_try(entry))


def _graded(entry: LedgerEntry, grade: Grade) -> LedgerEntry:
    return entry._replace(grade=(entry.grade or grade)._replace(losses=grade.losses))


def _bare(entry: LedgerEntry) -> LedgerEntry:
    """All that is kept of a daily once it is no longer among the latest games."""
    return entry._replace(key="", deal="", save=None) if entry.key else entry


def _order(entry: LedgerEntry) -> tuple[object, ...]:
    return entry.ended, entry.game, entry.key, entry.id


def _without_repeats(entries: Iterable[LedgerEntry]) -> tuple[LedgerEntry, ...]:
    found: dict[object, LedgerEntry] = {}
    for entry in entries:
        name = entry.key or (entry.game, entry.daily, entry.ended)
        identity = name, entry.ended.day
        found[identity] = _joined(found[identity], entry) if identity in found else entry
    return tuple(sorted(found.values(), key=_order))


def _joined(one: LedgerEntry, other: LedgerEntry) -> LedgerEntry:
    """One entry from two for the same game: the first, with whatever only the second knows."""
    if one == other:
        return one
    first, second = sorted((one, other), key=_precedence)
    joined = first._replace(grade=_joined_grade(first.grade, second.grade))
    if first.helped != second.helped:
        return joined
    return joined._replace(
        id=first.id or second.id,
        deal=first.deal or second.deal,
        results=first.results or second.results,
        save=first.save or second.save,
    )


def _joined_grade(first: Grade | None, second: Grade | None) -> Grade | None:
    """The fuller of two grades, with the losses of either."""
    if not first or not second:
        return first or second
    fuller = max(first, second, key=lambda it: len(it.choices))
    known = [it.losses for it in (first, second) if it.losses is not None]
    return fuller._replace(losses=max(known, default=None))


def _precedence(entry: LedgerEntry) -> tuple[object, ...]:
    """An entry that knows that it was a daily comes first, and then the earliest."""
    return not entry.daily, entry.ended, repr(entry)
