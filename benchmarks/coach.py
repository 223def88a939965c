"""The chance that the card coach states, beside how often following its advice wins.

Usage: python benchmarks/coach.py [DEALS [TABLE...]], where a TABLE is a row's number from 1.
"""

import sys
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
)


class Followed(NamedTuple):
    """One deal: the chance stated at each choice, and the seconds that the slowest hint took."""

    stated: list[float]
    won: bool
    slowest: float


def follow(bot: str, rules: cards.Rules, seed: int) -> Followed:
    """Seat 0 takes every hint. It asks on its first turn, and whenever it has a choice."""
    rng = Random(seed)
    state, rival = cards.new_game(rules, rng, number=seed), cards.bot(bot, rng)
    stated: list[float] = []
    slowest = 0.0
    while not (state.is_over or state.finished):
        move, *others = state.legal_moves()
        if state.mover and others:
            move = rival(state.view())
        elif not state.mover and (others or not stated):
            began = process_time()
            advice = cards.advise(state, against=bot)
            slowest, move = max(slowest, process_time() - began), advice.best
            stated += [option.chance for option in advice.options if option.move == move]
        state = state.play(move)
    return Followed(stated, state.standing()[0] == 0, slowest)


def row(bot: str, rules: cards.Rules, deals: int) -> str:
    games = [follow(bot, rules, seed) for seed in range(deals)]
    hints = [(chance, game.won) for game in games for chance in game.stated]
    doubts = [(chance, won) for chance, won in hints if 0.1 < chance < 0.9]
    cells = [
        f"`{bot}` | {rules} | {deals}",
        _beside([(game.stated[0], game.won) for game in games]),
        _beside(hints),
        f"{_beside(doubts)} ({len(doubts):,})" if doubts else "none",
        f"{1000 * max(game.slowest for game in games):.0f} ms",
    ]
    return f"| {' | '.join(cells)} |"


def _beside(pairs: list[tuple[float, bool]]) -> str:
    stated, won = zip(*pairs, strict=True)
    return f"{fmean(stated):.1%} / {fmean(won):.1%}"


def main() -> None:
    deals, *numbers = [int(word) for word in sys.argv[1:]] or [DEALS]
    print("| Bot | Table | Deals | First hint | Every hint | Hints of 10% to 90% | Slowest hint |")
    for number in numbers or range(1, len(TABLES) + 1):
        print(row(*TABLES[number - 1], deals), flush=True)


if __name__ == "__main__":
    main()
