"""How the estimated win chances hold up with three to six seats."""

from collections import defaultdict
from random import Random

from sevens.dice.rules import Rules
from sevens.dice.solver.chances import best_move, win_chances
from sevens.dice.state import decide, new_game

TABLES = (
    Rules(bust=True, seats=3),
    Rules(bust=True, seats=6),
    Rules(bust=True, gift=True, seats=4),
    Rules(game="pig", seats=4),
)
GAMES = 1500
BANDS = 10


def calibration_gap(rules: Rules) -> float:
    """How far chances shown at the start of a turn are from coming true that often.

    Forecasts are grouped by size and by place in the turn order, so that errors do not cancel.
    """
    rng = Random(2)
    gaps: defaultdict[tuple[int, int], float] = defaultdict(float)
    forecasts = 0
    for _ in range(GAMES):
        states = []
        end = new_game(rules)
        while not end.is_over:
            states.append(end)
            end = end.play(decide(end, best_move), rng)
        for state in states:
            if state.turn_score:
                continue
            for seat, chance in enumerate(win_chances(state)):
                place = (seat - state.mover) % rules.seats
                gaps[place, int(chance * BANDS)] += chance - (seat == end.winner)
                forecasts += 1
    return sum(map(abs, gaps.values())) / forecasts


def main() -> None:
    for rules in TABLES:
        print(f"{rules}: {100 * calibration_gap(rules):.1f} points", flush=True)


if __name__ == "__main__":
    main()
