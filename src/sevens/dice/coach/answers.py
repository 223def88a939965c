"""The coach at a dice table."""

from sevens.dice.bots import house
from sevens.dice.coach.advice import advise
from sevens.dice.coach.choices import MOVE_NAMES, Choice, choice_at
from sevens.dice.coach.ideas import TITLES, missed_idea
from sevens.dice.coach.review import first_reviewed, review
from sevens.dice.state import ROLL, STOP, State, View
from sevens.game.coaching import Coach, CoachNote, CoachOption, Decision
from sevens.game.history import History
from sevens.text.numbers import percent
from sevens.text.words import N_, _, sentences


class DiceCoach(Coach[State]):
    ideas = TITLES
    review = staticmethod(review)

    def decisions(self, history: History[State], seat: int) -> list[Decision]:
        start = first_reviewed(history)
        steps = enumerate(history.steps(start), start)
        own = ((turn, choice_at(step)) for turn, step in steps if step.before.mover == seat)
        return [_decision(turn, it) for turn, it in own if it]

    def hint(self, history: History[State]) -> CoachNote:
        advice = advise(history.state)
        detail = _("chance to win")
        options = [
            CoachOption(move, _(MOVE_NAMES[move]), percent(chance), detail, move == advice.best)
            for move, chance in ((ROLL, advice.roll), (STOP, advice.stop))
            if chance is not None
        ]
        best_first = tuple(sorted(options, key=lambda option: not option.good))
        basis = "" if advice.exact else _("An estimate: this table is not solved exactly.")
        headline = _(MOVE_NAMES[advice.best])
        reason = advice.reason
        return CoachNote(headline, reason, best_first, not advice.exact, basis=basis, line=reason)

    def why(self, history: History[State], turn: int) -> CoachNote:
        before, event, _after = history.step(turn)
        if STOP in before.legal_moves():
            reason = _house_arithmetic(before.view())
        elif before.must_roll:
            reason = _("It had no choice: after doubles it must roll again.")
        else:
            reason = _("It had no choice: a turn begins with a roll.")
        headline = N_("Why {name} stopped") if event == STOP else N_("Why {name} rolled")
        return CoachNote(_(headline, name=history.players[before.mover]), reason)


def _decision(turn: int, choice: Choice) -> Decision:
    if not choice.grade:
        return Decision(turn, choice.stake, 0.0)
    return Decision(turn, choice.stake, choice.stake, missed_idea(choice.state, choice.best).id)


def _house_arithmetic(view: View) -> str:
    score = view.score
    turn = view.turn_score
    rival = view.best_rival
    target = view.rules.target
    if not view.rules.bust:
        return _(
            "A seven banks the turn under the classic rule, so the house computer never stops."
        )
    if score + turn >= target:
        wins = N_(
            "{score} banked + {turn} this turn = {total}, which reaches {target}, so it stops."
        )
        return _(wins, score=score, turn=turn, total=score + turn, target=target)
    habit = N_("It stops at {usual}, or at {early} when {lead} or more ahead.")
    standing = N_("At {score} against {rival} it wants {wanted}.")
    verdict = N_("A turn score of {turn} is short, so it rolls.")
    if house.house(view) == STOP:
        verdict = N_("A turn score of {turn} is enough, so it stops.")
    return sentences(
        _(habit, usual=house.STOP_AT, early=house.STOP_AT_WHEN_AHEAD, lead=house.GOOD_LEAD),
        _(standing, score=score, rival=rival, wanted=house.threshold(view)),
        _(verdict, turn=turn),
    )
