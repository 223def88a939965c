"""How strong the card bots are: `card_bots.py [ladder|expert|presets]`, on every core.

One bot sits among copies of another. Each game is a new seeded deal, and the seat rotates.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean, stdev
from time import process_time

from sevens.cards.bots.roster import bot
from sevens.cards.rules import Rules
from sevens.cards.scoring import scores
from sevens.cards.state import new_game
from sevens.game.findings import Z_95, wilson_interval

TWO, FOUR = Rules(), Rules(seats=4)
CONTESTS = {
    "ladder": [
        ("house", "easy", TWO, 2000),
        ("strong", "house", TWO, 2000),
        ("perfect", "strong", TWO, 300),
        ("perfect", "house", TWO, 1000),
        ("house", "easy", FOUR, 2000),
        ("strong", "house", FOUR, 2000),
    ],
    "expert": [("expert", "house", FOUR, 2000), ("expert", "strong", FOUR, 2000)],
    "presets": [
        ("expert", "house", Rules(preset="fan-tan", seats=4), 1000),
        ("expert", "house", Rules(preset="badam-satti", seats=4), 1000),
        ("expert", "house", Rules(preset="shichinarabe", seats=4), 1000),
        ("expert", "strong", Rules(preset="shichinarabe", seats=4), 1000),
        ("expert", "house", Rules(seats=8), 2000),
    ],
}


def play(name: str, rival: str, rules: Rules, game: int) -> tuple[bool, float, float]:
    """Whether the bot won, its points less its average rival's, and its longest thought."""
    rng, seat, longest = Random(game), game % rules.seats, 0.0
    state = new_game(rules, rng)
    players = [bot(name if other == seat else rival, rng) for other in range(rules.seats)]
    while not state.is_over:
        start = process_time()
        move = players[state.mover](state.view())
        if state.mover == seat:
            longest = max(longest, process_time() - start)
        state = state.play(move)
    points = list(scores(state))
    own = points.pop(seat)
    return state.winner == seat, own - fmean(points), longest


def report(pool: ProcessPoolExecutor, name: str, rival: str, rules: Rules, games: int) -> None:
    played = pool.map(partial(play, name, rival, rules), range(games), chunksize=20)
    wins, margins, thoughts = zip(*played, strict=True)
    share, (low, high) = fmean(wins), wilson_interval(sum(wins), games)
    print(f"{name} against {rival}, {rules}, {games:,} games")
    print(f"  wins {share:.1%} ({low:.1%} to {high:.1%}), {share * rules.seats:.2f}x a fair share")
    if rules.scoring != "none":
        reach = Z_95 * stdev(margins) / games**0.5
        print(f"  {rules.scoring} less the average rival's: {fmean(margins):+.2f} ± {reach:.2f}")
    slowest = f"{fmean(thoughts) * 1000:.1f} ms on average, {max(thoughts) * 1000:.0f} ms at worst"
    print(f"  slowest move of a game: {slowest}", flush=True)


def main(part: str = "ladder") -> None:
    if part not in CONTESTS:
        sys.exit(__doc__)
    with ProcessPoolExecutor() as pool:
        for contest in CONTESTS[part]:
            report(pool, *contest)


if __name__ == "__main__":
    main(*sys.argv[1:2])
