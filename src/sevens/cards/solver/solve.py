"""The exact result of a two-handed position."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from sevens.cards.layout import Layout, open_cards
from sevens.cards.pack import ALL_CARDS, Card, mask_of
from sevens.cards.rules import Rules
from sevens.cards.solver.endgame import Endgame
from sevens.cards.solver.outcomes import Outcomes
from sevens.cards.state import Hands, Move, State, View, deal_hands, from_hands
from sevens.game import RulesError, SevensError
from sevens.text.words import _, quoted

# What the solver plays by. Under any other rule or preset, bots and the coach estimate.
SUPPORTED = ("preset", "scoring", "to_score", "deals", "eight_waits")
SUPPORTED_PRESETS = ("sevens", "parliament", "fan-tan", "badam-satti")

# Solving a position solves all that follow it, so the rest of its deal is only looked up.
_recent: deque[Outcomes] = deque(maxlen=2)
_recent_replies: deque[Outcomes] = deque(maxlen=1)
_ENDGAME_CARDS = 20  # with no more than this left, a search is quicker


@dataclass(frozen=True, slots=True)
class Solution:
    """Who wins a two-handed position with best play, and with which cards.

    The winning cards are in hand order. A mover who is stuck can win with none.
    """

    mover_wins: bool
    winning_cards: tuple[Card, ...]


@cache
def knows_who_goes_out(rules: Rules) -> bool:
    return rules.preset in SUPPORTED_PRESETS and not rules.beyond(SUPPORTED)


def is_solvable(rules: Rules) -> bool:
    """Whether the solver has an exact answer under these rules.

    In a scored match the cards left over matter too, and the solver does not count them.
    """
    return knows_who_goes_out(rules) and (rules.is_one_deal or rules.scoring == "none")


def require_solvable(rules: Rules) -> None:
    if not is_solvable(rules):
        raise SevensError(f"There is no exact answer for {rules}: {_obstacle(rules)}.")


def solve(moment: State | View) -> Solution:
    """Who wins with best play on both sides, and every card that keeps the win for the mover."""
    view = moment.view() if isinstance(moment, State) else moment
    if not isinstance(view, View):
        raise SevensError(f"The solver takes a card State or View, not {quoted(moment)}.")
    require_solvable(view.rules)
    if not view.legal_moves:
        raise SevensError("The deal is over, so there is nothing to solve.")
    moves = winning_moves(view)
    return Solution(bool(moves), tuple(move for move in moves if isinstance(move, Card)))


def winning_moves(view: View) -> tuple[Move, ...]:
    """The legal moves that keep the win, in a game of two hands and forced play."""
    runs = view.table.runs
    known = outcomes(both_hands(view), view.table)
    return tuple(
        move
        for move in view.legal_moves
        if known.wins_after(view.seat, runs | move.bit if isinstance(move, Card) else runs)
    )


def winnable_hands(rules: Rules, seat: int, rng: Random, number: int) -> Hands:
    """A deal that `seat` wins with best play, whatever the opponent does."""
    if not is_solvable(rules):
        raise RulesError(
            _("Only a two-handed deal that the solver settles can be proved winnable.")
        )
    while True:
        hands = deal_hands(rules, rng, number)
        start = from_hands(rules, hands, number)
        if solve(start).mover_wins == (start.mover == seat):
            return hands


def both_hands(view: View) -> tuple[int, int]:
    """Each seat's cards in a two-handed deal, where the opponent holds all that is not in sight."""
    own = mask_of(view.hand)
    rest = ALL_CARDS & ~own & ~view.table.runs
    return (rest, own) if view.seat else (own, rest)


def outcomes(held: tuple[int, int], table: Layout) -> Outcomes | Endgame:
    """What answers for this position, and for all that follow it."""
    for known in tuple(_recent):
        if known.covers(held, table.runs, table.fits):
            return known
    # The search's rule of blocks holds only for the usual order of cards.
    if table.fits is open_cards and (held[0] | held[1]).bit_count() <= _ENDGAME_CARDS:
        return Endgame(held)
    solved = Outcomes(held, table.runs, table.fits)
    _recent.append(solved)
    return solved


def replies_to(habit: Sequence[int], hand: int, table: Layout) -> Outcomes:
    """The same for `hand`, as seat 0, against one who plays the first card of `habit` that fits."""
    held = hand, sum(habit)
    for known in tuple(_recent_replies):
        if known.covers(held, table.runs, table.fits, habit):
            return known
    solved = Outcomes(held, table.runs, table.fits, habit)
    _recent_replies.append(solved)
    return solved


def _obstacle(rules: Rules) -> str:
    if rules.seats > 2:
        return "with more than two hands, cards are hidden"
    if rules.passes_by_choice:
        return "a player may pass by choice"
    if not knows_who_goes_out(rules):
        return "the solver does not play by these rules"
    return "in a scored match, the cards left over matter as well as who goes out"
