"""A class game, and the changes that its rules allow. Each change leaves a step for Undo."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from sevens.classroom.class_game.rounds import ABSENT, Round, SatAfter, new_round
from sevens.classroom.class_game.steps import (
    MAX_STEPS,
    Closed,
    Marked,
    Removed,
    Restarted,
    Rolled,
    Step,
)
from sevens.classroom.wording import ROUNDS
from sevens.dice.rules import Faces, Rules
from sevens.dice.state import throw
from sevens.game import IllegalMoveError, NotationError
from sevens.game.checks import require_whole
from sevens.game.options import Value, read_rules, write_rules
from sevens.text.words import _

MAX_PUPILS = 60


@dataclass(frozen=True)
class ClassGame:
    """The pupils and their rounds. A pupil is known by their position in `names`.

    `undone` holds the rolls that were taken back. They come again, so Undo is no second try.
    """

    rules: Rules
    names: tuple[str, ...]
    rounds: tuple[Round, ...]
    is_over: bool = False
    steps: tuple[Step, ...] = ()
    undone: tuple[Faces, ...] = ()

    def total(self, pupil: int) -> int:
        total = 0
        for played in self.rounds:
            caught = played.wipes_bank and played.sat_after[pupil] is None
            total = 0 if caught else total + (played.banked(pupil) or 0)
        return total

    def next_faces(self, rng: Random) -> Faces:
        return self.undone[0] if self.undone else throw(self.rules, rng)

    def roll(self, faces: Faces) -> "ClassGame":
        game = self.with_round(len(self.rounds), self._round_in_play().roll(faces))
        # Real dice that fall otherwise replace the rolls that were to come again.
        undone = self.undone[1:] if self.undone[:1] == (faces,) else ()
        return replace(game, undone=undone)._after(Rolled())

    def sit(self, pupil: int, rolls_seen: int, *, down: bool = True) -> "ClassGame":
        """Sits a pupil down, or stands them up, as things were after `rolls_seen` rolls."""
        now = self._round_in_play()
        self._require_pupil(pupil)
        is_sitting = now.sat_after[pupil] is not None
        if is_sitting == down:
            return self
        if not now.may_change(pupil, rolls_seen):
            if is_sitting:
                name = self.names[pupil]
                raise IllegalMoveError(_("{name} has banked, and sits out this round.", name=name))
            if any(now.turn_scores):
                raise IllegalMoveError(_("Doubles! Nobody may sit until the next roll."))
            raise IllegalMoveError(_("There is nothing to bank."))
        return self._marked(
            len(self.rounds), pupil, now.sitting_point(rolls_seen) if down else None
        )

    def corrected(self, number: int, pupil: int, sat_after: SatAfter) -> "ClassGame":
        """Changes when a pupil sat in round `number`, and leaves the others alone."""
        self._require_pupil(pupil)
        require_whole("The round", number, 1, len(self.rounds))
        if sat_after not in self.corrections(number):
            raise IllegalMoveError(f"The rules did not allow that in round {number}.")
        return self._marked(number, pupil, sat_after)

    def corrections(self, number: int) -> tuple[SatAfter, ...]:
        """All that a pupil could have done in a round.

        Nobody can have stayed standing in a round that was closed because all were sitting.
        """
        played = self.rounds[number - 1]
        is_in_play = number == len(self.rounds) and not self.is_over
        if played.is_out or is_in_play:
            return (*played.sitting_points, None)
        return played.sitting_points

    def close_round(self) -> "ClassGame":
        if not self._round_in_play().may_close:
            raise IllegalMoveError("The round goes on while anyone is standing.")
        if len(self.rounds) == ROUNDS:
            return replace(self, is_over=True)._after(Closed())
        rounds = (*self.rounds, _all_standing(self.rules, self.names))
        return replace(self, rounds=rounds)._after(Closed())

    def restarted(self) -> "ClassGame":
        """Another game, for the same pupils by the same rules."""
        if not self.is_over:
            raise IllegalMoveError(_("The game is still being played."))
        rounds = (_all_standing(self.rules, self.names),)
        return replace(self, rounds=rounds, is_over=False)._after(Restarted(self.rounds))

    def joined(self, name: str) -> "ClassGame":
        """Adds a latecomer, who plays from the next round unless this one has had no roll.

        This leaves no step: a teacher who presses Undo does not mean to send a pupil away.
        """
        sat_after = [ABSENT if played.rolls else None for played in self.rounds]
        return self.with_new_pupil(len(self.names), name, sat_after)

    def removed(self, pupil: int) -> "ClassGame":
        self._require_pupil(pupil)
        sat_after = tuple(played.sat_after[pupil] for played in self.rounds)
        return self.without_pupil(pupil)._after(Removed(pupil, self.names[pupil], sat_after))

    # The next three neither check the rules nor leave a step. Undo is built from them too.

    def with_round(self, number: int, played: Round) -> "ClassGame":
        rounds = list(self.rounds)
        rounds[number - 1] = played
        return replace(self, rounds=tuple(rounds))

    def with_new_pupil(self, pupil: int, name: str, sat_after: Sequence[SatAfter]) -> "ClassGame":
        if len(self.names) >= MAX_PUPILS:
            raise IllegalMoveError(f"A class has at most {MAX_PUPILS} pupils.")
        rounds = tuple(
            replace(played, sat_after=(*played.sat_after[:pupil], sat, *played.sat_after[pupil:]))
            for played, sat in zip(self.rounds, sat_after, strict=True)
        )
        return replace(self, names=(*self.names[:pupil], name, *self.names[pupil:]), rounds=rounds)

    def without_pupil(self, pupil: int) -> "ClassGame":
        rounds = tuple(
            replace(played, sat_after=played.sat_after[:pupil] + played.sat_after[pupil + 1 :])
            for played in self.rounds
        )
        return replace(self, names=self.names[:pupil] + self.names[pupil + 1 :], rounds=rounds)

    def _marked(self, number: int, pupil: int, sat_after: SatAfter) -> "ClassGame":
        played = self.rounds[number - 1]
        before = played.sat_after[pupil]
        if sat_after == before:
            return self
        game = self.with_round(number, played.with_pupil(pupil, sat_after))
        return game._after(Marked(number, pupil, before))

    def _after(self, step: Step) -> "ClassGame":
        return replace(self, steps=(*self.steps, step)[-MAX_STEPS:])

    def _require_pupil(self, pupil: int) -> None:
        require_whole("The pupil's number", pupil, 0, len(self.names) - 1)

    def _round_in_play(self) -> Round:
        if self.is_over:
            raise IllegalMoveError(_("The game is over."))
        return self.rounds[-1]


def new_class_game(rules: Rules, names: tuple[str, ...] = ()) -> ClassGame:
    rules = read_rules(Rules, class_rules(rules))
    return ClassGame(rules, names, (_all_standing(rules, names),))


def class_rules(rules: Rules) -> dict[str, Value]:
    """The rules that matter to a class, which has no target and no next player to give to."""
    written = write_rules(rules)
    return {name: written[name] for name in written if name not in ("target", "gift")}


def read_faces(rules: Rules, faces: Sequence[object]) -> Faces:
    if len(faces) != rules.variant.dice:
        raise NotationError("Give one face for each die.")
    return tuple(require_whole("A face", face, 1, 6) for face in faces)


def _all_standing(rules: Rules, names: tuple[str, ...]) -> Round:
    return new_round(rules, (None,) * len(names))
