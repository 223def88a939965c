"""Every way for a dice game's first rolls to go, so that a page can answer them with no engine."""

import json
from random import Random
from typing import Any

from sevens.dice.rules import Rules
from sevens.game.encoding import as_json
from sevens.ledger.stored.first_rolls import MAX_FIRST_ROLLS, after_roll
from sevens.table.setup import DEFAULT_SEATS
from sevens.table.starting import new_table
from sevens.table.table import Table


def first_rolls(rules: Rules) -> dict[str, object]:
    """The `view` of a new game against the house computer, and the `rolls` that can follow.

    Each roll has the `changes` that it makes to the view before it, and its own `rolls` if the
    person may roll again. The rolls at any one moment are equally likely.
    """
    table = new_table(rules, DEFAULT_SEATS, Random(0)).with_save(id="")
    rolls = ["-".join(map(str, outcome.faces)) for outcome in rules.outcomes]
    view = _view(table)
    return {"view": view, **_following(table, view, rolls)}


def _following(table: Table, view: object, rolls: list[str]) -> dict[str, object]:
    if table.turn == MAX_FIRST_ROLLS or not table.person_to_move:
        return {}
    branches = {}
    for roll in rolls:
        rolled = after_roll(table, roll)
        after = _view(rolled)
        branches[roll] = {"changes": _changes(view, after), **_following(rolled, after, rolls)}
    return {"rolls": branches}


def _view(table: Table) -> object:
    return json.loads(as_json(table.view(0)))


def _changes(before: Any, after: Any) -> object:
    """The fields or items that differ, by name or place. Any other value is given whole."""
    if isinstance(before, list) and isinstance(after, list) and len(before) <= len(after):
        return _changes(dict(enumerate(before)), dict(enumerate(after)))
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return after
    return {
        key: _changes(before.get(key), it) for key, it in after.items() if it != before.get(key)
    }
