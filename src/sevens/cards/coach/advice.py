"""Hints for the card game, in plain words, and win chances for a review."""

from dataclasses import dataclass
from random import Random

from sevens.cards.bots.expert import best_of, estimates
from sevens.cards.bots.perfect import problems_set
from sevens.cards.bots.preferences import ordinary, play_out, wavering
from sevens.cards.bots.strong import best_by
from sevens.cards.coach.notes import note
from sevens.cards.pack import Card, mask_of
from sevens.cards.solver.solve import solve, winning_moves
from sevens.cards.state import Move, State, View
from sevens.game import SevensError
from sevens.text.words import listed

_PLAY_OUTS, _QUICK_PLAY_OUTS, _OPEN_PLAY_OUTS = 800, 160, 60
_AIMS = {
    "count": "leave you fewer cards than the others",
    "pips": "leave you fewer points than the others",
    "chips": "win you chips",
    "places": "finish high",
}


@dataclass(frozen=True, slots=True)
class Option:
    """One legal move.

    `chance` is the mover's chance of winning the deal after it. `value`, from 0 to 1, is its worth
    under the table's scoring, by which moves are ranked. `note` says what it opens, and for whom.
    """

    move: Move
    chance: float
    value: float
    note: str


@dataclass(frozen=True, slots=True)
class Advice:
    """The options are in hand order. Unless `exact`, their figures are estimates."""

    best: Move
    exact: bool
    reason: str
    options: tuple[Option, ...]


def advise(view: View, rng: Random, *, quick: bool = False) -> Advice:
    """A hint from what the mover can see. `quick` trades the precision of an estimate for time."""
    if not view.legal_moves:
        raise SevensError("The deal is over, so there is no move to advise on.")
    if view.rules.solvable:
        return _exact(view)
    found = estimates(view, rng, _QUICK_PLAY_OUTS if quick else _PLAY_OUTS)
    options = {
        move: Option(move, estimate.chance, estimate.value, note(view, move))
        for move, estimate in found.items()
    }
    best = best_of(view, found)
    return Advice(best, False, _estimated_reason(view, options[best]), tuple(options.values()))


def win_chances(state: State, rng: Random) -> tuple[float, ...]:
    """Each seat's chance of winning the deal, with every hand known, as it is in a review."""
    seats = range(state.rules.seats)
    if state.is_over:
        return tuple(float(seat == state.winner) for seat in seats)
    if state.rules.solvable:
        mover_wins = solve(state).mover_wins
        return tuple(float((seat == state.mover) == mover_wins) for seat in seats)
    legal = mask_of(move for move in state.legal_moves() if isinstance(move, Card))
    winners = []
    for _ in range(_OPEN_PLAY_OUTS):
        orders = [wavering(ordinary(hand, rng), rng) for hand in state.held]
        first = next((card for card in orders[state.mover] if card & legal), 0)
        winners.append(play_out(state, first, orders).winner)
    return tuple(winners.count(seat) / len(winners) for seat in seats)


def _exact(view: View) -> Advice:
    winning = winning_moves(view)
    problems = {} if winning else problems_set(view)
    best = best_by(view, problems or dict.fromkeys(winning, 1.0))
    options = tuple(
        Option(move, float(move in winning), float(move in winning), note(view, move))
        for move in view.legal_moves
    )
    reason = _exact_reason(view, best, winning, sets_trap=any(problems.values()))
    return Advice(best, True, reason, options)


def _exact_reason(view: View, best: Move, winning: tuple[Move, ...], *, sets_trap: bool) -> str:
    lost = "Against best play this deal is lost."
    if len(view.legal_moves) == 1:
        return f"{_only(best)} {'With best play you win.' if winning else lost}"
    if not winning:
        if sets_trap:
            return f"{lost} {_label(best)} sets your opponent the most problems."
        return f"{lost} No trap is in sight, and {_label(best)} is the soundest try."
    losing = [_label(move) for move in view.legal_moves if move not in winning]
    if not losing:
        return f"You are winning, and any card keeps the win. {_label(best)} is the natural one."
    keep = f"Only {_label(best)} keeps"
    if len(winning) > 1:
        keep = f"{listed([_label(move) for move in winning])} keep"
    return f"You are winning. {keep} the win; {listed(losing, 'or')} would throw it away."


def _estimated_reason(view: View, best: Option) -> str:
    if len(view.legal_moves) == 1:
        choice = _only(best.move)
    else:
        aim = _AIMS.get(view.rules.scoring, "get you out first")
        choice = f"{_label(best.move)} looks the best way to {aim}."
    if view.finished:
        return choice
    if not 0.01 <= best.chance <= 0.99:
        return f"{choice} You are very {'un' * (best.chance < 0.5)}likely to win the deal."
    return f"{choice} Your chance of winning the deal is about {best.chance:.0%}."


def _only(move: Move) -> str:
    return f"{move.label} is your only move." if isinstance(move, Card) else "You have to pass."


def _label(move: Move) -> str:
    return move.label if isinstance(move, Card) else "Passing"
