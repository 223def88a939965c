"""The built-in bots as the coach reckons with them: on bare sets of cards, for speed."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from random import Random
from typing import NamedTuple

from sevens.cards.bots.house import tenths
from sevens.cards.bots.preferences import Style, ordinary, ranked
from sevens.cards.bots.roster import MENU
from sevens.cards.bots.strong import keenness
from sevens.cards.pack import SUIT_MASKS, cards_in, mask_of
from sevens.cards.rules import Rules
from sevens.cards.state import State
from sevens.game.history import Player
from sevens.text.words import N_, _

Bots = tuple[str | None, ...]  # the bot in each seat, or None for a person
# Picks from the cards that fit, which come in the player's order of preference. 0 passes.
Whim = Callable[[list[int], State], int]

HABITS: dict[str | None, Style] = {"house": tenths, "strong": keenness}
GAMBLERS = ("easy", "random")
_WORTH_A_PASS = -1  # the keenness of a card that a careful player would rather sit on


class Manner(NamedTuple):
    """A player lays the first card of `order` that fits, unless it has a `whim`."""

    order: list[int]
    whim: Whim | None = None


def bots_among(players: Sequence[Player]) -> Bots:
    return tuple(player.bot for player in players)


def plays_best(bot: str | None) -> bool:
    """With two hands. A person is given the credit of best play."""
    return bot not in HABITS and bot not in GAMBLERS


def title(bot: str) -> str:
    return _(MENU[bot].title if bot in MENU else N_("Random"))


def odds_of_cards(gambler: str, fitting: int, hand: int) -> dict[int, float]:
    """How often a gambler plays each card. Easy draws two, and plays the less keen."""
    keen = {card.bit: keenness(card, hand) * (gambler == "easy") for card in cards_in(fitting)}
    return {
        card: sum((other > own) + (other >= own) for other in keen.values()) / len(keen) ** 2
        for card, own in keen.items()
    }


def manner(bot: str | None, hand: int, rules: Rules, rng: Random) -> Manner:
    if bot is None:
        return Manner(ordinary(hand, rng))
    if plays_best(bot):
        return careful(hand, rules)
    order = ranked(HABITS.get(bot, keenness), hand)
    if bot in HABITS:
        return Manner(order)
    return Manner(order, partial(_easy if bot == "easy" else _at_random, rng.random))


def careful(hand: int, rules: Rules) -> Manner:
    """Stands in for the expert: the strong player, who also passes where that pays."""
    order = ranked(keenness, hand)
    if not rules.passes_by_choice:
        return Manner(order)
    return Manner(order, partial(_holding_back, sum(_kept(hand & suit) for suit in SUIT_MASKS)))


def choose(player: Manner, state: State) -> int:
    """The mover's card, once any opening card is down."""
    fitting = state.held[state.mover] & state.table.open
    if not fitting or not (fitting & fitting - 1 or state.rules.passes_by_choice):
        return fitting
    cards = [card for card in player.order if card & fitting]
    return player.whim(cards, state) if player.whim else cards[0]


def play_out(state: State, first: int, players: Sequence[Manner]) -> State:
    if not any(player.whim for player in players):
        return state.run(first, [player.order for player in players])
    state = state.run(first)
    while not state.is_over:
        state = state.run(choose(players[state.mover], state))
    return state


def _easy(draw: Callable[[], float], cards: list[int], _state: State) -> int:
    return cards[int(max(draw(), draw()) * len(cards))]


def _at_random(draw: Callable[[], float], cards: list[int], state: State) -> int:
    return (*cards, 0)[int(draw() * (len(cards) + state.rules.passes_by_choice))]


def _holding_back(kept: int, cards: list[int], state: State) -> int:
    hand, left = state.held[state.mover], state.rules.passes_left(state.passes[state.mover])
    is_blocked = hand & ~kept
    return 0 if left and is_blocked and cards[0] & kept else cards[0]


@cache
def _kept(suit: int) -> int:
    return mask_of(card for card in cards_in(suit) if keenness(card, suit) <= _WORTH_A_PASS)
