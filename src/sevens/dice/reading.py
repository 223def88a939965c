"""Reads what `State.text` writes: `60,85 seat 0 turn 30 | bust`."""

import re
from dataclasses import replace

from sevens.dice.notation import parse_state
from sevens.dice.rules import Rules
from sevens.dice.state import State
from sevens.game import NotationError
from sevens.game.display import parse_rules, split_text
from sevens.text.words import quoted

_POSITION = re.compile(r"(\d{1,6}(?:,\d{1,6})+) seat (\d)( turn \d{1,6}(?: safe| must-roll)?)")


def from_text(text: str) -> State:
    """The state that `State.text` wrote, with its rules but without its history."""
    position, rules_text = split_text(text)
    if not (found := _POSITION.fullmatch(position)):
        raise NotationError(
            f"{quoted(text)} is not a position. Write one such as '60,85 seat 0 turn 30 | bust'."
        )
    scores, mover = [*map(int, found[1].split(","))], int(found[2])
    rules = parse_rules(Rules, rules_text, len(scores))
    if mover >= len(scores) or scores[mover] < rules.target or found[3] != " turn 0":
        return parse_state(rules, position)
    # A finished game stays with its winner. The rest is checked as if it were still going on.
    others = ",".join("0" if seat == mover else str(score) for seat, score in enumerate(scores))
    state = parse_state(rules, f"{others} seat {mover} turn 0")
    return replace(state, scores=tuple(scores), winner=mover)
