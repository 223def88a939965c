"""A whole dice game between bots, in one call."""

from collections.abc import Callable, Sequence
from random import Random

from sevens.dice.bots.roster import bot
from sevens.dice.rules import Rules
from sevens.dice.state import ROLL, STOP, Move, State, View, new_game
from sevens.game import IllegalMoveError
from sevens.game.options import rules_for
from sevens.text.words import quoted

_MOVES = {move.value: move for move in Move}


def play(
    bots: Sequence[str | Callable[[View], Move | str]],
    rules: Rules | None = None,
    *,
    seed: int | None = None,
) -> State:
    """Plays one game, with a seat for each bot in order, and returns its last state.

    The bots run in this process and their errors reach the caller, so this is the place to debug
    one. A game that nobody can finish is abandoned with no winner.
    """
    rules = rules_for(bots, rules, Rules)
    rng = Random(seed)
    players = [bot(each, Random(rng.random())) if isinstance(each, str) else each for each in bots]
    state = new_game(rules)
    turns_left = turn_limit(rules)
    while turns_left and not state.is_over:
        seat = state.mover
        move = ROLL
        if STOP in state.legal_moves():
            view = state.view()
            move = read_move(players[seat](view), view)
        state = state.play(move, rng)
        turns_left -= state.mover != seat
    return state


def read_move(answer: object, view: View) -> Move:
    """A bot's answer as a move. Text will do, however it is cased."""
    if answer is ROLL or answer is STOP:
        return answer
    if isinstance(answer, str) and (move := _MOVES.get(answer.strip().lower())):
        return move
    raise IllegalMoveError(f"A move is roll or stop, not {quoted(answer)}.")


def turn_limit(rules: Rules) -> int:
    """Bots that never stop would play for ever under bust, so a game this long is a draw."""
    return 10 * max(rules.target, 100) * rules.seats
