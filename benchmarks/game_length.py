"""How long the longest rule set runs, against the cap: `python benchmarks/game_length.py`.

That is Two-Dice Pig to 1,000 at six seats, where two ones wipe a bank at any point. Each bot on
the menu takes all six seats. Wipes make a game forget its past, so its length is close to
exponential, and the mean gives the chance of meeting the cap.
"""

from math import exp
from random import Random

from sevens import dice
from sevens.dice.bots import roster
from sevens.dice.state import decide
from sevens.table.save import MAX_EVENTS

RULES = dice.Rules(game="two-dice-pig", target=1000, seats=6)
EVENTS_EACH = 500_000


def games_finished(name: str) -> int:
    rng = Random(0)
    bot = roster.bot(name)
    state = dice.new_game(RULES)
    finished = 0
    for _ in range(EVENTS_EACH):
        state = state.play(decide(state, bot), rng)
        if state.is_over:
            finished += 1
            state = dice.new_game(RULES)
    return finished


def main() -> None:
    for name in roster.MENU:
        if finished := games_finished(name):
            mean = EVENTS_EACH / finished
            chance = exp(-MAX_EVENTS / mean)
            print(f"{name:14} {finished:3} games of {mean:7,.0f} events; capped: {chance:.0e}")
        else:
            print(f"{name:14} finished no game in {EVENTS_EACH:,} events")


if __name__ == "__main__":
    main()
