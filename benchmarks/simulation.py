"""Games a second on one core beside OpenSpiel's Pig, and peak memory as a match grows.

Every side plays Pig to 100 with two hold-at-20 players. Each measurement is a fresh process,
timed by the CPU that it and its children use once the imports are done.

    python benchmarks/simulation.py
"""

import json
import random
import subprocess
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from usage import cpu_seconds, peak_megabytes

from sevens import dice, lab

PIG = dice.Rules(game="pig")
HOLD = 20
REPEATS = 3


class Measure(NamedTuple):
    games_a_second: float
    peak_megabytes: float


def openspiel(games: int) -> None:
    """The driver keeps the scores itself, which is quicker than asking OpenSpiel for them."""
    game, draw = import_module("pyspiel").load_game("pig"), random.Random(1).random
    for _ in range(games):
        state, scores, mover, turn_score = game.new_initial_state(), [0, 0], 0, 0
        while not state.is_terminal():
            if turn_score >= HOLD or scores[mover] + turn_score >= PIG.target:
                state.apply_action(1)
                scores[mover] += turn_score
                mover, turn_score = 1 - mover, 0
                continue
            face = int(draw() * 6)
            state.apply_action(0)
            state.apply_action(face)
            mover, turn_score = (mover, turn_score + face + 1) if face else (1 - mover, 0)


def hold_at_20(view: dice.View) -> dice.Move:
    enough = view.turn_score >= HOLD or view.score + view.turn_score >= view.rules.target
    return dice.STOP if enough else dice.ROLL


def sevens(bot: Any, rival: Any = None) -> Callable[[int], object]:
    return lambda games: lab.match([bot, rival or bot], PIG, games=games, seed=1, workers=1)


SIDES = {
    "openspiel": openspiel,
    "hold-at-20": sevens("hold-at-20"),
    "perfect": sevens("perfect"),
    "function": sevens(hold_at_20, "hold-at-20"),
    "functions": sevens(hold_at_20),
}


def measure_here(side: str, games: int) -> Measure:
    for module in ["pyspiel"] if side == "openspiel" else ["sevens.lab.contests", "numpy.random"]:
        import_module(module)
    start = cpu_seconds()
    SIDES[side](games)
    rate = games / (cpu_seconds() - start)
    return Measure(rate, peak_megabytes())


def measure(side: str, games: int, repeats: int = REPEATS) -> Measure:
    command = [sys.executable, __file__, side, str(games)]
    return max(Measure(*json.loads(subprocess.check_output(command))) for _ in range(repeats))


def main() -> None:
    peer = measure("openspiel", 20_000).games_a_second
    print(f"{'OpenSpiel, driven from Python':36} {peer:>12,.0f} games/s")
    short, long = measure("hold-at-20", 1_000_000), measure("hold-at-20", 10_000_000, 1)
    for label, result in {
        "One Python function, 50,000 games": measure("function", 50_000),
        "Two Python functions, 10,000 games": measure("functions", 10_000),
        "hold-at-20, 1 million games": short,
        "hold-at-20, 10 million games": long,
        "perfect, 10 million games": measure("perfect", 10_000_000, 1),
    }.items():
        rate = result.games_a_second
        print(f"{label:36} {rate:>12,.0f} games/s {rate / peer:8.2f}x")
    before, after = short.peak_megabytes, long.peak_megabytes
    print(
        f"Peak memory: {before:.1f} MB at 1 million games, {after:.1f} MB at 10 million "
        f"({after / before:.2f}x)"
    )


if __name__ == "__main__":
    if len(sys.argv) == 3:
        print(json.dumps(measure_here(sys.argv[1], int(sys.argv[2]))))
    else:
        main()
