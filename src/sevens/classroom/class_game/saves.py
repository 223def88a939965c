"""A class game as JSON text. Version 3 is written, and versions 1 and 2 are still read."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from sevens.classroom.class_game.game import MAX_PUPILS, ClassGame, class_rules, read_faces
from sevens.classroom.class_game.rounds import ABSENT, Round, new_round
from sevens.classroom.class_game.steps import (
    MAX_STEPS,
    Closed,
    Marked,
    Removed,
    Restarted,
    Rolled,
    Step,
)
from sevens.classroom.class_game.undo import undo
from sevens.classroom.wording import ROUNDS
from sevens.dice.rules import Faces, Rules
from sevens.game import NotationError, SevensError
from sevens.game.fields import Fields, NewerVersionError, field, items, read_document, read_value
from sevens.game.options import read_rules

VERSION = 3
MAX_TEXT = 200_000
_DAMAGED = "The saved class game is damaged."


def save(game: ClassGame) -> str:
    saved = {
        "version": VERSION,
        "rules": class_rules(game.rules),
        "names": game.names,
        "rounds": _write_rounds(game.rounds),
        "over": game.is_over,
        "steps": [_write_step(step) for step in game.steps],
        "undone": game.undone,
    }
    return json.dumps(saved, separators=(",", ":"))


def load(text: str) -> ClassGame:
    """The game in a save, once it and all that Undo can make of it are known to fit the rules."""
    try:
        game = _read_game(read_document(text, None, VERSION, MAX_TEXT))
        _check_with_steps(game)
    except NewerVersionError:
        newer = "The saved class game comes from a newer version of Sevens."
        raise NewerVersionError(newer) from None
    except SevensError:
        raise NotationError(_DAMAGED) from None
    return game


def _write_rounds(rounds: tuple[Round, ...]) -> list[Fields]:
    return [{"rolls": played.rolls, "sat_after": played.sat_after} for played in rounds]


def _write_step(step: Step) -> list[object]:
    match step:
        case Rolled():
            return ["rolled"]
        case Marked():
            return ["marked", step.round, step.pupil, step.before]
        case Closed():
            return ["closed"]
        case Removed():
            return ["removed", step.pupil, step.name, step.sat_after]
        case Restarted():
            return ["restarted", _write_rounds(step.rounds)]


def _read_game(saved: Fields) -> ClassGame:
    rules = read_rules(Rules, field(saved, "rules", dict))
    rounds = _read_rounds(rules, saved.get("rounds"))
    game = ClassGame(rules, items(saved, "names", str), rounds, field(saved, "over", bool))
    if saved["version"] == VERSION:
        steps = [_read_step(rules, step) for step in items(saved, "steps", list)]
    else:
        steps = list(_steps_before_version_3(game, saved))
    undone = _read_rolls(rules, saved, "undone") if saved["version"] > 1 else ()
    return replace(game, steps=tuple(steps[-MAX_STEPS:]), undone=undone)


def _read_rounds(rules: Rules, written: object) -> tuple[Round, ...]:
    rounds = []
    for played in items({"rounds": written}, "rounds", dict):
        sat_after = _read_numbers(played.get("sat_after"))
        rounds.append(new_round(rules, sat_after, _read_rolls(rules, played, "rolls")))
    return tuple(rounds)


def _read_rolls(rules: Rules, fields: Fields, name: str) -> tuple[Faces, ...]:
    return tuple(read_faces(rules, faces) for faces in items(fields, name, list))


def _read_numbers(written: object) -> tuple[int | None, ...]:
    numbers: tuple[int | None, ...] = read_value("pupils", written, tuple[int | None, ...])
    return numbers


def _read_step(rules: Rules, written: list[Any]) -> Step:
    match written:
        case ["rolled"]:
            return Rolled()
        case ["marked", int(number), int(pupil), None | int() as before]:
            return Marked(number, pupil, before)
        case ["closed"]:
            return Closed()
        case ["removed", int(pupil), name, sat_after]:
            return Removed(pupil, read_value("name", name, str), _read_numbers(sat_after))
        case ["restarted", rounds]:
            return Restarted(_read_rounds(rules, rounds))
    raise NotationError(_DAMAGED)


def _steps_before_version_3(game: ClassGame, saved: Fields) -> Iterator[Step]:
    """Version 2 has each round's order: None for a roll, and a pupil's number for a sitting."""
    if saved["version"] == 2:
        orders = [_read_numbers(order) for order in items(saved, "orders", list)]
    else:
        orders = [tuple(_order_by_name(played)) for played in game.rounds]
    _require(len(orders) == len(game.rounds))
    for number, order in enumerate(orders, 1):
        for pupil in order:
            yield Rolled() if pupil is None else Marked(number, pupil, None)
        if number < len(orders) or game.is_over:
            yield Closed()


def _order_by_name(played: Round) -> Iterator[int | None]:
    """Version 1 has no order. After each roll, its pupils sat in the order of their names."""
    for roll in range(1, len(played.rolls) + 1):
        yield None
        yield from (pupil for pupil, sat_after in enumerate(played.sat_after) if sat_after == roll)


def _check_with_steps(game: ClassGame) -> None:
    _check(game)
    while game.steps:
        step = game.steps[-1]
        _require(_can_be_last(game, step))
        game = undo(game)
        # Most steps are markings, which change one number that has been checked already.
        if not isinstance(step, Marked):
            _check(game)


def _check(game: ClassGame) -> None:
    _require(len(game.names) <= MAX_PUPILS)
    _require(len(game.rounds) == ROUNDS if game.is_over else 1 <= len(game.rounds) <= ROUNDS)
    for played in game.rounds:
        _require(len(played.sat_after) == len(game.names))
        _require(set(played.sat_after) <= {None, ABSENT, *played.sitting_points})
    closed = game.rounds if game.is_over else game.rounds[:-1]
    _require(all(played.is_out or None not in played.sat_after for played in closed))


def _can_be_last(game: ClassGame, step: Step) -> bool:
    match step:
        case Rolled():
            return bool(game.rounds[-1].rolls) and not game.is_over
        case Marked():
            return (
                1 <= step.round <= len(game.rounds)
                and 0 <= step.pupil < len(game.names)
                and step.before in (ABSENT, *game.corrections(step.round))
            )
        case Removed():
            return 0 <= step.pupil <= len(game.names) and len(step.sat_after) == len(game.rounds)
    return True


def _require(holds: bool) -> None:
    if not holds:
        raise NotationError(_DAMAGED)
