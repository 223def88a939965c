"""The choices that people made in a deal, judged as a hint would have judged them."""

from collections.abc import Container
from random import Random
from typing import NamedTuple

from sevens.cards.coach.opponents import bots_among
from sevens.cards.coach.weighing import PLAY_OUTS, Worth, best_first, weigh, weigh_duel
from sevens.cards.match import Match
from sevens.cards.solver.solve import knows_who_goes_out
from sevens.cards.state import Move, View
from sevens.game.history import History

# An estimate is noisy, so only a wide gap to the coach's choice is marked.
DOUBTFUL_GAP = 0.12
GLANCES = 2000  # play-outs for a first look at all the choices in a deal with hidden hands
STUDIES = 4  # how many of them then get a hint's full study. No other is marked.


class Choice(NamedTuple):
    """A move that had an alternative. `cost` is what it gave up, if that makes it a mistake."""

    turn: int
    view: View
    played: Move
    best: Move
    worths: dict[Move, Worth]
    cost: float

    @property
    def stake(self) -> float:
        values = [worth.value for worth in self.worths.values()]
        return max(values) - min(values)


def choices(history: History[Match], start: int, end: int, seats: Container[int]) -> list[Choice]:
    """What these seats chose from turn `start` up to `end`. With hidden hands, only a few."""
    bots = bots_among(history.players)
    deals = {turn: history.states[turn].deal for turn in range(start, end)}
    views = {
        turn: deal.view()
        for turn, deal in deals.items()
        if deal.mover in seats and deal.legal_moves()[1:]
    }

    def judged(turn: int, play_outs: int) -> Choice:
        view = views[turn]
        played = history.states[turn + 1].deal.history[-1].move
        worths = weigh(view, bots, Random(0), play_outs) if play_outs else weigh_duel(view, bots)
        best = best_first(view, worths)[0]
        gap = worths[best].value - worths[played].value
        return Choice(turn, view, played, best, worths, gap if gap >= DOUBTFUL_GAP else 0.0)

    if knows_who_goes_out(history.state.rules):
        return [judged(turn, play_outs=0) for turn in views]
    glanced = [judged(turn, min(GLANCES // len(views), PLAY_OUTS // 5)) for turn in views]
    suspects = sorted(glanced, key=lambda choice: (choice.cost, choice.stake), reverse=True)
    return [judged(turn, PLAY_OUTS) for turn in sorted(each.turn for each in suspects[:STUDIES])]
