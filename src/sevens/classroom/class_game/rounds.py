"""One round of the class game: a single turn of the dice game, which all the pupils share."""

from dataclasses import dataclass, replace

from sevens.dice.rules import Faces, Rules
from sevens.dice.state import STOP, State, new_game
from sevens.game import IllegalMoveError

# How many rolls a pupil stood for before sitting, or None for one who has not sat.
SatAfter = int | None
ABSENT = 0  # The pupil joined too late for the round.


@dataclass(frozen=True)
class Round:
    """The rolls so far, the turn score after each, and when each pupil sat down.

    `sitting_points` lists the numbers of rolls after which the rules allowed sitting.
    """

    turn: State
    sat_after: tuple[SatAfter, ...]
    rolls: tuple[Faces, ...] = ()
    turn_scores: tuple[int, ...] = ()
    sitting_points: tuple[int, ...] = ()

    @property
    def is_out(self) -> bool:
        """Whether the dice have ended the round."""
        return self.turn.mover != 0 or self.turn.is_over

    @property
    def wipes_bank(self) -> bool:
        last = self.turn.rules.outcome(self.rolls[-1]) if self.is_out else None
        return last is not None and last.wipes_bank

    @property
    def may_close(self) -> bool:
        """Whether the next round may begin. Without names, the teacher sees who is standing."""
        if self.is_out:
            return True
        if self.sat_after:
            return None not in self.sat_after
        return len(self.rolls) in self.sitting_points

    def sitting_point(self, rolls_seen: int) -> int | None:
        """What a sit counts as after that many rolls, or None if the rules allow none then.

        After the roll that ends the round, a teacher can still mark a pupil who sat before it.
        """
        point = min(rolls_seen, len(self.rolls) - 1) if self.is_out else rolls_seen
        return point if point in self.sitting_points else None

    def may_change(self, pupil: int, rolls_seen: int) -> bool:
        """Whether the pupil may sit or stand up after that many rolls."""
        point = self.sitting_point(rolls_seen)
        return point is not None and self.sat_after[pupil] in (None, point)

    def banked(self, pupil: int) -> int | None:
        """The pupil's points for this round, or None while the pupil may still add to them."""
        rolls = self.sat_after[pupil]
        if rolls is None:
            return self.turn_scores[-1] if self.is_out else None
        return 0 if rolls == ABSENT else self.turn_scores[rolls - 1]

    def roll(self, faces: Faces) -> "Round":
        if self.is_out:
            raise IllegalMoveError("This round has ended.")
        turn = self.turn.roll(*faces)
        score = turn.turn_score or turn.scores[0]
        rolls = (*self.rolls, faces)
        after = replace(self, turn=turn, rolls=rolls, turn_scores=(*self.turn_scores, score))
        if after.is_out or STOP not in turn.legal_moves():
            return after
        return replace(after, sitting_points=(*self.sitting_points, len(rolls)))

    def with_pupil(self, pupil: int, sat_after: SatAfter) -> "Round":
        """The round with one pupil's sitting changed."""
        changed = list(self.sat_after)
        changed[pupil] = sat_after
        return replace(self, sat_after=tuple(changed))


def new_round(
    rules: Rules, sat_after: tuple[SatAfter, ...], rolls: tuple[Faces, ...] = ()
) -> Round:
    played = Round(new_game(rules), sat_after)
    for faces in rolls:
        played = played.roll(faces)
    return played
