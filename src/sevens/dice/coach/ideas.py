"""Which idea finds the better move at dice."""

from sevens.dice.solver.odds import mean_full_turn, worth_of_rolling
from sevens.dice.solver.steps import rolling_is_free
from sevens.dice.state import ROLL, Move, State
from sevens.game.ideas import READING, MissedIdea, missed
from sevens.text.words import N_, _

TITLES = {
    "classic": N_("Rolling on under the classic rule"),
    "break-even": N_("The break-even point"),
    "race": N_("Playing to the score"),
    "finish": N_("The finish"),
}


def missed_idea(state: State, better: Move) -> MissedIdea:
    """The simplest idea that points to the better move."""
    name, text = _for_rolling(state) if better == ROLL else _for_stopping(state)
    return missed("dice", TITLES, name, _(text))


def _for_rolling(state: State) -> tuple[str, str]:
    view = state.view()
    banked = view.score + view.turn_score
    if rolling_is_free(state.rules):
        return "classic", N_("A seven banks the points anyway, so stopping gains nothing.")
    if not state.rules.bust:
        return "classic", N_(
            "A seven still banks the points, and another roll is worth the risk of the gift."
        )
    if state.safe or _gains_on_average(state):
        return "break-even", N_("Another roll stood to gain more points than it risked.")
    if state.rules.target - max(banked, view.best_rival) <= mean_full_turn(state.rules):
        return "finish", N_("One good turn could end the game, so it was time to press on.")
    if banked < view.best_rival:
        return "race", N_("A player who is behind should risk more than usual.")
    return READING, ""


def _for_stopping(state: State) -> tuple[str, str]:
    view = state.view()
    banked = view.score + view.turn_score
    if banked >= state.rules.target:
        return "finish", N_("Banking would have won the game.")
    if not state.rules.bust:
        return READING, ""
    if not _gains_on_average(state):
        return "break-even", N_("Another roll risked at least as much as it stood to gain.")
    if banked > view.best_rival:
        return "race", N_("A player who is ahead should risk less than usual.")
    return READING, ""


def _gains_on_average(state: State) -> bool:
    return worth_of_rolling(state.rules, state.turn_score, state.scores[state.mover]) > 0
