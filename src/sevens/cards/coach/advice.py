"""The best move with its reason, as the library offers it."""

from dataclasses import dataclass
from random import Random

from sevens.cards.bots.expert import best_of, estimates
from sevens.cards.bots.perfect import problems_set
from sevens.cards.bots.strong import best_by
from sevens.cards.coach.notes import note
from sevens.cards.pack import Card
from sevens.cards.solver.solve import is_solvable, winning_moves
from sevens.cards.state import Move, State, View
from sevens.game import IllegalMoveError, SevensError
from sevens.text.numbers import percent
from sevens.text.words import N_, _, listed, quoted

PLAY_OUTS, QUICK_PLAY_OUTS = 800, 160
_AIMS = {
    "none": N_("{move} looks the best way to get you out first."),
    "count": N_("{move} looks the best way to leave you fewer cards than the others."),
    "pips": N_("{move} looks the best way to leave you fewer points than the others."),
    "chips": N_("{move} looks the best way to win you chips."),
    "places": N_("{move} looks the best way to finish high."),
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


def advise(moment: State | View, rng: Random | None = None) -> Advice:
    """The mover's best move, from what that seat can see.

    Where the advice is not exact it comes from play-outs, which repeat unless `rng` is given.
    """
    view = moment.view() if isinstance(moment, State) else moment
    if not isinstance(view, View):
        raise SevensError(f"Advice is for a card State or View, not {quoted(moment)}.")
    if not view.legal_moves:
        raise IllegalMoveError("The deal is over, so there is no move to advise.")
    return advice_for(view, rng or Random(0), PLAY_OUTS)


def advice_for(view: View, rng: Random, play_outs: int) -> Advice:
    if is_solvable(view.rules):
        return _exact(view)
    found = estimates(view, rng, play_outs)
    options = (Option(move, it.chance, it.value, note(view, move)) for move, it in found.items())
    best = best_of(view, found)
    choice = _only(view) or _(_AIMS[view.rules.scoring], move=_subject(best))
    reason = choice if view.finished else f"{choice} {_outlook(found[best].chance)}"
    return Advice(best, False, reason, tuple(options))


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
    lost = _("Against best play this deal is lost.")
    if only := _only(view):
        return f"{only} {_('With best play you win.') if winning else lost}"
    losing = [_subject(move) for move in view.legal_moves if move not in winning]
    if not winning and sets_trap:
        told = N_("{lost} {best} sets your opponent the most problems.")
    elif not winning:
        told = N_("{lost} No trap is in sight, and {best} is the soundest try.")
    elif not losing:
        told = N_("You are winning, and any card keeps the win. {best} is the natural one.")
    elif winning[1:]:
        told = N_("You are winning. {good} keep the win; {bad} would throw it away.")
    else:
        told = N_("You are winning. Only {best} keeps the win; {bad} would throw it away.")
    good = listed([_subject(move) for move in winning])
    return _(told, lost=lost, best=_subject(best), good=good, bad=listed(losing, "or"))


def _outlook(chance: float) -> str:
    if chance < 0.01:
        return _("You are very unlikely to win the deal.")
    if chance > 0.99:
        return _("You are very likely to win the deal.")
    return _("Your chance of winning the deal is about {chance}.", chance=percent(chance, 0))


def _only(view: View) -> str:
    """What to say where there is no choice."""
    move, *others = view.legal_moves
    if not isinstance(move, Card):
        return _("You have to pass.")
    return "" if others else _("{card} is your only move.", card=move.label)


def _subject(move: Move) -> str:
    return move.label if isinstance(move, Card) else _("Passing")
