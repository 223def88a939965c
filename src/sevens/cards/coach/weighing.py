"""What each legal move is worth against those who are seated, from the mover's view alone."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from sevens.cards.bots.expert import Estimate, best_of, estimates
from sevens.cards.bots.strong import keenness_of_moves
from sevens.cards.coach import duel
from sevens.cards.coach.opponents import GAMBLERS, Bots, careful, play_out, stand_in_for
from sevens.cards.pack import mask_of
from sevens.cards.solver.solve import is_solvable, knows_who_goes_out, winning_moves
from sevens.cards.state import PASS, Move, State, View

PLAY_OUTS = 800
# Play-outs that must go move by move are slow, so there are this many times fewer.
_FEWER_WITH_GAMBLERS = 3
_FEWER_WITH_PASSES = 4
_MARGIN = 0.05  # in a scored match for two, what the cards left over count beside going out


class Worth(NamedTuple):
    """What a move is worth to the mover.

    `value` ranks moves under the table's scoring. A `sure` one goes out against any play.
    """

    chance: float
    value: float
    sure: bool = False


def rivals_of(view: View, bots: Bots) -> Bots:
    return bots[: view.seat] + bots[view.seat + 1 :]


def is_exact(view: View, bots: Bots) -> bool:
    return is_solvable(view.rules) and rivals_of(view, bots)[0] not in GAMBLERS


def weigh(view: View, bots: Bots, rng: Random, play_outs: int = PLAY_OUTS) -> dict[Move, Worth]:
    if is_solvable(view.rules):
        return weigh_duel(view, bots)
    if not any(rivals_of(view, bots)):
        return {move: Worth(*each) for move, each in estimates(view, rng, play_outs).items()}
    found = _estimates(view, bots, rng, play_outs)
    if not knows_who_goes_out(view.rules):
        return {move: Worth(*each) for move, each in found.items()}
    return {
        move: it._replace(value=(1 - _MARGIN) * it.chance + _MARGIN * found[move].value)
        for move, it in weigh_duel(view, bots).items()
    }


def weigh_duel(view: View, bots: Bots) -> dict[Move, Worth]:
    """The worth of each move with two hands, judged only by who goes out."""
    sure = winning_moves(view)
    found = duel.chances(view, bots[1 - view.seat])
    return {move: Worth(chance, chance, move in sure) for move, chance in found.items()}


def best_first(view: View, worths: dict[Move, Worth]) -> list[Move]:
    """The moves by their worth. A tie goes to a sure win, staying in, or Strong's card."""
    keen = keenness_of_moves(view)
    has_no_pass_left = view.rules.passes_left(view.passes[view.seat]) == 0

    def merit(move: Move) -> tuple[float, bool, bool, int]:
        drops_out = move is PASS and has_no_pass_left
        return worths[move].value, worths[move].sure, not drops_out, keen[move]

    return sorted(worths, key=merit, reverse=True)


def _estimates(view: View, bots: Bots, rng: Random, play_outs: int) -> dict[Move, Estimate]:
    """Deals the unseen cards, and plays each move out with a stand-in for every rival."""
    rules = view.rules
    own = careful(mask_of(view.hand), rules)
    is_slow = rules.passes_by_choice or any(bot in GAMBLERS for bot in rivals_of(view, bots))
    if is_slow:
        play_outs //= _FEWER_WITH_PASSES if rules.passes_by_choice else _FEWER_WITH_GAMBLERS

    def endings(state: State, firsts: list[int]) -> list[State]:
        players = [
            own if seat == view.seat else stand_in_for(bots[seat], hand, rules, rng)
            for seat, hand in enumerate(state.held)
        ]
        return [play_out(state, first, players) for first in firsts]

    found = estimates(view, rng, play_outs, endings)
    best = best_of(view, found)
    if not (is_slow and view.legal_moves[1:] and found[best].chance):
        return found
    # So few play-outs flatter the move that they choose, so fresh ones set the figures' level.
    afresh = estimates(replace(view, legal_moves=(best,)), rng, play_outs // 2, endings)
    scale = afresh[best].chance / found[best].chance
    is_scored = rules.scoring != "none"
    return {
        move: Estimate(min(1.0, scale * chance), value if is_scored else scale * value)
        for move, (chance, value) in found.items()
    }
