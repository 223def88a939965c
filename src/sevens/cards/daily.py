"""The deal of the day: best play wins it, and tapping at random does not."""

from datetime import date
from random import Random

from sevens.cards.bots.playing import finish
from sevens.cards.bots.preferences import ranked
from sevens.cards.bots.strong import keenness, strong
from sevens.cards.layout import open_cards
from sevens.cards.notation import format_deal
from sevens.cards.rules import Rules
from sevens.cards.solver.solve import solve
from sevens.cards.state import State, deal_hands, from_hands
from sevens.game.history import DEAL
from sevens.game.interface import Daily

# A deal that random play wins 5% of the time passes this trial once in 6,000.
_TRIALS = 300
_WINS_ALLOWED = 3
_SATURDAY = 5


def daily(day: date) -> Daily:
    """The day's deal. The strong player's rule wins it on a weekday, but not at the weekend."""
    rules = Rules()
    dealer = Random(day.toordinal())
    trials = Random(0)
    while True:
        hands = deal_hands(rules, dealer)
        start = from_hands(rules, hands)
        rule_wins = finish(start, [strong, strong]).finished == (0,)
        if rule_wins != (day.weekday() < _SATURDAY) or not _defeats_chance(start, trials):
            continue
        if solve(start).mover_wins == (start.mover == 0):
            return Daily(rules, "strong", events=(DEAL + format_deal(hands),))


def _defeats_chance(start: State, rng: Random) -> bool:
    preference = ranked(keenness, start.held[1])
    wins = 0
    for _ in range(_TRIALS):
        wins += _chance_wins(start, preference, rng)
        if wins > _WINS_ALLOWED:
            return False
    return True


def _chance_wins(start: State, preference: list[int], rng: Random) -> bool:
    """Whether one run of random play wins the deal.

    Seat 0 lays any card that fits, and seat 1 the first of its preference.
    """
    held = list(start.held)
    seat = start.mover
    runs = 0
    while all(held):
        if fitting := held[seat] & open_cards(runs):
            if seat:
                card = next(card for card in preference if card & fitting)
            else:
                for _ in range(int(rng.random() * fitting.bit_count())):
                    fitting &= fitting - 1
                card = fitting & -fitting
            held[seat] ^= card
            runs |= card
        seat = 1 - seat
    return not held[0]
