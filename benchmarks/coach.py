"""The chance that the card coach states, beside how often following its advice wins.

Usage: python benchmarks/coach.py [--seed FIRST] [DEALS [TABLE...]]

A TABLE is a row's number, from 1. Each ± is the 95% margin of the gap between the two figures.
"""

from argparse import ArgumentParser
from math import hypot
from random import Random
from statistics import fmean
from time import process_time
from typing import NamedTuple

from sevens import cards

DEALS = 500
TABLES = (
    *((bot, cards.Rules()) for bot in ("random", "easy", "house", "strong", "perfect")),
    ("house", cards.Rules(seats=4)),
    ("easy", cards.Rules(seats=4)),
    ("house", cards.Rules(preset="shichinarabe", seats=4)),
)


class Followed(NamedTuple):
    """One deal: the chance stated at each choice, and the seconds that the slowest hint took."""

    stated: list[float]
    won: bool
    slowest: float


def follow(bot: str, rules: cards.Rules, seed: int) -> Followed:
    """Plays a deal in which seat 0 follows a hint on its first turn and at every choice."""
    rng = Random(seed)
    state = cards.new_game(rules, rng, number=seed)
    rival = cards.bot(bot, rng)
    stated: list[float] = []
    slowest = 0.0
    while not (state.is_over or state.finished):
        move, *others = state.legal_moves()
        if state.mover and others:
            move = rival(state.view())
        elif not state.mover and (others or not stated):
            began = process_time()
            advice = cards.advise(state, against=bot)
            slowest = max(slowest, process_time() - began)
            move = advice.best
            stated += [option.chance for option in advice.options if option.move == move]
        state = state.play(move)
    return Followed(stated, state.standing()[0] == 0, slowest)


def row(bot: str, rules: cards.Rules, seeds: range) -> str:
    games = [follow(bot, rules, seed) for seed in seeds]
    doubts = [
        game._replace(stated=[chance for chance in game.stated if 0.1 < chance < 0.9])
        for game in games
    ]
    doubtful = sum(len(game.stated) for game in doubts)
    cells = [
        f"`{bot}` | {rules} | {len(seeds)}",
        _beside([game._replace(stated=game.stated[:1]) for game in games]),
        _beside(games),
        f"{_beside(doubts)} ({doubtful:,})" if doubtful else "none",
        f"{1000 * max(game.slowest for game in games):.0f} ms",
    ]
    return f"| {' | '.join(cells)} |"


def _beside(games: list[Followed]) -> str:
    """Stated and won. The hints of a deal share its result, so the margin counts them together."""
    stated = [chance for game in games for chance in game.stated]
    won = [game.won for game in games for _chance in game.stated]
    gap = fmean(won) - fmean(stated)
    errors = [sum(game.won - chance - gap for chance in game.stated) for game in games]
    margin = 1.96 * hypot(*errors) / len(stated)
    return f"{fmean(stated):.1%} / {fmean(won):.1%} ± {100 * margin:.1f}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("deals", type=int, nargs="?", default=DEALS)
    parser.add_argument("tables", type=int, nargs="*")
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.deals)
    print("| Bot | Table | Deals | First hint | Every hint | Hints of 10% to 90% | Slowest hint |")
    for number in given.tables or range(1, len(TABLES) + 1):
        print(row(*TABLES[number - 1], seeds), flush=True)


if __name__ == "__main__":
    main()
