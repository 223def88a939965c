"""The built-in bots as the coach reckons with them: on bare sets of cards, for speed."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from sevens.cards.bots.counters import steady_score
from sevens.cards.bots.house import tenths
from sevens.cards.bots.preferences import Style, ordinary, ranked
from sevens.cards.bots.roster import MENU
from sevens.cards.bots.strong import keenness
from sevens.cards.counting import runs_behind, sharp_count
from sevens.cards.pack import PACK, cards_in, mask_of
from sevens.cards.rules import Rules
from sevens.cards.state import State
from sevens.game.history import Player
from sevens.text.words import N_, _

Bots = tuple[str | None, ...]  # the bot in each seat, or None for a person
# Picks from the cards that fit, which come in the player's order of preference. 0 passes.
Picker = Callable[[list[int], State], int]

HABITS: dict[str | None, Style] = {
    "house": tenths,
    "steady": steady_score,
    "strong": keenness,
    "sharp": sharp_count,
}
GAMBLERS = ("easy", "random")
_BEHIND = {card.bit: sum(map(mask_of, runs_behind(card))) for card in PACK}


class StandIn(NamedTuple):
    """How a seat plays in a play-out: the first card of `order` that fits, or its `picker`'s."""

    order: list[int]
    picker: Picker | None = None


def bots_among(players: Sequence[Player]) -> Bots:
    return tuple(player.bot for player in players)


def plays_best(bot: str | None) -> bool:
    """Whether this seat is taken to play perfectly with two hands, as a person is."""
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


def stand_in_for(bot: str | None, hand: int, rules: Rules, rng: Random) -> StandIn:
    if bot is None:
        return StandIn(ordinary(hand, rng))
    if plays_best(bot):
        return careful(hand, rules)
    order = ranked(HABITS.get(bot, keenness), hand)
    if bot in HABITS:
        return StandIn(order)
    return StandIn(order, partial(_easy if bot == "easy" else _at_random, rng.random))


def careful(hand: int, rules: Rules) -> StandIn:
    """Stands in for the player who is advised, and for the expert."""
    return StandIn(ranked(keenness, hand), _keeping_blocks if rules.passes_by_choice else None)


def choose(player: StandIn, state: State) -> int:
    """The mover's card, once any opening card is down."""
    fitting = state.held[state.mover] & state.table.open
    if not fitting or (fitting.bit_count() == 1 and not state.rules.passes_by_choice):
        return fitting
    cards = [card for card in player.order if card & fitting]
    return player.picker(cards, state) if player.picker else cards[0]


def play_out(state: State, first: int, players: Sequence[StandIn]) -> State:
    """The end of the deal, once the mover has laid `first`, or passed with 0."""
    if not any(player.picker for player in players):
        return state.run(first, [player.order for player in players])
    state = state.run(first)
    while not state.is_over:
        state = state.run(choose(players[state.mover], state))
    return state


def _easy(draw: Callable[[], float], cards: list[int], _state: State) -> int:
    return cards[int(max(draw(), draw()) * len(cards))]


def _at_random(draw: Callable[[], float], cards: list[int], state: State) -> int:
    return (*cards, 0)[int(draw() * (len(cards) + state.rules.passes_by_choice))]


def _keeping_blocks(cards: list[int], state: State) -> int:
    """Passes rather than give up the last block in a run. With no pass left, gives up the least.

    A card with only stranded cards behind it holds nobody up, so it is as good as a free pass.
    """
    hand = state.held[state.mover]
    waiting = {card: _BEHIND[card] & ~state.table.stranded for card in cards}
    for card in cards:
        if waiting[card] & hand or not waiting[card] or card == hand:
            return card
    if state.rules.passes_left(state.passes[state.mover]):
        return 0
    return min(cards, key=lambda card: waiting[card].bit_count())
