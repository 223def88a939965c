"""The card solver beside plain memoised search, on the fresh deals of the reference file."""

import json
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from usage import peak_megabytes

from sevens.cards.layout import open_cards
from sevens.cards.pack import Card
from sevens.cards.reading import position
from sevens.cards.solver.solve import solve
from sevens.cards.state import State, new_game

REFERENCE = Path(__file__).parent.parent / "tests" / "reference" / "cards.jsonl"
Solver = Callable[[State], tuple[Card, ...]]


def ours(state: State) -> tuple[Card, ...]:
    return solve(state).winning_cards


def plain_search(state: State) -> tuple[Card, ...]:
    """The winning cards, by a search that stops at the first in each later position."""
    held = state.held

    @cache
    def wins(seat: int, runs: int) -> bool:
        if not held[1 - seat] & ~runs:
            return False
        cards = open_cards(runs) & held[seat]
        if not cards:
            return not wins(1 - seat, runs)
        while cards and wins(1 - seat, runs | cards & -cards):
            cards &= cards - 1
        return bool(cards)

    cards = [move for move in state.legal_moves() if isinstance(move, Card)]
    found = tuple(card for card in cards if not wins(1 - state.mover, state.table.runs | card.bit))
    wins.cache_clear()
    return found


def timed(solver: Solver, states: list[State]) -> tuple[list[float], list[tuple[Card, ...]]]:
    times = []
    answers = []
    for state in states:
        start = process_time()
        answers.append(solver(state))
        times.append(process_time() - start)
    return times, answers


def describe(name: str, times: list[float]) -> None:
    middle = median(times) * 1000
    slowest = max(times) * 1000
    print(
        f"{name}: {sum(times):.1f} s in all, median {middle:.1f} ms, slowest {slowest:.1f} ms "
        f"({slowest / middle:.1f}x the median), peak {peak_megabytes():.0f} MB"
    )


def random_game(seed: int) -> list[State]:
    rng = Random(seed)
    states = [new_game(rng=rng)]
    while not states[-1].is_over:
        states.append(states[-1].play(rng.choice(states[-1].legal_moves())))
    return states[:-1]


def first_with(cards_left: int, game: list[State]) -> State | None:
    return next((state for state in game if state.table.runs.bit_count() == 52 - cards_left), None)


def later_positions() -> None:
    games = [random_game(seed) for seed in range(50)]
    for left in (30, 20, 10):
        states = [state for game in games if (state := first_with(left, game))]
        times, _ = timed(ours, states)
        print(f"{left} cards left, a new deal: {median(times) * 1e6:,.0f} µs")
    times, _ = timed(ours, games[0])
    print(f"any later turn of a solved deal: {median(times[1:]) * 1e6:.0f} µs")


def main() -> None:
    lines = map(json.loads, REFERENCE.read_text(encoding="utf-8").splitlines())
    deals = [position(line["position"]) for line in lines if line["position"].startswith("none")]
    print(f"{len(deals)} fresh deals, every winning card")
    times, answers = timed(ours, deals)
    describe("solver", times)
    later_positions()
    plain_times, plain_answers = timed(plain_search, deals)
    describe("plain search", plain_times)
    if answers != plain_answers:
        sys.exit("The two disagree.")
    print(f"The solver is {sum(plain_times) / sum(times):.1f}x faster, with the same answers.")


if __name__ == "__main__":
    main()
