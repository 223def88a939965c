"""How the dice bots and the estimated win chances hold up with three to six seats."""

from collections import defaultdict
from random import Random

from sevens.dice.bots.roster import bot
from sevens.dice.rules import Rules
from sevens.dice.solver.chances import win_chances
from sevens.dice.state import Bot, State, decide, new_game
from sevens.game.findings import wilson_interval

TABLES = (
    Rules(bust=True, seats=3),
    Rules(bust=True, seats=6),
    Rules(bust=True, gift=True, seats=4),
    Rules(game="pig", seats=4),
)
MATCHES = (("strong", "house"), ("perfect", "house"), ("perfect", "strong"))
GAMES, CALIBRATION_GAMES, BANDS = 3000, 1500, 10


def play(rules: Rules, bots: list[Bot], first: int, rng: Random) -> list[State]:
    states = [new_game(rules, first=first)]
    while not (state := states[-1]).is_over:
        states.append(state.play(decide(state, bots[state.mover]), rng))
    return states


def share(rules: Rules, name: str, others: str) -> str:
    bots, rng = [bot(name), *[bot(others)] * (rules.seats - 1)], Random(1)
    wins = sum(play(rules, bots, game % rules.seats, rng)[-1].winner == 0 for game in range(GAMES))
    low, high = wilson_interval(wins, GAMES)
    return f"{wins / GAMES:.1%} ± {50 * (high - low):.1f}"


def calibration_gap(rules: Rules) -> float:
    """How far chances shown at the start of a turn are from coming true that often.

    Forecasts are grouped by size and by place in the turn order, so that errors do not cancel.
    """
    bots, rng = [bot("perfect")] * rules.seats, Random(2)
    gaps: defaultdict[tuple[int, int], float] = defaultdict(float)
    forecasts = 0
    for _ in range(CALIBRATION_GAMES):
        *states, end = play(rules, bots, 0, rng)
        for state in states:
            for seat, chance in enumerate(() if state.turn_score else win_chances(state)):
                place = (seat - state.mover) % rules.seats
                gaps[place, int(chance * BANDS)] += chance - (seat == end.winner)
                forecasts += 1
    return sum(map(abs, gaps.values())) / forecasts


def main() -> None:
    columns = [f"{name} among {others}" for name, others in MATCHES]
    print(f"| Rules | Fair share | {' | '.join(columns)} | Calibration gap |\n{'|---' * 6}|")
    for rules in TABLES:
        shares = " | ".join(share(rules, *match) for match in MATCHES)
        gap = 100 * calibration_gap(rules)
        print(f"| {rules} | {1 / rules.seats:.1%} | {shares} | {gap:.1f} |", flush=True)


if __name__ == "__main__":
    main()
