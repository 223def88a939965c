"""Games a second on one core beside OpenSpiel's Pig, and peak memory as a match grows.

Every side plays Pig to 100 with two hold-at-20 players. Each measurement is a fresh process,
timed by the CPU that it and its children use once the imports are done.

    python benchmarks/simulation.py
"""

import json
import random
import subprocess
import sys
from argparse import SUPPRESS, ArgumentParser
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from baseline import Figures, add_baseline, checkouts, compare, environment_for
from usage import cpu_seconds, peak_megabytes

from sevens import dice, lab

PIG = dice.Rules(game="pig")
HOLD = 20


class Measure(NamedTuple):
    games_a_second: float
    peak_megabytes: float


def openspiel(games: int) -> None:
    """The driver keeps the scores itself, which is quicker than asking OpenSpiel for them."""
    game = import_module("pyspiel").load_game("pig")
    draw = random.Random(1).random
    for _ in range(games):
        state = game.new_initial_state()
        scores = [0, 0]
        mover = turn_score = 0
        while not state.is_terminal():
            if turn_score >= HOLD or scores[mover] + turn_score >= PIG.target:
                state.apply_action(1)
                scores[mover] += turn_score
            else:
                face = int(draw() * 6)
                state.apply_action(0)
                state.apply_action(face)
                if face:
                    turn_score += face + 1
                    continue
            mover = 1 - mover
            turn_score = 0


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
RUNS = {
    "OpenSpiel, driven from Python": ("openspiel", 20_000),
    "One Python function": ("function", 50_000),
    "Two Python functions": ("functions", 10_000),
    "hold-at-20, 1 million games": ("hold-at-20", 1_000_000),
    "hold-at-20, 10 million games": ("hold-at-20", 10_000_000),
    "perfect, 10 million games": ("perfect", 10_000_000),
}


def measure_here(side: str, games: int) -> Measure:
    for module in ["pyspiel"] if side == "openspiel" else ["sevens.lab.contests", "numpy.random"]:
        import_module(module)
    start = cpu_seconds()
    SIDES[side](games)
    rate = games / (cpu_seconds() - start)
    return Measure(rate, peak_megabytes())


def measure(checkout: Path) -> Figures:
    figures = {}
    for label, (side, games) in RUNS.items():
        command = [sys.executable, __file__, "--one", side, str(games)]
        printed = subprocess.check_output(command, env=environment_for(checkout))
        result = Measure(*json.loads(printed))
        figures[f"{label}: games/s"] = result.games_a_second
        if side == "hold-at-20":
            figures[f"{label}: peak MB"] = result.peak_megabytes
    return figures


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--one", nargs=2, help=SUPPRESS)
    add_baseline(parser)
    options = parser.parse_args()
    if options.one:
        side, games = options.one
        print(json.dumps(measure_here(side, int(games))))
        return
    measures = [partial(measure, each) for each in checkouts(options.baseline)]
    compare(measures, options.rounds, max)


if __name__ == "__main__":
    main()
