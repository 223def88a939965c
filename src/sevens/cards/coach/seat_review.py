"""The review of a finished deal, as the library offers it."""

from sevens.cards.coach import review as page
from sevens.cards.coach.choices import choices
from sevens.cards.match import Match
from sevens.cards.state import Move, State, format_state, states_so_far
from sevens.game import SevensError
from sevens.game.checks import require_whole
from sevens.game.history import POSITION, Played
from sevens.game.seat_review import SeatReview, for_seat, numbered_players, require_finished
from sevens.text.words import quoted


def review(state: State, seat: int) -> SeatReview[State, Move]:
    """How one seat played a finished deal, judged on what it could see.

    With two hands the moves are judged against best play, and with more against ordinary players.
    """
    if not isinstance(state, State):
        raise SevensError(f"A review is of a cards.State, not {quoted(state)}.")
    rules = state.rules
    seat = require_whole("The seat", seat, 0, rules.seats - 1)
    require_finished(state.is_over, bool(state.history))
    deals = states_so_far(state)
    history = Played(
        events=(POSITION + format_state(deals[0]), *(str(turn.move) for turn in state.history)),
        states=(Match(rules), *(Match(rules, deals=(deal,)) for deal in deals)),
        players=numbered_players(rules.seats),
        people=(seat,),
    )

    def judged(turn: int) -> tuple[State, Move, Move, float]:
        (choice,) = choices(history, turn, turn + 1, (seat,))
        return deals[turn - 1], choice.played, choice.best, choice.cost

    return for_seat("cards", history, page.review(history), seat, judged)
