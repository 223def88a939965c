"""The solver's advice for a library user, who may hold a state or a bot's view."""

from random import Random

from sevens.cards.coach import advice
from sevens.cards.state import State, View
from sevens.game import IllegalMoveError, SevensError
from sevens.text.words import quoted


def advise(moment: State | View, rng: Random | None = None) -> advice.Advice:
    """The mover's best move, from what that seat can see.

    Where the advice is not exact it comes from play-outs, which repeat unless `rng` is given.
    """
    view = moment.view() if isinstance(moment, State) else moment
    if not isinstance(view, View):
        raise SevensError(f"Advice is for a card State or View, not {quoted(moment)}.")
    if not view.legal_moves:
        raise IllegalMoveError("The deal is over, so there is no move to advise.")
    return advice.advise(view, rng or Random(0))
