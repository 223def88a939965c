"""Who goes out first when there are two hands, against one opponent in particular."""

from itertools import accumulate
from random import Random

from sevens.cards.bots.playing import finish
from sevens.cards.bots.preferences import ranked
from sevens.cards.bots.roster import bot as bot_named
from sevens.cards.bots.strong import keenness, strong
from sevens.cards.coach.opponents import HABITS, odds_of_cards, plays_best
from sevens.cards.pack import ACE, KING, PACK, Card, mask_of
from sevens.cards.solver.solve import both_hands, outcomes, replies_to, winning_moves
from sevens.cards.state import Move, State, View

EXACT_CARDS = 18  # with no more than this left, a gambler's every choice is followed up
GAMBLES = 200  # play-outs after each move, until then
_ENDS = mask_of(card for card in PACK if card.rank in (ACE, KING))


def chances(view: View, bot: str | None) -> dict[Move, float]:
    """The mover's chance after each move, on playing as well as possible against this bot."""
    if plays_best(bot):
        winning = winning_moves(view)
        return {move: float(move in winning) for move in view.legal_moves}
    held = both_hands(view)
    runs = view.table.runs
    left = {move: runs | bit_of(move) for move in view.legal_moves}
    if bot in HABITS:
        known = replies_to(ranked(HABITS[bot], held[1 - view.seat]), held[view.seat], view.table)
        return {move: float(known.wins_after(0, after)) for move, after in left.items()}
    gamble = _Gamble(view, str(bot))
    return {move: gamble.chance(after) for move, after in left.items()}


def cards_left(view: View, move: Move, bot: str) -> int:
    """What the mover is left with after this move and sound play, in a deal that is lost."""
    state = State(view.rules, both_hands(view), view.table, view.seat, view.passes)
    rival = bot_named(bot, Random(0))
    end = finish(state.play(move), (rival, strong) if view.seat else (strong, rival))
    return end.held[view.seat].bit_count()


def bit_of(move: Move) -> int:
    return move.bit if isinstance(move, Card) else 0


class _Gamble:
    """Looks ahead from tables where a bot that plays by chance is to move.

    Its first slip settles the deal, because from there the solver wins against any play.
    """

    def __init__(self, view: View, bot: str) -> None:
        held = both_hands(view)
        self._bot = bot
        self._seat = view.seat
        self._fits = view.table.fits
        self._wins_after = outcomes(held, view.table).wins_after
        self._own = ranked(keenness, held[view.seat])
        self._theirs = held[1 - view.seat]
        self._odds: dict[int, dict[int, float]] = {0: {0: 1.0}}
        self._known: dict[int, float] = {}

    def chance(self, runs: int) -> float:
        if len(PACK) - runs.bit_count() <= EXACT_CARDS or self._wins_after(self._seat, runs):
            return self._exactly(runs)
        rng = Random(0)  # the same luck for every move, and for the hint and the review
        return sum(self._play_out(runs, rng) for _ in range(GAMBLES)) / GAMBLES

    def _exactly(self, runs: int) -> float:
        if self._wins_after(self._seat, runs):
            return 1.0
        if runs not in self._known:
            self._known[runs] = sum(
                odds * max(map(self._exactly, self._answers(runs | card)))
                for card, odds in self._replies(runs).items()
                if self._can_be_last(runs | card)
            )
        return self._known[runs]

    def _play_out(self, runs: int, rng: Random) -> bool:
        while True:
            replies = self._replies(runs)
            draw = rng.random()
            bounds = zip(replies, accumulate(replies.values()), strict=True)
            runs |= next((card for card, bound in bounds if draw < bound), max(replies))
            if not self._can_be_last(runs):
                return False
            answers = self._answers(runs)
            if any(self._wins_after(self._seat, answer) for answer in answers):
                return True
            runs = answers[0]

    def _can_be_last(self, runs: int) -> bool:
        """Whether the opponent could still be the one left with cards.

        The loser is left with an ace or a king.
        """
        return bool(self._theirs & _ENDS & ~runs)

    def _replies(self, runs: int) -> dict[int, float]:
        fitting = self._fits(runs) & self._theirs
        if fitting not in self._odds:
            self._odds[fitting] = odds_of_cards(self._bot, fitting, self._theirs)
        return self._odds[fitting]

    def _answers(self, runs: int) -> list[int]:
        fitting = self._fits(runs)
        return [runs | card for card in self._own if card & fitting] or [runs]
