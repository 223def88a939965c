"""Reads what `State.text` writes: the table, each hand, who is to move, and the rules."""

import re

from sevens.cards.notation import is_possible, parse_hand
from sevens.cards.pack import ALL_CARDS, cards_in, mask_of
from sevens.cards.rules import Rules
from sevens.cards.state import State
from sevens.game import NotationError
from sevens.game.display import parse_rules, split_text
from sevens.text.words import quoted

_COUNTS = r"(\d{1,3}(?:,\d{1,3})*)"
_POSITION = re.compile(
    rf"(.*) seat (\d)(?: passes {_COUNTS})?(?: finished {_COUNTS})?(?: eliminated {_COUNTS})?"
)


def from_text(text: str) -> State:
    """The state that `State.text` wrote, with its rules but without its history."""
    position, rules_text = split_text(text)
    found = _POSITION.fullmatch(position)
    if not found or position.count("/") < 2:
        raise NotationError(
            f"{quoted(text)} is not a whole position: write TABLE / HAND / HAND seat N, "
            "with a hand for each seat. For TABLE / HAND alone, use cards.position."
        )
    down, *held = _shared_out(found[1].split("/"))
    rules = parse_rules(Rules, rules_text, len(held))
    passes, finished, eliminated = (
        tuple(map(int, counts.split(","))) if counts else () for counts in found.groups()[2:]
    )
    table, passes = rules.empty_table().laying(down), passes or (0,) * rules.seats
    state = State(rules, tuple(held), table, int(found[2]), passes, (), finished, eliminated)
    if table.stranded and not eliminated:
        card = cards_in(table.stranded)[0]
        raise NotationError(f"{card} cannot be down before {table.needed_before(card)}.")
    if not is_possible(state):
        raise NotationError(
            f"No deal of {rules} has that seat to move, those passes and those seats out."
        )
    return state


def _shared_out(parts: list[str]) -> list[int]:
    """The cards of each part, which between them must be one pack."""
    sets, seen = [], 0
    for part in parts:
        cards = 0 if part.strip() == "none" else mask_of(parse_hand(part))
        if cards & seen:
            raise NotationError(f"{cards_in(cards & seen)[0]} is in the position twice.")
        sets.append(cards)
        seen |= cards
    if seen != ALL_CARDS:
        missing = cards_in(ALL_CARDS - seen)[0]
        raise NotationError(f"{missing} is neither on the table nor in a hand.")
    return sets
