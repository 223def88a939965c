"""How far the page's estimates are from exact play, where it has no exact table.

Games are played on the page's advice and judged by the solver. `--long` adds the slowest two.
"""

import sys
from random import Random
from statistics import fmean

from sevens.dice import Rules, Solution, State, advise, new_game, position, solve
from sevens.dice.solver.catalogue import nearest_stored
from sevens.dice.solver.lookup_file import file_name, packed
from sevens.dice.solver.source import Downloads, lookups_from

CASES = (
    Rules(target=1000, gift=True),
    Rules(target=500, bust=True, doubles="free-roll"),
    Rules(target=1000, bust=True, gift=True, doubles="plain"),
    Rules(target=1000, game="pig"),
    *(Rules(target=target, game="two-dice-pig") for target in (20, 50, 150, 300)),
)
LONG_CASES = tuple(Rules(target=target, game="two-dice-pig") for target in (500, 1000))
GAMES = 20
MOST_MOVES = 6000
SAMPLES = 150


def judge(solution: Solution, state: State) -> tuple[float, float]:
    """The error in the estimated win chance, and the chance given up by following the advice."""
    guess = advise(state)
    truth = solution.advise(state)
    error = max(abs(guess.roll - truth.roll), abs((guess.stop or 0) - (truth.stop or 0)))
    given_up = abs(truth.roll - (truth.stop or 0)) if guess.best != truth.best else 0.0
    return error, given_up


def measure(solution: Solution) -> str:
    rules = solution.rules
    rng = Random(1)
    played: list[tuple[float, float]] = []
    games = 0
    while games < GAMES and len(played) < MOST_MOVES:
        games += 1
        state = new_game(rules)
        while not state.is_over:
            played.append(judge(solution, state))
            state = state.play(advise(state).best, rng)
    anywhere = []
    for _ in range(SAMPLES):
        scores = rng.choices(range(rules.target), k=2)
        anywhere.append(judge(solution, position(rules, *scores, turn=rng.randrange(50))))
    mean = fmean(error for error, _ in played)
    worst = max(error for error, _ in played + anywhere)
    cost = sum(loss for _, loss in played) / games / rules.seats
    return f"| {rules} | {100 * mean:.2f} | {100 * worst:.1f} | {100 * cost:.2f} |"


def main() -> None:
    print("In percentage points of win chance.\n")
    print("| Rules | Mean error in play | Worst error seen | Given up in a game |")
    print("|---|---|---|---|")
    cases = CASES + LONG_CASES if "--long" in sys.argv else CASES
    for rules in cases:
        solution = solve(rules)
        stored = nearest_stored(rules)
        downloads = Downloads()
        downloads.provide(file_name(stored), packed(stored, solve(stored).lookup))
        with lookups_from(downloads):
            print(measure(solution), flush=True)


if __name__ == "__main__":
    main()
