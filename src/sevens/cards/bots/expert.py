"""The bot for hidden hands: it deals the unseen cards many times and plays each deal out."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from math import sqrt, tanh
from random import Random
from typing import NamedTuple

from sevens.cards.bots.preferences import ordinary, ranked, wavering
from sevens.cards.bots.strong import best_by, keenness, keenness_of_moves
from sevens.cards.pack import Card, mask_of
from sevens.cards.scoring import lowest_wins, scores
from sevens.cards.solver.solve import knows_who_goes_out, winning_moves
from sevens.cards.state import Move, State, View
from sevens.cards.unseen import possible_deals

# play-outs for one choice, shared among its moves
_GLANCE = 64
_STUDY = 400

# Plays one possible deal to its end after each of these first cards, where 0 is a pass.
Endings = Callable[[State, list[int]], list[State]]

_TRUST = 0.5  # a point of keenness outweighs this many standard errors of the play-outs
_BIG_LEAD = {"count": 8, "pips": 56, "chips": 24}  # over the average rival; worth 0.88


class Estimate(NamedTuple):
    """The chance of winning the deal after a move, and its worth from 0 to 1 under the scoring."""

    chance: float
    value: float


def expert_move(view: View, rng: Random) -> Move:
    """Plays the strong player's card if a glance bears it out, and otherwise studies the choice."""
    keen = keenness_of_moves(view)
    move = best_of(view, estimates(view, rng, _GLANCE))
    return move if keen[move] == max(keen.values()) else best_of(view, estimates(view, rng, _STUDY))


def best_of(view: View, found: dict[Move, Estimate]) -> Move:
    return best_by(view, {move: estimate.value for move, estimate in found.items()})


def estimates(
    view: View, rng: Random, play_outs: int, endings: Endings | None = None
) -> dict[Move, Estimate]:
    """Tries every legal move on the same deals, so that luck falls on them alike."""
    deals = max(1, play_outs // len(view.legal_moves))
    endings = endings or partial(_among_strangers, ranked(keenness, mask_of(view.hand)), rng)
    wins, gains = _trials(view, rng, deals, endings)
    keen = list(keenness_of_moves(view).values())
    chances = [_clamped(chance) for chance in _judged(wins, keen)]
    values = [_scaled(view, gain) for gain in _judged(gains, keen)]
    if knows_who_goes_out(view.rules):
        # A scored match for two: who goes out is known exactly, and outweighs the margin.
        winning = winning_moves(view)
        if 0 < len(winning) < len(values):
            pairs = zip(view.legal_moves, values, strict=True)
            values = [(value + (move in winning)) / 2 for move, value in pairs]
    return dict(zip(view.legal_moves, map(Estimate, chances, values), strict=True))


def _among_strangers(mine: list[int], rng: Random, state: State, firsts: list[int]) -> list[State]:
    held = enumerate(state.held)
    orders = [mine if seat == state.mover else ordinary(hand, rng) for seat, hand in held]
    if sum(map(bool, state.held)) == 2:  # nothing is hidden, so every deal would end alike
        orders = [order if order is mine else wavering(order, rng) for order in orders]
    return [state.run(first, orders) for first in firsts]


def _trials(
    view: View, rng: Random, deals: int, endings: Endings
) -> tuple[list[list[float]], list[list[float]]]:
    """For each deal and each move: whether it won, and what it gained."""
    rules = view.rules
    me = view.seat
    firsts = [move.bit if isinstance(move, Card) else 0 for move in view.legal_moves]
    wins: list[list[float]] = []
    gains: list[list[float]] = []
    for held in islice(possible_deals(view, rng), deals):
        state = State(rules, held, view.table, me, view.passes, (), view.finished, view.eliminated)
        ends = endings(state, firsts)
        wins.append([end.winner == me for end in ends])
        gains.append(wins[-1] if rules.scoring == "none" else [_lead(end, me) for end in ends])
    return wins, gains


def _lead(end: State, seat: int) -> float:
    """How many points better than the average rival a seat has done."""
    points = scores(end)
    lead = points[seat] - (sum(points) - points[seat]) / (len(points) - 1)
    return -lead if lowest_wins(end.rules) else lead


def _judged(trials: list[list[float]], keen: list[int]) -> list[float]:
    """Each move's mean result, leaning on the strong player's rule as far as the trials are noisy.

    Without the lean, a few hundred play-outs choose no better than that rule alone.
    """
    deals = len(trials)
    moves = len(keen)
    columns = list(zip(*trials, strict=True))
    means = [sum(column) / deals for column in columns]
    overall = sum(means) / moves
    mean_keenness = sum(keen) / moves
    luck = [sum(results) / moves - overall for results in trials]
    squares = sum(
        (result - shared - mean) ** 2
        for column, mean in zip(columns, means, strict=True)
        for result, shared in zip(column, luck, strict=True)
    )
    lean = _TRUST * sqrt(squares / moves) / deals
    return [mean + lean * (own - mean_keenness) for mean, own in zip(means, keen, strict=True)]


def _scaled(view: View, gain: float) -> float:
    scoring = view.rules.scoring
    if scoring == "none":
        return _clamped(gain)
    if scoring == "places":  # first leads by half the number of seats, and last trails by as much
        return _clamped(0.5 + gain / view.rules.seats)
    return 0.5 + tanh(gain / _BIG_LEAD[scoring]) / 2


def _clamped(share: float) -> float:
    return min(1.0, max(0.0, share))
