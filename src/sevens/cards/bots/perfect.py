"""Best play with two hands: keep a win, and in a lost deal set the hardest problems."""

from functools import partial

from sevens.cards.bots.house import tenths
from sevens.cards.bots.preferences import Style, ranked
from sevens.cards.bots.strong import best_by, keenness
from sevens.cards.layout import Fits
from sevens.cards.pack import Card
from sevens.cards.solver.solve import both_hands, outcomes, winning_moves
from sevens.cards.state import Move, View

_TURNS_AHEAD = 2  # against an opponent who might play anything
_POSITIONS = 1000  # searched after each move for a way to mislead an opponent of fixed habits
_HABITS: dict[Style, float] = {tenths: 2.0, keenness: 1.0}  # with their odds against a guesser
_STEADINESS = 0.7  # how often a player with a habit follows it
_NEGLIGIBLE = 0.02


def perfect_move(view: View) -> Move:
    return best_by(view, dict.fromkeys(winning_moves(view), 1.0) or problems_set(view))


def problems_set(view: View) -> dict[Move, float]:
    """In a lost position, how likely the opponent is to go wrong after each move.

    The opponent is taken to be the house computer, the strong player or a guesser, each as far as
    it accounts for the moves made so far.
    """
    traps = _Traps(view)
    problems = {}
    *habit_odds, guess_odds = _likeness(view)
    for move in view.legal_moves:
        runs = view.table.runs | (move.bit if isinstance(move, Card) else 0)
        chance = guess_odds * traps.wrong_guess(runs, _TURNS_AHEAD)
        for odds, habit in zip(habit_odds, traps.habits, strict=True):
            if odds > _NEGLIGIBLE and traps.can_mislead(habit, runs):
                chance += odds
        # Rounded so that the order of the additions cannot break a tie.
        problems[move] = round(chance, 9)
    return problems


def _likeness(view: View) -> list[float]:
    """The chance that the opponent has each habit, and lastly that it has neither."""
    hand = both_hands(view)[1 - view.seat]
    odds = [*_HABITS.values(), 1.0]
    for turn in reversed(view.history):
        if turn.seat != view.seat and isinstance(turn.move, Card):
            hand |= turn.move.bit
            for number, style in enumerate(_HABITS):
                tables = _after(turn.table.fits, ranked(style, hand), turn.table.runs)
                as_usual = tables[0] == turn.table.runs | turn.move.bit
                odds[number] *= _STEADINESS * as_usual * len(tables) + 1 - _STEADINESS
    return [share / sum(odds) for share in odds]


class _Traps:
    """Looks ahead from tables where the opponent is to move, and is winning."""

    def __init__(self, view: View) -> None:
        held = both_hands(view)
        self._outcomes = outcomes(held, view.table)
        self._after = partial(_after, view.table.fits)
        self._rival = 1 - view.seat
        self._theirs = held[self._rival]
        self._own = ranked(keenness, held[view.seat])
        self.habits = [ranked(style, self._theirs) for style in _HABITS]

    def wrong_guess(self, runs: int, turns: int) -> float:
        """The chance that an opponent who picks at random loses the win within so many turns."""
        tables = self._after(self.habits[0], runs)
        chance = 0.0
        for table in tables:
            if not self._outcomes.wins_after(self._rival, table):
                chance += 1
            elif turns > 1 and self._theirs & ~table:
                chance += max(self.wrong_guess(t, turns - 1) for t in self._after(self._own, table))
        return chance / len(tables)

    def can_mislead(self, habit: list[int], runs: int) -> bool:
        """Whether some line of play makes an opponent with this habit give the win away."""
        waiting = [runs]
        seen = {runs}
        while waiting and len(seen) < _POSITIONS:
            table, *others = self._after(habit, waiting.pop())
            if others and not self._outcomes.wins_after(self._rival, table):
                return True
            if not self._theirs & ~table:
                continue
            replies = [reply for reply in self._after(self._own, table) if reply not in seen]
            seen.update(replies)
            waiting += reversed(replies)
        return False


def _after(fits: Fits, preference: list[int], runs: int) -> list[int]:
    """The tables that a player's turn can leave, the favourite first."""
    fitting = fits(runs)
    return [runs | card for card in preference if card & fitting] or [runs]
