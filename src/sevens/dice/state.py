"""A moment in a dice game, and how a roll or a stop changes it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import NamedTuple

from sevens.dice.rules import Faces, Outcome, Rules
from sevens.dice.trail import Trail
from sevens.game import IllegalMoveError
from sevens.game.checks import require_whole
from sevens.game.options import require_rules
from sevens.game.shown import Display, Shown
from sevens.text.words import _, quoted

MAX_TURN_SCORE = 100_000


class Move(StrEnum):
    ROLL = "roll"
    STOP = "stop"


ROLL = Move.ROLL
STOP = Move.STOP


class View(NamedTuple):
    """What a bot is handed when it may either roll or stop."""

    rules: Rules
    seat: int
    scores: tuple[int, ...]
    score: int
    best_rival: int
    turn_score: int
    safe: bool


Bot = Callable[[View], Move]


class PastMove(NamedTuple):
    """One move of the history. A stop has no faces."""

    seat: int
    move: Move
    faces: Faces


@dataclass(frozen=True, slots=True, repr=False)
class State(Shown):
    """One moment of a game. A move gives a new state and leaves this one alone.

    `safe` and `must_roll` hold straight after doubles, under the rule of that name.
    """

    _package = "dice"

    rules: Rules
    scores: tuple[int, ...]
    mover: int = 0
    turn_score: int = 0
    safe: bool = False
    must_roll: bool = False
    winner: int | None = None
    # Positions are equal however they were reached, and one made by `replace` starts afresh.
    trail: "Trail[State, PastMove] | None" = field(default=None, init=False, compare=False)

    @property
    def history(self) -> tuple[PastMove, ...]:
        return self.trail.steps() if self.trail else ()

    @property
    def is_over(self) -> bool:
        return self.winner is not None

    def legal_moves(self) -> tuple[Move, ...]:
        if self.is_over:
            return ()
        return (ROLL, STOP) if self.turn_score and not self.must_roll else (ROLL,)

    def view(self) -> View:
        scores = self.scores
        seat = self.mover
        best_rival = max(scores[:seat] + scores[seat + 1 :])
        return View(self.rules, seat, scores, scores[seat], best_rival, self.turn_score, self.safe)

    def play(self, move: Move, rng: Random, /) -> "State":
        """The state after a move, with the dice thrown by `rng`."""
        if move == STOP:
            return self.stop()
        if move != ROLL:
            raise IllegalMoveError(f"A move is roll or stop, not {quoted(move)}.")
        self._require_in_play()
        return self.roll(*throw(self.rules, rng))

    def roll(self, *faces: int) -> "State":
        """The state after the mover rolls these faces."""
        self._require_in_play()
        rules = self.rules
        outcome = rules.outcome(faces)
        if outcome is None:
            dice = "one die" if rules.variant.dice == 1 else "two dice"
            raise IllegalMoveError(
                f"{rules.variant.title} uses {dice}, faces 1 to 6, not {quoted(faces)}."
            )
        return self._leading_to(self._rolled(outcome), ROLL, outcome.faces)

    def _rolled(self, outcome: Outcome) -> "State":
        rules = self.rules
        if self.safe or not outcome.ends_turn:
            return State(
                rules,
                self.scores,
                self.mover,
                self.turn_score + outcome.points,
                outcome.next_is_safe,
                outcome.next_is_forced,
            )
        kept = 0 if outcome.wipes_bank else self.scores[self.mover]
        return self._end_turn(kept if rules.bust else kept + self.turn_score, rules.gift_points)

    def stop(self) -> "State":
        """The state after the mover banks the turn score."""
        self._require_in_play()
        if not self.turn_score:
            raise IllegalMoveError(_("There is nothing to bank yet: a turn begins with a roll."))
        if self.must_roll:
            raise IllegalMoveError(_("After doubles you must roll again before you may stop."))
        after = self._end_turn(self.scores[self.mover] + self.turn_score, gift=0)
        return self._leading_to(after, STOP, ())

    def _leading_to(self, after: "State", move: Move, faces: Faces) -> "State":
        start = self.trail.start if self.trail else self
        object.__setattr__(
            after, "trail", Trail(start, self.trail, PastMove(self.mover, move, faces))
        )
        return after

    def _display(self) -> Display:
        from sevens.dice import display

        turn = self.mover, self.turn_score, self.safe, self.must_roll, self.is_over
        roll = self.trail.last.faces if self.trail else ()
        return display.Display(self.rules, format_state(self), self.scores, *turn, roll)

    def _end_turn(self, banked: int, gift: int) -> "State":
        scores = list(self.scores)
        scores[self.mover] = banked
        if banked >= self.rules.target:
            return State(self.rules, tuple(scores), self.mover, winner=self.mover)
        following = (self.mover + 1) % len(scores)
        scores[following] += gift
        winner = following if scores[following] >= self.rules.target else None
        return State(self.rules, tuple(scores), following, winner=winner)

    def _require_in_play(self) -> None:
        if self.is_over:
            raise IllegalMoveError(_("The game is over."))


def new_game(rules: Rules | None = None, *, first: int = 0) -> State:
    rules = require_rules(rules, Rules)
    first = require_whole("The first seat", first, 0, rules.seats - 1)
    return State(rules, (0,) * rules.seats, first)


def position(rules: Rules, me: int, *opponents: int, turn: int = 0) -> State:
    """A game in progress with seat 0 to move, not straight after doubles."""
    rules = require_rules(rules, Rules)
    require_whole("The number of opponents", len(opponents), rules.seats - 1, rules.seats - 1)
    most = rules.target - 1
    me = require_whole("Your banked score", me, 0, most)
    others = [require_whole("An opponent's banked score", score, 0, most) for score in opponents]
    turn = require_whole("The turn score", turn, 0, MAX_TURN_SCORE)
    return State(rules, (me, *others), turn_score=turn)


def format_state(state: State) -> str:
    owed = " safe" * state.safe + " must-roll" * state.must_roll
    return f"{','.join(map(str, state.scores))} seat {state.mover} turn {state.turn_score}{owed}"


def events_so_far(state: State) -> tuple[str, ...]:
    """The history as a save has it: `5-3` for a roll, or `stop`."""
    return tuple("-".join(map(str, step.faces)) or step.move.value for step in state.history)


def banked(before: State, after: State) -> int:
    """How a move changed its mover's banked score."""
    return after.scores[before.mover] - before.scores[before.mover]


def throw(rules: Rules, rng: Random) -> Faces:
    """One fair throw. `choice` draws by rejection, so there is no modulo bias."""
    return rng.choice(rules.outcomes).faces


def decide(state: State, bot: Bot) -> Move:
    """The bot's move. It is asked only when it has a choice."""
    return bot(state.view()) if STOP in state.legal_moves() else ROLL
