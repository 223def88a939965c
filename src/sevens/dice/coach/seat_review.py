"""The review of a finished game, as the library offers it."""

from sevens.dice.coach import review as page
from sevens.dice.coach.choices import choice_at
from sevens.dice.state import Move, State, events_so_far, format_state, new_game
from sevens.game import SevensError
from sevens.game.checks import require_whole
from sevens.game.history import POSITION, Played
from sevens.game.seat_review import SeatReview, for_seat, numbered_players, require_finished
from sevens.text.words import quoted


def review(state: State, seat: int) -> SeatReview[State, Move]:
    """How one seat played a finished game, judged against best play."""
    if not isinstance(state, State):
        raise SevensError(f"A review is of a dice.State, not {quoted(state)}.")
    rules = state.rules
    seat = require_whole("The seat", seat, 0, rules.seats - 1)
    require_finished(state.is_over, bool(state.history))
    start = state.trail.start if state.trail else state
    states = [new_game(rules), start]
    for step in state.history:
        states.append(states[-1].roll(*step.faces) if step.faces else states[-1].stop())
    events = (POSITION + format_state(start), *events_so_far(state))
    history = Played(events, states, numbered_players(rules.seats))

    def judged(turn: int) -> tuple[State, Move, Move, float]:
        choice = choice_at(history.step(turn))
        assert choice
        return choice.state, choice.played, choice.best, choice.stake

    return for_seat("dice", history, page.review(history), seat, judged)
