"""How hard a deal was to win: how often an ordinary player wins it from each position."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from random import Random

from sevens.cards.bots.preferences import ranked
from sevens.cards.bots.strong import keenness
from sevens.cards.coach.duel import bit_of, chances
from sevens.cards.coach.opponents import (
    HABITS,
    Bots,
    StandIn,
    choose,
    play_out,
    plays_best,
    stand_in_for,
)
from sevens.cards.solver.endgame import Endgame
from sevens.cards.solver.outcomes import Outcomes
from sevens.cards.solver.solve import is_solvable, outcomes
from sevens.cards.state import State

STEADINESS = 2 / 3  # how often an ordinary player follows the strong rule. Otherwise, any card.
TRIALS = 2400  # shared among the positions of a deal
MOST_TRIALS = 120  # for any one position


def ordinary_chances(states: Sequence[State], bots: Bots) -> list[tuple[float, ...]]:
    """For each state of a finished deal, each seat's chance with ordinary players for people.

    It works backwards. A trial that begins with the move really made takes the next state's
    chances, so a forced move costs nothing, and the graph moves only where there was a choice.
    """
    rng = Random(0)  # seeded, so that a review reads the same each time
    seats = range(len(bots))
    players = [_stand_in(states[0], seat, bots[seat], rng) for seat in seats]
    is_uncertain = [bool(it.legal_moves()[1:]) and bots[it.mover] not in HABITS for it in states]
    trials = min(MOST_TRIALS, TRIALS // max(1, sum(is_uncertain)))
    graph = [tuple(float(seat == states[-1].winner) for seat in seats)]
    for number, (state, after) in reversed(list(enumerate(pairwise(states)))):
        made = bit_of(after.history[-1].move)
        odds = graph[-1]
        if is_uncertain[number]:
            firsts = [choose(players[state.mover], state) for _ in range(trials)]
            winners = [play_out(state, first, players).winner for first in firsts if first != made]
            same = trials - len(winners)
            odds = tuple((same * odds[seat] + winners.count(seat)) / trials for seat in seats)
        graph.append(odds)
    return graph[::-1]


def forced_wins(states: Sequence[State], bots: Bots) -> list[int | None]:
    """For each state, who wins if people play their best. The rivals must be known exactly."""
    # Forwards, so that one solution serves the whole deal.
    can_win = {
        number: any(chances(state.view(), bots[1 - state.mover]).values())
        for number, state in enumerate(states[:-1])
        if bots[state.mover] is None
    }
    winners = [states[-1].winner]
    for number, state in reversed(list(enumerate(states[:-1]))):
        if number in can_win:
            winners.append(state.mover if can_win[number] else 1 - state.mover)
        else:  # the bot's move was the one reckoned with
            winners.append(winners[-1])
    return winners[::-1]


def _stand_in(start: State, seat: int, bot: str | None, rng: Random) -> StandIn:
    order = ranked(keenness, start.held[seat])
    if bot is None:
        return StandIn(order, partial(_ordinary, rng))
    if plays_best(bot) and is_solvable(start.rules):
        known = outcomes((start.held[0], start.held[1]), start.table)
        return StandIn(order, partial(_keeping_a_win, known))
    return stand_in_for(bot, start.held[seat], start.rules, rng)


def _ordinary(rng: Random, cards: list[int], _state: State) -> int:
    return cards[0] if rng.random() < STEADINESS else cards[int(rng.random() * len(cards))]


def _keeping_a_win(known: Outcomes | Endgame, cards: list[int], state: State) -> int:
    winning = (card for card in cards if known.wins_after(state.mover, state.table.runs | card))
    return next(winning, cards[0])
