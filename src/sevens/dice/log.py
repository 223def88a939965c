"""The log and the score sheet of a dice game, a few turns at a time.

Here a turn is one seat's run of rolls, and turns are numbered from 0.
"""

from collections.abc import Mapping
from typing import NamedTuple

from sevens.dice.state import STOP, State, banked
from sevens.dice.words import DiceRoll, captioned, turn_result
from sevens.game import SevensError
from sevens.game.growing import Growing
from sevens.game.history import POSITION, History

# A board carries whole turns: at least this many, and enough to hold this many events.
_LATEST_TURNS = 3
_LATEST_EVENTS = 12
TURNS_A_PAGE = 200


class DiceTurn(NamedTuple):
    """One line of the log. `ending` is empty while the turn goes on."""

    seat: int
    rolls: tuple[DiceRoll, ...]
    ending: str


class DiceEntry(NamedTuple):
    """One cell of the score sheet: any gift that came before a turn, and the turn itself.

    `change` is None for a gift whose turn has not ended, or never came.
    """

    seat: int
    gift: int
    change: int | None
    total: int


class DiceTurns(NamedTuple):
    """A run of turns. Item n of `log` and of `sheet` are both of turn `first_turn + n`.

    The turn in play is in the log once it has a roll, and on the sheet if it began with a gift.
    """

    first_turn: int
    log: tuple[DiceTurn, ...]
    sheet: tuple[DiceEntry, ...]


class Totals(NamedTuple):
    """What a game has come to. `turn_ends` holds the count of events at the end of each turn."""

    rolls: int
    turn_ends: Growing[int]
    best_turns: Mapping[int, int]  # by seat


def totals(history: History[State]) -> Totals:
    return history.fold(_counting, Totals(0, Growing(), {}))


def latest_turns(history: History[State]) -> DiceTurns:
    """The end of the log and the sheet, whose size does not grow with the game."""
    ends = totals(history).turn_ends
    first = max(0, len(ends) + 1 - _LATEST_TURNS)
    while first and history.turn - ends[first - 1] < _LATEST_EVENTS:
        first -= 1
    return _turns(history, range(first, len(ends) + 1))


def earlier_turns(history: History[State], before: int) -> DiceTurns:
    """A page of the finished turns that come just before turn number `before`."""
    if not isinstance(history.state, State):
        raise SevensError("A card game has no dice.")
    end = max(0, min(before, len(totals(history).turn_ends)))
    return _turns(history, range(max(0, end - TURNS_A_PAGE), end))


def _counting(so_far: Totals, history: History[State], turn: int) -> Totals:
    before, event, after = history.step(turn)
    if event.startswith(POSITION):
        return so_far
    rolls = so_far.rolls + (event != STOP)
    seat = before.mover
    if after.mover == seat and not after.is_over:
        return Totals(rolls, so_far.turn_ends, so_far.best_turns)
    best = max(so_far.best_turns.get(seat, 0), banked(before, after))
    return Totals(rolls, so_far.turn_ends.plus(turn + 1), {**so_far.best_turns, seat: best})


def _turns(history: History[State], numbers: range) -> DiceTurns:
    ends = totals(history).turn_ends
    players = history.players
    log = []
    sheet = []

    def start_of(number: int) -> int:
        return ends[number - 1] if number > 0 else history.round_starts[0]

    for number in numbers:
        is_finished = number < len(ends)
        end = ends[number] if is_finished else history.turn
        steps = [history.step(each) for each in range(start_of(number), end)]
        opening = history.states[start_of(number)]
        seat = opening.mover
        if steps:
            rolls = tuple(captioned(step) for step in steps if step.event != STOP)
            log.append(DiceTurn(seat, rolls, turn_result(steps[-1], players)))
        # Only a gift changes a score during the turn of another seat.
        previous = history.states[start_of(number - 1)]
        gift = 0 if previous.mover == seat else opening.scores[seat] - previous.scores[seat]
        closing = history.states[end]
        if is_finished or gift:
            change = banked(opening, closing) if is_finished else None
            sheet.append(DiceEntry(seat, gift, change, closing.scores[seat]))
    return DiceTurns(numbers.start, tuple(log), tuple(sheet))
