"""The ledger's entries as JSON. They share a list of pairings, and leave out what is empty."""

from collections.abc import Sequence
from datetime import date

from sevens.game import NotationError, fields
from sevens.game.checks import require_whole
from sevens.game.interface import GameName
from sevens.games import game_named
from sevens.ledger.entry import Grade, LedgerEntry, Loss, When, read_day
from sevens.ledger.results import Pairing, Result
from sevens.ledger.stored.results_json import MAX_LENGTH, checked_best, pairing_fields, pairing_from
from sevens.table.save_json import checked_id
from sevens.text.words import quoted

FORMAT = "sevens-entries"
VERSION = 1
_MAX_CHOICES = 20
_MAX_LOSS = 1_000_000


def write_entries(entries: Sequence[LedgerEntry]) -> str:
    return fields.write_document(FORMAT, VERSION, entries_fields(entries))


def read_entries(text: str) -> tuple[LedgerEntry, ...]:
    return entries_from(fields.read_document(text, FORMAT, VERSION, MAX_LENGTH))


def entries_fields(entries: Sequence[LedgerEntry]) -> fields.Fields:
    places: dict[Pairing, int] = {}
    lines = [_entry_fields(entry, places) for entry in entries]
    return {"pairings": [pairing_fields(pairing) for pairing in places], "entries": lines}


def entries_from(document: fields.Fields) -> tuple[LedgerEntry, ...]:
    pairings = [pairing_from(line) for line in fields.items(document, "pairings", dict)]
    return tuple(_entry_from(line, pairings) for line in fields.items(document, "entries", dict))


def when_fields(when: When) -> fields.Fields:
    return {"on": str(when.day), "at": when.ms}


def when_from(line: fields.Fields) -> When:
    return When(day_from(line, "on"), fields.field(line, "at", int))


def day_from(line: fields.Fields, name: str) -> date:
    return read_day(fields.field(line, name, str))


def game_from(line: fields.Fields) -> GameName:
    return game_named(fields.field(line, "game", str)).name


def checked_grade(accuracy: object, choices: str) -> Grade:
    if len(choices) > _MAX_CHOICES or choices.strip("012"):
        raise NotationError(f"The grades of a game's choices cannot be {quoted(choices)}.")
    if accuracy is None:
        return Grade(None, choices)
    return Grade(require_whole("An accuracy", accuracy, 0, 100), choices)


def _entry_fields(entry: LedgerEntry, places: dict[Pairing, int]) -> fields.Fields:
    results = [
        (places.setdefault(result.pairing, len(places)), result.won, result.best)
        for result in entry.results
    ]
    optional = {
        "key": entry.key,
        "id": entry.id,
        "daily": entry.daily and str(entry.daily),
        "deal": entry.deal,
        "won": entry.won,
        "helped": entry.helped,
        "results": results,
        "grade": entry.grade and _grade_fields(entry.grade),
        "save": entry.save,
    }
    given = {name: value for name, value in optional.items() if value}
    return {"game": entry.game, **when_fields(entry.ended), **given}


def _entry_from(line: fields.Fields, pairings: Sequence[Pairing]) -> LedgerEntry:
    if "key" not in line and "daily" not in line:
        raise NotationError("An entry needs a 'key' or a 'daily'.")
    results = fields.items(line, "results", list) if "results" in line else ()
    return LedgerEntry(
        game=game_from(line),
        ended=when_from(line),
        key=_code(line, "key"),
        id=_code(line, "id"),
        daily=day_from(line, "daily") if "daily" in line else None,
        deal=_code(line, "deal"),
        won=line.get("won") is True,
        helped=line.get("helped") is True,
        results=tuple(_result_from(result, pairings) for result in results),
        grade=_grade_from(fields.field(line, "grade", dict)) if "grade" in line else None,
        save=fields.field(line, "save", str) if "save" in line else None,
    )


def _code(line: fields.Fields, name: str) -> str:
    return checked_id(fields.field(line, name, str)) if name in line else ""


def _grade_fields(grade: Grade) -> fields.Fields:
    losses = {} if grade.losses is None else {"losses": grade.losses}
    return {"accuracy": grade.accuracy, "choices": grade.choices, **losses}


def _grade_from(line: fields.Fields) -> Grade:
    grade = checked_grade(line.get("accuracy"), fields.field(line, "choices", str))
    if "losses" not in line:
        return grade
    return grade._replace(losses=tuple(map(_loss_from, fields.items(line, "losses", list))))


def _loss_from(loss: list[object]) -> Loss:
    match loss:
        case [str(idea), mistakes, points]:
            return Loss(
                checked_id(idea),
                require_whole("A count of mistakes", mistakes, 1, _MAX_LOSS),
                require_whole("The cost of mistakes", points, 0, _MAX_LOSS),
            )
    raise NotationError(f"{quoted(loss)} is not what an idea cost.")


def _result_from(result: list[object], pairings: Sequence[Pairing]) -> Result:
    match result:
        case [int(place), bool(won), best] if 0 <= place < len(pairings):
            return Result(pairings[place], won, checked_best(best))
    raise NotationError(f"{quoted(result)} is not the result of a game.")
