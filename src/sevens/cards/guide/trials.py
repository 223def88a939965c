"""Tries plans against each other in each variant, on the same seeded four-handed deals."""

from collections import defaultdict
from collections.abc import Iterator
from math import sqrt
from random import Random
from typing import NamedTuple

from sevens.cards.bots.house import tenths
from sevens.cards.bots.preferences import Style, ordinary, ranked
from sevens.cards.bots.strong import keenness
from sevens.cards.counting import runs_behind
from sevens.cards.pack import KING, PACK, SEVEN, SEVENS, Card, cards_in, mask_of
from sevens.cards.rules import PRESETS, Rules
from sevens.cards.scoring import pot, scores
from sevens.cards.state import Hands, State, deal_hands, from_hands
from sevens.game.intervals import Z_95

SEED = 7
SEATS = 4
RULES = {preset: Rules(preset=preset, seats=SEATS) for preset in PRESETS}
USUAL = "farthest"  # the plan that each other plan is compared with

_OVERRIDING = 100  # more than any keenness
_HIGH_CARD_BONUS = 6
_STYLES: dict[str, Style] = {
    USUAL: keenness,
    "house": tenths,
    "sevens_first": lambda card, hand: keenness(card, hand) + _OVERRIDING * (card.rank == SEVEN),
    "sevens_last": lambda card, hand: keenness(card, hand) - _OVERRIDING * (card.rank == SEVEN),
    "highest": lambda card, _hand: card.rank,
    "leaning_high": lambda card, hand: (
        keenness(card, hand) + _HIGH_CARD_BONUS * (card.rank > SEVEN)
    ),
}
_BEYOND = {card.bit: mask_of(sum(runs_behind(card), ())) for card in PACK}

Results = Iterator[tuple[str, int]]


class Average(NamedTuple):
    """Enough of a list of results to give their mean, and how sure that is."""

    size: int
    total: int
    squares: int

    @property
    def mean(self) -> float:
        return self.total / self.size

    @property
    def margin(self) -> float:
        """Half the width of the mean's 95% interval."""
        return Z_95 * sqrt((self.squares / self.size - self.mean**2) / (self.size - 1))


def averages(deals: int) -> dict[str, Average]:
    rng = Random(SEED)
    results = defaultdict(list)
    for number in range(deals):
        hands = deal_hands(RULES["sevens"], rng)
        trial = _Trial(hands, number, [ordinary(mask_of(hand), rng) for hand in hands])
        for measured in (_parliament, _fan_tan, _badam_satti, _shichinarabe):
            for name, result in measured(trial):
                results[name].append(result)
    return {
        name: Average(len(each), sum(each), sum(result**2 for result in each))
        for name, each in sorted(results.items())
    }


class _Trial(NamedTuple):
    """One deal, and the order in which each seat likes to play when no plan is being tried."""

    hands: Hands
    number: int
    orders: list[list[int]]

    def start(self, preset: str) -> State:
        return from_hands(RULES[preset], self.hands, self.number)

    def orders_with(self, plan: str, seat: int = 0) -> list[list[int]]:
        orders = list(self.orders)
        orders[seat] = ranked(_STYLES[plan], mask_of(self.hands[seat]))
        return orders


def _finish(state: State, orders: list[list[int]]) -> State:
    opening = mask_of(move for move in state.legal_moves() if isinstance(move, Card))
    return state.run(_first(orders[state.mover], opening), orders)


def _first(order: list[int], among: int) -> int:
    return next((card for card in order if card & among), 0)


def _compared(measure: str, by_plan: dict[str, int]) -> Results:
    """Each plan's result, and its gap to the usual plan's on the same cards."""
    for plan, result in by_plan.items():
        yield f"{measure}.{plan}", result
        if plan != USUAL:
            yield f"{measure}.{plan}.gap", result - by_plan[USUAL]


def _parliament(trial: _Trial) -> Results:
    start = trial.start("parliament")
    starter = start.mover
    orders = trial.orders_with(USUAL, starter)
    forced = _finish(start, orders).winner == starter
    free = _finish(trial.start("sevens"), orders).winner == starter
    yield "opening.forced", forced
    yield "opening.free", free
    yield "opening.gap", free - forced
    plans = (USUAL, "sevens_first", "sevens_last")
    wins = {plan: int(_finish(start, trial.orders_with(plan)).winner == 0) for plan in plans}
    yield from _compared("wins", wins)
    yield f"sevens_dealt.{min((start.held[0] & SEVENS).bit_count(), 3)}", wins[USUAL]


def _fan_tan(trial: _Trial) -> Results:
    start = trial.start("fan-tan")
    plans = (USUAL, "sevens_first", "sevens_last", "house")
    ends = {plan: _finish(start, trial.orders_with(plan)) for plan in plans}
    yield from _compared("chips", {plan: scores(end)[0] for plan, end in ends.items()})
    yield from ((f"passes.{plan}", end.passes[0]) for plan, end in ends.items())
    end = _finish(start, trial.orders)
    yield "pot", pot(end)
    yield "pot.passes", sum(end.passes)
    yield "chips.first_seat", scores(end)[start.mover]
    yield "chips.dealer", scores(end)[start.mover - 1]


def _badam_satti(trial: _Trial) -> Results:
    start = trial.start("badam-satti")
    plans = (USUAL, "highest", "leaning_high")
    pips = {plan: scores(_finish(start, trial.orders_with(plan)))[0] for plan in plans}
    yield from _compared("pips", pips)
    kings = sum(card.rank == KING for card in cards_in(start.held[0]))
    yield f"kings_dealt.{min(kings, 3)}", pips[USUAL]


def _shichinarabe(trial: _Trial) -> Results:
    start = trial.start("shichinarabe")
    orders = trial.orders_with(USUAL)
    ends = {USUAL: _finish(start, orders)}
    for kept in range(3):
        ends[f"keeping_{kept}"] = _finish_blocking(start, orders, kept)
    yield from _compared("place", {plan: scores(end)[0] for plan, end in ends.items()})
    for plan, end in ends.items():
        yield f"first.{plan}", end.winner == 0
        yield f"out.{plan}", 0 in end.eliminated


def _finish_blocking(state: State, orders: list[list[int]], kept: int) -> State:
    """The first seat passes to block whenever it can, until it has only `kept` passes left."""
    while not state.is_over:
        if not state.held[0] or (state.rules.passes_left(state.passes[0]) or 0) <= kept:
            return _finish(state, orders)
        hand = state.held[state.mover]
        fitting = hand & state.table.open
        blocks = state.mover == 0 and is_worth_blocking(hand, fitting)
        state = state.run(0 if blocks else _first(orders[state.mover], fitting))
    return state


def is_worth_blocking(hand: int, fitting: int) -> bool:
    """Whether some of a hand is stuck, and the cards that fit would let in only other people's."""
    let_in = [_BEYOND[card.bit] for card in cards_in(fitting)]
    return hand != fitting and all(cards and not cards & hand for cards in let_in)
