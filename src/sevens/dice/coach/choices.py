"""One choice between rolling and stopping: how it is graded, and what it teaches."""

from typing import NamedTuple

from sevens.dice.coach.reasons import reason
from sevens.dice.solver.chances import judge
from sevens.dice.solver.steps import rolling_is_free
from sevens.dice.state import ROLL, STOP, Move, State
from sevens.game.history import Step
from sevens.game.review import LessonMove, Mistake, MoveLesson, figures_of
from sevens.text.numbers import percent
from sevens.text.words import N_, _

MOVE_NAMES = {ROLL: N_("Roll"), STOP: N_("Stop")}
# The win chance that a choice must give up to earn each grade.
GRADES = ((0.10, N_("Blunder")), (0.03, N_("Mistake")), (0.005, N_("Inaccuracy")))


class Choice(NamedTuple):
    state: State
    played: Move
    best: Move
    chances: dict[Move, float]

    @property
    def stake(self) -> float:
        return abs(self.chances[ROLL] - self.chances[STOP])

    @property
    def is_right(self) -> bool:
        return self.played == self.best

    @property
    def grade(self) -> str:
        """Empty unless the choice was wrong by enough to mark."""
        grades = (grade for least, grade in GRADES if self.stake >= least)
        return "" if self.is_right else next(grades, "")

    @property
    def was_well_judged(self) -> bool:
        """Right, where it mattered, and with something to lose either way."""
        state = self.state
        is_enough = state.scores[state.mover] + state.turn_score >= state.rules.target
        is_plain = is_enough or state.safe or rolling_is_free(state.rules)
        return self.is_right and self.stake >= GRADES[-1][0] and not is_plain

    def mistake(self) -> Mistake:
        roll, stop = percent(self.chances[ROLL]), percent(self.chances[STOP])
        detail = _("Rolling wins {roll}, stopping {stop}.", roll=roll, stop=stop)
        return Mistake(_(self.grade), _(MOVE_NAMES[self.best]), detail)

    def lesson(self, title: str) -> MoveLesson:
        verdict, other = judge(self.state), ROLL if self.played == STOP else STOP
        told = {
            (ROLL, ROLL): N_("You rolled on with {n} in hand, and that was right."),
            (STOP, STOP): N_("You banked {n} here, and that was right."),
            (ROLL, STOP): N_("You rolled on with {n} in hand, when it was time to bank."),
            (STOP, ROLL): N_("You banked {n} here, when it paid to roll on."),
        }[self.played, self.best]
        text = f"{_(told, n=self.state.turn_score)} {reason(self.state, verdict)}"
        roles = {self.played: _("Played"), other: _("Avoided") if self.is_right else _("Better")}
        figures = figures_of(
            tuple(map(self.chances.__getitem__, roles)), estimate=not verdict.exact
        )
        detail = _("chance to win")
        moves = (
            LessonMove(role, move, _(MOVE_NAMES[move]), figure, detail, move == self.best)
            for (move, role), figure in zip(roles.items(), figures, strict=True)
        )
        return MoveLesson(title, text, tuple(moves))


def choice_at(step: Step[State]) -> Choice | None:
    """None where the mover had to roll, or nothing hung on it."""
    verdict = judge(step.before)
    if verdict.stop is None or verdict.stop == verdict.roll:
        return None
    played = STOP if step.event == STOP else ROLL
    return Choice(step.before, played, verdict.best, {ROLL: verdict.roll, STOP: verdict.stop})
