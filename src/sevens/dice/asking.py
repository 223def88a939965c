"""The solver's advice for a library user, who may hold a state or a bot's view."""

from sevens.dice import advice
from sevens.dice.state import State, View
from sevens.game import SevensError, quoted


def advise(moment: State | View) -> advice.Advice:
    """The mover's best move, with the win chance on rolling and on stopping."""
    if isinstance(moment, View):
        moment = State(moment.rules, moment.scores, moment.seat, moment.turn_score, moment.safe)
    if not isinstance(moment, State):
        raise SevensError(f"Advice is for a dice State or View, not {quoted(moment)}.")
    return advice.advise(moment)
