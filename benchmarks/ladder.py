"""Measures where Steady and Sharp stand among the card bots, under each kind of rules.

Each figure is one bot's share of the wins among copies of another. It plays each deal from every
seat. A star marks a share whose 95% interval lies wholly above an even one.
"""

from random import Random
from statistics import fmean, stdev

from sevens.cards.bots.preferences import ranked
from sevens.cards.coach.opponents import HABITS
from sevens.cards.match import Match
from sevens.cards.pack import Card, mask_of
from sevens.cards.rules import PRESETS, Rules
from sevens.cards.state import State, new_game

DEALS = 6000  # played for each figure
STEPS = (("steady", "house"), ("strong", "steady"), ("sharp", "strong"))


def finished(deal: State, bots: list[str]) -> State:
    """These bots have fixed orders of preference, so a deal can be played out in one call."""
    orders = [ranked(HABITS[bot], hand) for bot, hand in zip(bots, deal.held, strict=True)]
    legal = mask_of(move for move in deal.legal_moves() if isinstance(move, Card))
    first = next((card for card in orders[deal.mover] if card & legal), 0)
    return deal.run(first, orders)


def share(upper: str, lower: str, rules: Rules, deals: list[State]) -> float:
    won = 0.0
    for seat in range(rules.seats):
        bots = [upper if other == seat else lower for other in range(rules.seats)]
        match = Match(rules)
        while not match.is_over:
            match = match.dealt(finished(deals[match.next_number], bots))
        won += (seat in match.winners) / len(match.winners)
    return won / rules.seats


def row(rules: Rules) -> str:
    rng = Random(1)
    matches = [
        [new_game(rules, rng, number=number) for number in range(rules.deals)]
        for _ in range(DEALS // rules.seats // rules.deals)
    ]
    cells = [str(rules)]
    for upper, lower in STEPS:
        shares = [share(upper, lower, rules, deals) for deals in matches]
        low = fmean(shares) - 1.96 * stdev(shares) / len(shares) ** 0.5
        cells.append(f"{fmean(shares):.1%}" + ("*" if low > 1 / rules.seats else ""))
    return " | ".join(cells)


def main() -> None:
    print("Rules |", " | ".join(f"{upper} among {lower}" for upper, lower in STEPS))
    for seats in (2, 3, 4, 6, 8):
        for preset in PRESETS:
            print(row(Rules(preset=preset, seats=seats)), flush=True)
        print(row(Rules(eight_waits=True, seats=seats)), flush=True)
    for preset in ("fan-tan", "badam-satti", "shichinarabe"):
        print(row(Rules(preset=preset, deals=3)), flush=True)
    print(row(Rules(scoring="count", deals=3)))
    for preset in tuple(PRESETS)[1:]:  # the first was measured above
        print(row(Rules(preset=preset, eight_waits=True)), flush=True)


if __name__ == "__main__":
    main()
