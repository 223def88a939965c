"""Asks the solver how far each lesson's idea holds.

`python -m sevens.cards.guide.course.measure` writes the counts to `facts.json`.
"""

import json
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import Random

from sevens.cards.counting import who_is_ahead
from sevens.cards.guide.course.ideas import IDEAS, playable
from sevens.cards.solver.solve import solve
from sevens.cards.state import State, new_game

FACTS = Path(__file__).with_name("facts.json")
DEALS = 300
_SEED = 7
_MOST_CARDS = 30  # left in the two hands: few cards decide a deal any earlier


def measure() -> dict[str, dict[str, int]]:
    """By lesson, how often its idea was put to the test, and how often it was right."""
    facts = {slug: {"right": 0, "of": 0} for slug in (*IDEAS, "ahead")}
    for state in _positions():
        for slug, is_right in _tests(state):
            facts[slug]["right"] += is_right
            facts[slug]["of"] += 1
    return facts


def _positions() -> Iterator[State]:
    """From deals in which half of the cards are Steady's choice, and half are random."""
    rng = Random(_SEED)
    for _deal in range(DEALS):
        state = new_game(rng=rng)
        while not state.is_over:
            if sum(map(int.bit_count, state.held)) <= _MOST_CARDS:
                yield state
            moves = state.legal_moves()
            if moves[1:] and rng.random() < 0.5:
                moves = IDEAS["steady"].choices(state)
            state = state.play(moves[int(rng.random() * len(moves))])


def _tests(state: State) -> Iterator[tuple[str, bool]]:
    """An idea is tested wherever it prefers one of a winning card and a losing one."""
    solution = solve(state)
    if (ahead := who_is_ahead(state.held)) is not None:
        yield "ahead", (ahead == state.mover) == solution.mover_wins
    losing = [card for card in playable(state) if card not in solution.winning_cards]
    for pair in product(solution.winning_cards, losing):
        for slug, idea in IDEAS.items():
            winner, loser = (idea.score(state, card) for card in pair)
            if winner != loser and idea.compares(state, pair):
                yield slug, winner > loser


if __name__ == "__main__":
    FACTS.write_text(json.dumps(measure(), indent=2) + "\n", encoding="utf-8")
