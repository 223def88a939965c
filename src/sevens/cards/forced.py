"""Moves that need no thought, judged from the mover's own view so that they give nothing away."""

from sevens.cards.pack import ALL_CARDS, Card, mask_of
from sevens.cards.state import PASS, View
from sevens.game.interface import Forced


def forced(view: View) -> Forced | None:
    first = view.legal_moves[0]
    if _surely_goes_out_next(view) or _never_has_a_choice(view):
        return Forced(str(first), passes=first is PASS, ends=True)
    return None if isinstance(first, Card) else Forced(str(PASS), passes=True, ends=False)


def _surely_goes_out_next(view: View) -> bool:
    """Whether the mover is sure to go out next, so that nothing is left to decide.

    Where the cards left in other hands are scored, the order of play still matters.
    """
    order_matters = len(view.hand) > 1 and view.rules.scoring not in ("none", "places")
    if order_matters or len(view.hand) > min(size for size in view.hand_sizes if size):
        return False
    hand = mask_of(view.hand)
    return not hand & ~_with_all(view, view.table.runs, hand)


def _never_has_a_choice(view: View) -> bool:
    """Whether its cards come to fit one at a time, however soon the others play theirs."""
    hand = mask_of(view.hand)
    runs = view.table.runs
    while hand & ~runs:
        runs = _with_all(view, runs, ALL_CARDS & ~hand)
        fitting = view.table.fits(runs) & hand & ~runs
        if fitting.bit_count() != 1:
            return False
        runs |= fitting
    return not view.rules.passes_by_choice


def _with_all(view: View, runs: int, cards: int) -> int:
    """The table once as many of these cards as can be are down."""
    while fitting := view.table.fits(runs) & cards & ~runs:
        runs |= fitting
    return runs
