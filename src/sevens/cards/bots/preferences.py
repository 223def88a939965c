"""Simple players as orders of preference, which `State.run` plays out at speed."""

from collections.abc import Callable
from functools import cache
from random import Random

from sevens.cards.bots.house import tenths
from sevens.cards.bots.strong import keenness
from sevens.cards.pack import ALL_CARDS, PACK, SUIT_MASKS, Card, cards_in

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
