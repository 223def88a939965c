"""Positions, tables and a plain search that the card tests share."""

import json
from functools import cache
from pathlib import Path
from random import Random

from sevens.cards.pack import Card
from sevens.cards.rules import PRESETS, Rules
from sevens.cards.state import new_game

REFERENCE_FILE = Path(__file__).parent.parent / "reference" / "cards.jsonl"
REFERENCE = [json.loads(line) for line in REFERENCE_FILE.read_text(encoding="utf-8").splitlines()]

TABLES = [
    *(Rules(preset=preset, seats=seats) for preset in PRESETS for seats in (2, 3, 8)),
    *(rules for rules in Rules.every() if rules.beyond(("preset", "scoring"))),
    Rules(seats=5, scoring="count"),
    Rules(seats=2, scoring="pips", deals=3),
]


def random_game(rules, seed):
    """Every state of a deal played at random, the finished one included."""
    rng = Random(seed)
    states = [new_game(rules, rng)]
    while not states[-1].is_over:
        states.append(states[-1].play(rng.choice(states[-1].legal_moves())))
    return states


def with_cards_left(states, count):
    return next(s for s in states if sum(hand.bit_count() for hand in s.held) <= count or s.is_over)


def searched(state):
    """The mover's winning moves, found with the engine's own rules and no cleverness."""

    @cache
    def mover_wins(now):
        return any(wins_by(now, move) for move in now.legal_moves())

    def wins_by(now, move):
        after = now.play(move)
        if after.is_over:
            return after.winner == now.mover
        return not mover_wins(type(now)(now.rules, after.held, after.table, after.mover, (0, 0)))

    return [move for move in state.legal_moves() if wins_by(state, move)]


def cards_among(moves):
    return tuple(move for move in moves if isinstance(move, Card))
