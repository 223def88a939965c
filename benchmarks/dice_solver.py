"""The dice solver beside OpenSpiel's value iteration, and alone on games too large for that.

OpenSpiel's needs `pip install cvxpy`.
"""

import sys
from importlib import import_module
from time import perf_counter

from usage import peak_megabytes

from sevens.dice import solve
from sevens.dice.rules import Rules

PIG_TARGET = 30
# OpenSpiel's Pig is cut off after this many moves, which its value iteration does not count.
HORIZON = 100_000
AGREEMENT = 1e-4


def best_of(repeats: int, rules: Rules) -> tuple[float, float]:
    times = []
    for _ in range(repeats):
        start = perf_counter()
        first = solve(rules).first_player_wins
        times.append(perf_counter() - start)
    return min(times), first


def open_spiel() -> tuple[float, float]:
    value_iteration = import_module("open_spiel.python.algorithms.value_iteration").value_iteration
    game = import_module("pyspiel").load_game("pig", {"winscore": PIG_TARGET, "horizon": HORIZON})
    start = perf_counter()
    values = value_iteration(game, depth_limit=-1, threshold=1e-6, cyclic_game=True)
    return perf_counter() - start, (values[str(game.new_initial_state())] + 1) / 2


def main() -> None:
    for repeats, rules in (
        (3, Rules(bust=True)),
        (3, Rules(game="pig")),
        (3, Rules(game="two-dice-pig")),
        (1, Rules(target=1000)),
        (1, Rules(bust=True, target=1000)),
    ):
        seconds, first = best_of(repeats, rules)
        print(f"{rules}: {seconds:.3f} s, first player {first:.10f}", flush=True)
    print(f"Peak memory: {peak_megabytes():.0f} MB")

    ours, first = best_of(5, Rules(game="pig", target=PIG_TARGET))
    theirs, their_first = open_spiel()
    print(f"Pig to {PIG_TARGET}, Sevens:    {ours:.4f} s, first player {first:.6f}")
    print(f"Pig to {PIG_TARGET}, OpenSpiel: {theirs:.4f} s, first player {their_first:.6f}")
    if abs(first - their_first) > AGREEMENT:
        sys.exit("The two solvers disagree.")
    print(f"Ratio: {theirs / ours:.0f}x")


if __name__ == "__main__":
    main()
