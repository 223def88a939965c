"""The dice game on the analysis board."""

from dataclasses import replace
from random import Random

from sevens.dice.board import DiceBoard, board
from sevens.dice.coach.choices import MOVE_NAMES
from sevens.dice.coach.verdicts import verdicts
from sevens.dice.notation import parse_roll
from sevens.dice.reading import from_text
from sevens.dice.state import STOP, State, format_state
from sevens.game.analyst import Analyst, Rivals, Unknown, Verdicts
from sevens.game.history import History
from sevens.game.position_text import with_rules
from sevens.text.words import _


class DiceAnalyst(Analyst[State]):
    def read(self, text: str) -> tuple[State, Unknown]:
        return from_text(text), ()

    def text(self, state: State, unknown: Unknown) -> str:
        return with_rules(format_state(state), state.rules)

    def moves(self, state: State, unknown: Unknown) -> tuple[str, ...]:
        return tuple(map(str, state.legal_moves()))

    def after(self, state: State, event: str, unknown: Unknown) -> State:
        return state.stop() if event == STOP else state.roll(*parse_roll(event))

    def label(self, event: str) -> str:
        return _(MOVE_NAMES[STOP]) if event == STOP else event

    def board(self, history: History[State], unknown: Unknown) -> DiceBoard:
        return replace(board(history, None), first_turn=0, log=(), sheet=())

    def verdicts(self, state: State, unknown: Unknown, rivals: Rivals) -> Verdicts:
        return verdicts(state, rivals)

    def to_play(self, state: State, unknown: Unknown, rng: Random) -> State:
        return state

    def gives_away(self, line: list[State], unknown: Unknown, live: History[State]) -> bool:
        """Whether the position on show is in the live game's present turn, or in the next.

        Any game passes through a turn that starts from nothing, so that alone tells nothing.
        """
        shown = line[-1]
        now = live.state
        is_blank = not (any(shown.scores) or shown.turn_score)
        has_begun = live.turn > live.round_starts[0]
        if shown.rules != now.rules or is_blank or not has_begun:
            return False
        scores = _from_seat(now, now.mover)
        if _from_seat(shown, shown.mover) == scores:
            return True
        last, taker, *others = _from_seat(shown, shown.mover - 1)
        gift = taker - scores[1]
        is_next = gift in (0, now.rules.gift_points) and tuple(others) == scores[2:]
        return is_next and (last == scores[0] or last >= scores[0] + max(1, now.turn_score))


def _from_seat(state: State, seat: int) -> tuple[int, ...]:
    return state.scores[seat:] + state.scores[:seat]
