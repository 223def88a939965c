"""Hints for the card game, in plain words, and win chances for a review."""

from dataclasses import dataclass
from random import Random

from sevens.cards.expert import estimates
from sevens.cards.solver import solve, winning_moves
from sevens.cards.state import Move, State, View


@dataclass(frozen=True, slots=True)
class Option:
    move: Move
    chance: float
    value: float
    note: str


@dataclass(frozen=True, slots=True)
class Advice:
    best: Move
    exact: bool
    reason: str
    options: tuple[Option, ...]


def advise(view: View, rng: Random, *, quick: bool = False) -> Advice:
    if view.rules.solvable:
        wins = winning_moves(view)
        options = [Option(m, float(m in wins), float(m in wins), "") for m in view.legal_moves]
    else:
        found = estimates(view, rng, 100 if quick else 600)
        options = [Option(move, e.chance, e.value, "") for move, e in found.items()]
    best = max(options, key=lambda option: option.value).move
    return Advice(best, view.rules.solvable, f"Your best move is {best}.", tuple(options))


def win_chances(state: State, rng: Random) -> tuple[float, ...]:
    seats = range(state.rules.seats)
    if state.is_over:
        return tuple(float(seat == state.winner) for seat in seats)
    if state.rules.solvable:
        wins = solve(state).mover_wins
        return tuple(float((seat == state.mover) == wins) for seat in seats)
    return tuple(1 / len(seats) for _ in seats)
