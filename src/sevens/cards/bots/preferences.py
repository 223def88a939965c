"""Plays a deal to its end quickly, on bare sets of cards, for those who estimate by trial."""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random

from sevens.cards.bots.house import tenths
from sevens.cards.bots.strong import keenness
from sevens.cards.layout import Layout, joined, open_cards
from sevens.cards.pack import ALL_CARDS, PACK, SUIT_MASKS, Card, cards_in
from sevens.cards.state import State

# Scores a card from the rest of its suit in the hand, as `house.tenths` does.
Style = Callable[[Card, int], int]

_WAVER = 6  # how many places a card may stray from a player's usual order


def ranked(style: Style, hand: int) -> list[int]:
    """The cards of a hand in a player's order of preference.

    A card's score rests only on cards that cannot go down before it, so the order never changes.
    """
    keys: list[int] = []
    for suit in SUIT_MASKS:
        keys += _sort_keys(style, hand & suit)
    keys.sort()
    return [key & ALL_CARDS for key in keys]


@cache
def _sort_keys(style: Style, cards: int) -> tuple[int, ...]:
    return tuple(-style(card, cards) << len(PACK) | card.bit for card in cards_in(cards))


def ordinary(hand: int, rng: Random) -> list[int]:
    """The preference of a player about whom nothing is known: the house's or the strong one."""
    return ranked(tenths if rng.random() < 0.5 else keenness, hand)


def wavering(preference: list[int], rng: Random) -> list[int]:
    """A preference with some whim in it, so that trials of one known deal differ."""
    shaken = sorted((place + _WAVER * rng.random(), card) for place, card in enumerate(preference))
    return [card for _, card in shaken]


def play_out(state: State, first: int, preferences: Sequence[list[int]]) -> State:
    """The end of the deal, less its history, if the mover lays `first` (0 to pass).

    From then on each seat plays the first card of its preference that fits, and passes if stuck.
    """
    rules, seat = state.rules, state.mover
    held, passes = list(state.held), list(state.passes)
    finished, eliminated = state.finished, state.eliminated
    runs, stranded = state.table.runs, state.table.stranded
    seats, free_passes = rules.seats, rules.details.free_passes
    to_leave = seats - 1 - len(finished) - len(eliminated) if rules.scoring == "places" else 1
    following = (*range(1, seats), 0)
    card, fitting = first, open_cards(runs)
    while True:
        if card:
            runs = joined(runs | card, stranded) if stranded else runs | card
            fitting = open_cards(runs)
            held[seat] ^= card
            if not held[seat]:
                finished += (seat,)
                to_leave -= 1
        else:
            if passes[seat] == free_passes:
                stranded, held[seat] = stranded | held[seat], 0
                runs = joined(runs, stranded)
                fitting = open_cards(runs)
                eliminated += (seat,)
                to_leave -= 1
            passes[seat] += 1
        seat = following[seat]
        while not held[seat]:
            seat = following[seat]
        if not to_leave:
            break
        card = held[seat] & fitting
        if card & card - 1:
            for choice in preferences[seat]:
                if choice & card:
                    card = choice
                    break
    table = Layout(runs, stranded & ~runs)
    return State(rules, tuple(held), table, seat, tuple(passes), (), finished, eliminated)
