"""A whole deal between bots, in one call."""

from collections.abc import Callable, Sequence
from random import Random

from sevens.cards.bots.roster import bot
from sevens.cards.notation import parse_move
from sevens.cards.objections import Objection, refusal
from sevens.cards.pack import Card, mask_of
from sevens.cards.rules import Rules
from sevens.cards.state import PASS, Bot, Move, Pass, State, View, new_game
from sevens.game import IllegalMoveError
from sevens.game.options import rules_for
from sevens.text.words import quoted


def play(
    bots: Sequence[str | Callable[[View], Move | str]],
    rules: Rules | None = None,
    *,
    seed: int | None = None,
) -> State:
    """Plays one deal, with a seat for each bot in order, and returns its last state.

    The bots run in this process and their errors reach the caller, so this is the place to debug
    one.
    """
    rules = rules_for(bots, rules, Rules)
    rng = Random(seed)
    start = new_game(rules, rng)
    players = [bot(each, Random(rng.random())) if isinstance(each, str) else each for each in bots]
    return finish(start, [_reading(player) for player in players])


def finish(state: State, bots: Sequence[Bot]) -> State:
    """Plays a deal to its end, with a bot for each seat."""
    while not state.is_over:
        state = state.play(decide(state, bots[state.mover]))
    return state


def decide(state: State, bot: Bot) -> Move:
    """The bot's move. It is asked only when it has a card to play."""
    view = state.view()
    return PASS if view.legal_moves[0] is PASS else bot(view)


def read_move(answer: object, view: View) -> Move:
    """A bot's answer as a legal move. Text such as '7d' or 'pass' will do."""
    move = parse_move(answer) if isinstance(answer, str) else answer
    if not isinstance(move, Card | Pass):
        raise IllegalMoveError(f"A move is a Card or PASS, not {quoted(move)}.")
    if move not in view.legal_moves:
        own_hand = State(view.rules, (mask_of(view.hand),), view.table, 0, view.passes)
        raise IllegalMoveError(
            refusal(own_hand.objection(move, 0) or Objection("over"), view.rules)
        )
    return move


def _reading(player: Callable[[View], object]) -> Bot:
    return lambda view: read_move(player(view), view)
