"""The exact result of a two-handed position."""

from collections import deque
from dataclasses import dataclass

from sevens.cards.endgame import Endgame
from sevens.cards.outcomes import Outcomes
from sevens.cards.pack import ALL_CARDS, Card, mask_of
from sevens.cards.rules import Rules
from sevens.cards.state import Move, State, View
from sevens.game import SevensError

# Solving a position solves all that follow it, so the rest of its deal is only looked up.
_recent: deque[Outcomes] = deque(maxlen=2)
_ENDGAME_CARDS = 20  # with no more than this left, a search is quicker


@dataclass(frozen=True, slots=True)
class Solution:
    """The winning cards are in hand order. A mover who is stuck can win with none."""

    mover_wins: bool
    winning_cards: tuple[Card, ...]


def solve(state: State) -> Solution:
    """Who wins with best play on both sides, and every card that keeps the win for the mover."""
    if not state.rules.solvable:
        raise SevensError(f"There is no exact answer for {state.rules}: {_obstacle(state.rules)}.")
    if state.is_over:
        raise SevensError("The deal is over, so there is nothing to solve.")
    held, runs = (state.held[0], state.held[1]), state.table.runs
    moves = _winning(outcomes(held, runs), state.mover, runs, state.legal_moves())
    return Solution(bool(moves), tuple(move for move in moves if isinstance(move, Card)))


def winning_moves(view: View) -> tuple[Move, ...]:
    """The legal moves that keep the win, in a game of two hands and forced play."""
    runs = view.table.runs
    return _winning(outcomes(both_hands(view), runs), view.seat, runs, view.legal_moves)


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


def _winning(
    known: Outcomes | Endgame, seat: int, runs: int, moves: tuple[Move, ...]
) -> tuple[Move, ...]:
    return tuple(
        move
        for move in moves
        if known.wins_after(seat, runs | move.bit if isinstance(move, Card) else runs)
    )


def _obstacle(rules: Rules) -> str:
    if rules.seats > 2:
        return "with more than two hands, cards are hidden"
    if rules.details.free_passes is not None:
        return "a player may pass by choice"
    return "in a scored match, the cards left over matter as well as who goes out"
