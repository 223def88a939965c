"""One choice between rolling and stopping: how it is graded, and what it teaches."""

from typing import NamedTuple

from sevens.dice.coach.ideas import missed_idea
from sevens.dice.coach.reasons import reason
from sevens.dice.solver.chances import judge
from sevens.dice.solver.steps import rolling_is_free
from sevens.dice.state import ROLL, STOP, Move, State
from sevens.game.history import Step
from sevens.game.review import Commentary, ComparedMove, Mistake, figure_of
from sevens.text.numbers import percent
from sevens.text.words import N_, _, sentences

MOVE_NAMES = {ROLL: N_("Roll"), STOP: N_("Stop")}
# The win chance that a choice must give up to earn each grade.
INACCURACY = 0.005
MISTAKE = 0.03
BLUNDER = 0.10
_GRADES = ((BLUNDER, N_("Blunder")), (MISTAKE, N_("Mistake")), (INACCURACY, N_("Inaccuracy")))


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
        grades = (grade for least, grade in _GRADES if self.stake >= least)
        return "" if self.is_right else next(grades, "")

    @property
    def was_well_judged(self) -> bool:
        """Right, where it mattered, and with something to lose either way."""
        state = self.state
        is_enough = state.scores[state.mover] + state.turn_score >= state.rules.target
        is_plain = is_enough or state.safe or rolling_is_free(state.rules)
        return self.is_right and self.stake >= INACCURACY and not is_plain

    def mistake(self) -> Mistake:
        roll = percent(self.chances[ROLL])
        stop = percent(self.chances[STOP])
        detail = _("Rolling wins {roll}, stopping {stop}.", roll=roll, stop=stop)
        idea = missed_idea(self.state, self.best)
        return Mistake(_(self.grade), _(MOVE_NAMES[self.best]), detail, idea)

    def commentary(self, title: str) -> Commentary:
        verdict = judge(self.state)
        other = ROLL if self.played == STOP else STOP
        told = {
            (ROLL, ROLL): N_("It was right to roll on with {n} in hand."),
            (STOP, STOP): N_("It was right to bank {n} here."),
            (ROLL, STOP): N_("With {n} in hand it was time to bank, not to roll on."),
            (STOP, ROLL): N_("With {n} in hand it paid to roll on, not to bank."),
        }[self.played, self.best]
        text = sentences(_(told, n=self.state.turn_score), reason(self.state, verdict))

        def compared(role: str, move: Move) -> ComparedMove:
            figure = figure_of(self.chances[move], estimate=not verdict.exact)
            label = _(MOVE_NAMES[move])
            return ComparedMove(role, move, label, figure, _("chance to win"), move == self.best)

        other_role = _("Avoided") if self.is_right else _("Better")
        moves = compared(_("Played"), self.played), compared(other_role, other)
        return Commentary(title, text, moves)


def choice_at(step: Step[State]) -> Choice | None:
    """None where the mover had to roll, or nothing hung on it."""
    verdict = judge(step.before)
    if verdict.stop is None or verdict.stop == verdict.roll:
        return None
    played = STOP if step.event == STOP else ROLL
    return Choice(step.before, played, verdict.best, {ROLL: verdict.roll, STOP: verdict.stop})
