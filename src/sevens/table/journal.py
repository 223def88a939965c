"""How finished games went: the latest ones in full, earlier ones as a figure, and the dailies."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from sevens.game import NotationError, fields
from sevens.game.checks import require_whole
from sevens.game.interface import GameName
from sevens.games import game_named
from sevens.table.saves import checked_id
from sevens.text.words import _, quoted

FORMAT, VERSION = "sevens-journal", 1
MAX_GAMES, MAX_DAILIES = 500, 2200
MAX_SAVES, MAX_SAVES_LENGTH = 30, 200_000
MAX_JOURNAL_LENGTH = 1_000_000


class Played(NamedTuple):
    """`accuracy` is a percentage, and None if no choice mattered or none could be judged."""

    key: str
    game: GameName
    on: date
    accuracy: int | None
    save: str | None


class DailyResult(NamedTuple):
    """`grades` has a digit for each of the choices that mattered most, from 0 for the best."""

    on: date
    won: bool
    accuracy: int | None
    grades: str
    helped: bool


@dataclass(frozen=True)
class Journal:
    games: tuple[Played, ...] = ()  # oldest first
    dailies: Mapping[tuple[GameName, date], DailyResult] = field(default_factory=dict)

    def saves(self) -> list[str]:
        """Of the latest games, newest first."""
        return [played.save for played in reversed(self.games) if played.save]

    def merged(self, other: "Journal") -> "Journal":
        """What is here already stands, and the oldest makes way for the newest."""
        games: dict[str, Played] = {}
        for played in (*self.games, *other.games):
            games.setdefault(played.key, played)
        latest = sorted(games.values(), key=lambda played: played.on)[-MAX_GAMES:]
        dailies = sorted({**other.dailies, **self.dailies}.items(), key=lambda it: it[0][::-1])
        return Journal(tuple(_thinned(reversed(latest)))[::-1], dict(dailies[-MAX_DAILIES:]))


def _thinned(newest_first: Iterable[Played]) -> Iterable[Played]:
    room = MAX_SAVES_LENGTH
    for number, played in enumerate(newest_first):
        fits = number < MAX_SAVES and len(played.save or "") <= room
        room -= len(played.save or "") if fits else 0
        yield played if fits else played._replace(save=None)


def write_journal(journal: Journal) -> str:
    games = [played._asdict() | {"on": str(played.on)} for played in journal.games]
    dailies = [
        {"game": game, "day": str(day), **result._asdict(), "on": str(result.on)}
        for (game, day), result in journal.dailies.items()
    ]
    return fields.write_document(FORMAT, VERSION, {"games": games, "dailies": dailies})


def read_journal(text: str) -> Journal:
    document = fields.read_document(text, FORMAT, VERSION, MAX_JOURNAL_LENGTH)
    return Journal(
        tuple(map(_played, fields.items(document, "games", dict))),
        dict(map(_daily, fields.items(document, "dailies", dict))),
    )


def read_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise NotationError(
            _("{text} is not a date such as 2027-01-31.", text=quoted(text))
        ) from None


def _played(line: fields.Fields) -> Played:
    save = None if line.get("save") is None else fields.field(line, "save", str)
    key = checked_id(fields.field(line, "key", str))
    return Played(key, _game(line), _day(line, "on"), _accuracy(line), save)


def _daily(line: fields.Fields) -> tuple[tuple[GameName, date], DailyResult]:
    grades = fields.field(line, "grades", str)
    if len(grades) > 20 or grades.strip("012"):
        raise NotationError(f"The field 'grades' cannot be {quoted(grades)}.")
    won, helped = (line.get(name) is True for name in ("won", "helped"))
    result = DailyResult(_day(line, "on"), won, _accuracy(line), grades, helped)
    return (_game(line), _day(line, "day")), result


def _game(line: fields.Fields) -> GameName:
    return game_named(fields.field(line, "game", str)).name


def _day(line: fields.Fields, name: str) -> date:
    return read_day(fields.field(line, name, str))


def _accuracy(line: fields.Fields) -> int | None:
    figure = line.get("accuracy")
    return None if figure is None else require_whole("An accuracy", figure, 0, 100)
