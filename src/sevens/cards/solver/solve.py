"""The exact result of a two-handed position."""

from collections import deque
from dataclasses import dataclass

from sevens.cards.pack import ALL_CARDS, Card, mask_of
from sevens.cards.rules import Rules
from sevens.cards.solver.endgame import Endgame
from sevens.cards.solver.outcomes import Outcomes
from sevens.cards.state import Move, State, View
from sevens.game import SevensError
from sevens.text.words import quoted

# Solving a position solves all that follow it, so the rest of its deal is only looked up.
_recent: deque[Outcomes] = deque(maxlen=2)
_ENDGAME_CARDS = 20  # with no more than this left, a search is quicker


@dataclass(frozen=True, slots=True)
class Solution:
    """The winning cards are in hand order. A mover who is stuck can win with none."""

    mover_wins: bool
    winning_cards: tuple[Card, ...]


def solve(moment: State | View) -> Solution:
    """Who wins with best play on both sides, and every card that keeps the win for the mover."""
    view = moment.view() if isinstance(moment, State) else moment
    if not isinstance(view, View):
        raise SevensError(f"The solver takes a card State or View, not {quoted(moment)}.")
    if not view.rules.solvable:
        raise SevensError(f"There is no exact answer for {view.rules}: {_obstacle(view.rules)}.")
    if not view.legal_moves:
        raise SevensError("The deal is over, so there is nothing to solve.")
    moves = winning_moves(view)
    return Solution(bool(moves), tuple(move for move in moves if isinstance(move, Card)))


def winning_moves(view: View) -> tuple[Move, ...]:
    """The legal moves that keep the win, in a game of two hands and forced play."""
    runs = view.table.runs
    known = outcomes(both_hands(view), runs)
    return tuple(
        move
        for move in view.legal_moves
        if known.wins_after(view.seat, runs | move.bit if isinstance(move, Card) else runs)
    )


def both_hands(view: View) -> tuple[int, int]:
    """Two hands hide nothing: the opponent holds whatever is not in sight."""
    own = mask_of(view.hand)
    rest = ALL_CARDS & ~own & ~view.table.runs
    return (rest, own) if view.seat else (own, rest)


def outcomes(held: tuple[int, int], runs: int) -> Outcomes | Endgame:
    """What answers for this position, and for all that follow it."""
    for known in tuple(_recent):
        if known.covers(held, runs):
            return known
    if (held[0] | held[1]).bit_count() <= _ENDGAME_CARDS:
        return Endgame(held)
    solved = Outcomes(held, runs)
    _recent.append(solved)
    return solved


def _obstacle(rules: Rules) -> str:
    if rules.seats > 2:
        return "with more than two hands, cards are hidden"
    if rules.details.free_passes is not None:
        return "a player may pass by choice"
    return "in a scored match, the cards left over matter as well as who goes out"
