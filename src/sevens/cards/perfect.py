"""Best play with two hands."""

from sevens.cards.solver import winning_moves
from sevens.cards.state import Move, View


def perfect_move(view: View) -> Move:
    return (winning_moves(view) or view.legal_moves)[0]
