"""One attempt at a puzzle of any game, replayed from the player's moves."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from sevens.game import IllegalMoveError
from sevens.game.coaching import CoachNote
from sevens.game.puzzles import OPPONENT, Puzzle, Puzzler
from sevens.games import game_of, puzzler_of
from sevens.table.save import Save
from sevens.table.seats import Seat
from sevens.table.setup import bot_title
from sevens.table.table import Table
from sevens.text.words import _

Verdict = Literal["open", "wrong", "solved", "shown"]


class Attempt(NamedTuple):
    """`table` is played out to the end unless the attempt is open, even after a wrong move.

    The puzzle began on turn `start`, and the last move that the player chose was on turn `chosen`.
    """

    table: Table
    start: int
    chosen: int
    verdict: Verdict
    note: CoachNote | None


def attempt(puzzle: Puzzle, key: str, moves: Sequence[str], *, give_up: bool = False) -> Attempt:
    """Replays the `moves` that the player chose. Perfect's and the automatic ones are filled in."""
    game = game_of(puzzle.rules)
    puzzler = puzzler_of(game.name)
    seats = Seat(), Seat(bot_title(game, OPPONENT), OPPONENT)
    table = Table.replay(Save(f"puzzle-{key}", puzzle.rules, seats, puzzle.events))
    start = chosen = table.turn
    for number, move in enumerate(moves, 1):
        right = puzzler.is_right(table.state, move)
        chosen = table.turn
        if puzzler.plays_on:
            table = _played_on(puzzler, table.after(move), puzzler.plays_itself if right else None)
        if right and puzzler.plays_on and not table.state.is_over:
            continue
        if number < len(moves):
            raise IllegalMoveError(_("That puzzle is already over."))
        if right:
            return Attempt(table, start, chosen, "solved", puzzler.reason(table, puzzle.lure))
        return Attempt(table, start, chosen, "wrong", puzzler.objection(table, chosen, puzzle.lure))
    if not give_up:
        return Attempt(table, start, chosen, "open", None)
    chosen = table.turn
    table = _played_on(puzzler, table, None) if puzzler.plays_on else table
    return Attempt(table, start, chosen, "shown", puzzler.reason(table, puzzle.lure))


def _played_on(
    puzzler: Puzzler[Any], table: Table, needs_no_tap: Callable[[Any], bool] | None
) -> Table:
    """Plays best moves until the player has to tap one. Without `needs_no_tap`, to the end."""
    while not table.state.is_over:
        if needs_no_tap and table.person_to_move and not needs_no_tap(table.state):
            break
        table = table.after(puzzler.best_move(table.state))
    return table
