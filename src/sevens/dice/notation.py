"""Rolls and positions as text: `5-3`, and `60,85 seat 0 turn 30`."""

import re

from sevens.dice.rules import Faces, Rules
from sevens.dice.state import State, position
from sevens.game import NotationError
from sevens.game.checks import require_whole
from sevens.text.words import quoted

_POSITION = re.compile(r"(\d{1,4}(?:,\d{1,4})+) seat (\d) turn (\d{1,6})(?: (safe|must-roll))?")


def parse_roll(text: str) -> Faces:
    if not re.fullmatch(r"[1-6](-[1-6])?", text):
        raise NotationError(f"{quoted(text)} is not a roll. Write one such as 5-3.")
    return tuple(map(int, text.split("-")))


def parse_state(rules: Rules, text: str) -> State:
    found = _POSITION.fullmatch(text)
    if not found:
        raise NotationError("A position is the scores, the seat to move and its turn score.")
    start = position(rules, *map(int, found[1].split(",")), turn=int(found[3]))
    mover = require_whole("The seat to move", int(found[2]), 0, rules.seats - 1)
    owed = found[4] == "safe", found[4] == "must-roll"
    if owed not in {(each.next_is_safe, each.next_is_forced) for each in rules.outcomes}:
        raise NotationError(f"No roll of {rules} leaves a position that is {found[4]}.")
    return State(rules, start.scores, mover, start.turn_score, *owed)
