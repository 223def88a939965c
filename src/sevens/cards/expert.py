"""The bot for hidden hands: it deals the unseen cards many times and plays each deal out."""

from dataclasses import dataclass
from itertools import islice
from math import tanh
from random import Random

from sevens.cards.house import tenths
from sevens.cards.pack import Card, mask_of
from sevens.cards.playout import Ranked, play_out, ranked
from sevens.cards.scoring import scores
from sevens.cards.state import Move, State, View
from sevens.cards.strong import keenness
from sevens.cards.unseen import possible_deals

PLAY_OUTS = 600
_WHIM = 60


@dataclass(frozen=True, slots=True)
class Estimate:
    """The chance of winning the deal after a move, and its worth from 0 to 1 under the scoring."""

    chance: float
    value: float


def estimates(view: View, rng: Random, play_outs: int = PLAY_OUTS) -> dict[Move, Estimate]:
    moves, me = view.legal_moves, view.seat
    deals = max(1, play_outs // len(moves))
    firsts = [move.bit if isinstance(move, Card) else 0 for move in moves]
    wins, gains = [0] * len(moves), [0.0] * len(moves)
    mine = ranked(keenness, mask_of(view.hand))
    for held in islice(possible_deals(view, rng), deals):
        state = State(view.rules, held, view.table, me, view.passes, (), view.finished, view.eliminated)
        preferences = [mine if seat == me else ranked(tenths, cards) for seat, cards in enumerate(held)]
        for number, first in enumerate(firsts):
            end = play_out(state, first, preferences)
            wins[number] += end.winner == me
    return {m: Estimate(w / deals, w / deals) for m, w in zip(moves, wins)}


def expert_move(view: View, rng: Random) -> Move:
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    found = estimates(view, rng)
    return max(found, key=lambda move: found[move].value)
