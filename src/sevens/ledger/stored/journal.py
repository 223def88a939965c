"""Reads the journal, in which an earlier release kept the latest games and the dailies."""

from contextlib import suppress

from sevens.game import SevensError, fields
from sevens.ledger.entry import LedgerEntry, When
from sevens.ledger.stored.entries_json import checked_grade, day_from, game_from
from sevens.ledger.tries import deal_keys
from sevens.table.save_json import checked_id, read_save

FORMAT = "sevens-journal"
VERSION = 1
MAX_JOURNAL_LENGTH = 1_000_000
# A journal has no times. Its games keep their order, and a daily whose game is not among them
# comes after them. All come before anything of the same day that does have a time.
_AFTER_THE_GAMES = MAX_JOURNAL_LENGTH


def read_journal(text: str) -> tuple[LedgerEntry, ...]:
    """The journal's entries. They have no results, which that release kept in its records."""
    document = fields.read_document(text, FORMAT, VERSION, MAX_JOURNAL_LENGTH)
    dailies = {_try_of(it): it for it in map(_daily, fields.items(document, "dailies", dict))}
    entries = []
    for place, line in enumerate(fields.items(document, "games", dict)):
        entry = _game(line, place)
        if daily := dailies.pop(_try_of(entry), None):
            entries.append(entry._replace(won=daily.won, grade=daily.grade))
        else:
            entries.append(entry._replace(daily=None))
    return (*entries, *dailies.values())


def _try_of(entry: LedgerEntry) -> tuple[object, ...]:
    """What a daily's line has in common with the line of its game."""
    return entry.game, entry.daily, entry.ended.day, entry.helped


def _game(line: fields.Fields, place: int) -> LedgerEntry:
    entry = LedgerEntry(
        game=game_from(line),
        ended=When(day_from(line, "on"), place),
        key=checked_id(fields.field(line, "key", str)),
        grade=checked_grade(line.get("accuracy"), ""),
        save=None if line.get("save") is None else fields.field(line, "save", str),
    )
    # One game that cannot be read is no reason to lose the others.
    with suppress(SevensError):
        table = read_save(entry.save or "")
        return entry._replace(
            id=table.save.id,
            daily=table.save.day,
            deal=next(iter(deal_keys(table)), ""),
            helped=bool(table.save.marks),
        )
    return entry


def _daily(line: fields.Fields) -> LedgerEntry:
    game = game_from(line)
    day = day_from(line, "day")
    return LedgerEntry(
        game=game,
        ended=When(day_from(line, "on"), _AFTER_THE_GAMES),
        id=f"daily-{game}-{day}",
        daily=day,
        won=line.get("won") is True,
        helped=line.get("helped") is True,
        grade=checked_grade(line.get("accuracy"), fields.field(line, "grades", str)),
    )
