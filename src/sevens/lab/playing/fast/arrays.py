"""Dice games between built-in bots, tens of thousands at once and a whole turn at a step."""

from collections.abc import Sequence
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from sevens import dice
from sevens.dice.bots.playing import turn_limit
from sevens.lab.entrants.kinds import BuiltIn
from sevens.lab.playing.batches import Batch
from sevens.lab.playing.fast.turn_draws import FAILED, POINTS_SHIFT, WIPED, TurnDraws, turn_draws
from sevens.lab.playing.scorecard import LOTS, Scorecard

SUPPORTED = ("game", "target", "bust", "gift", "doubles", "seats")


class Seating:
    """One game of every deal in a batch, with the bots in one order. Finished games drop out."""

    def __init__(self, rules: dice.Rules, order: Sequence[int], deals: int) -> None:
        self._rules = rules
        self._order = order
        self._wipes = rules.wipes
        self._scores = [np.zeros(deals, dtype=np.int16) for _ in order]
        self.unfinished = np.arange(deals)
        # The entrant who won each deal. One past the last entrant means nobody.
        self.winners = np.full(deals, rules.seats)

    def take_turn(self, seat: int, bots: Sequence[TurnDraws], draws: NDArray[np.uint32]) -> None:
        rules = self._rules
        scores = self._scores
        rivals = reduce(np.maximum, scores[:seat] + scores[seat + 1 :])
        bot = bots[self._order[seat]]
        endings = bot.endings(scores[seat], rivals, draws.take(self.unfinished))
        if self._wipes:
            scores[seat] *= endings & WIPED == 0
        scores[seat] += endings >> POINTS_SHIFT
        following = (seat + 1) % rules.seats
        if rules.gift:
            # The roller's own banking is settled first.
            gives = endings & FAILED & (scores[seat] < rules.target)
            scores[following] += gives * rules.gift_points
            self._settle(following)
        self._settle(seat)

    def _settle(self, seat: int) -> None:
        won = self._scores[seat] >= self._rules.target
        if won.any():
            self.winners[self.unfinished.compress(won)] = self._order[seat]
            going = np.flatnonzero(~won)
            self.unfinished = self.unfinished.take(going)
            self._scores = [scores.take(going) for scores in self._scores]


def play_in_arrays(batch: Batch) -> Scorecard:
    rules = batch.rules
    seats = batch.rules.seats
    assert isinstance(rules, dice.Rules)
    bots = [turn_draws(rules, each.kind) for each in batch.entrants if isinstance(each, BuiltIn)]
    deals = -((batch.start - batch.stop) // seats)
    seatings = [Seating(rules, batch.seating(game), deals) for game in range(seats)]
    source = np.random.PCG64(batch.rng("arrays", batch.start).getrandbits(128))
    for turn in range(turn_limit(rules)):
        playing = [seating for seating in seatings if len(seating.unfinished)]
        if not playing:
            break
        # Every seating of a deal has the same luck in the same turn.
        draws = source.random_raw(deals // 2 + 1).view(np.uint32)
        for seating in playing:
            seating.take_turn(turn % seats, bots, draws)
    return _counted(np.array([seating.winners for seating in seatings]), batch.stop - batch.start)


def _counted(winners: NDArray[np.int64], games: int) -> Scorecard:
    """A batch's scorecard.

    `winners` has a column for each deal. Deals that came out alike are counted together.

    A batch starts at a multiple of LOTS deals, so a deal's place in it gives its lot.
    """
    seats = len(winners)
    whole, odd_games = divmod(games, seats)
    digit_of = (seats + 1) ** np.arange(seats + 1)
    kinds = digit_of[winners[:, :whole]].sum(axis=0)
    counts = np.bincount(kinds)
    scorecard = Scorecard(seats)

    def add(deal: int, length: int, lots: dict[int, int]) -> None:
        column = winners[:length, deal].tolist()
        scorecard.add_deal([[bot] if bot < seats else [] for bot in column], lots)

    example = np.empty_like(counts)
    example[kinds] = np.arange(whole)
    rank = np.cumsum(counts > 0) - 1
    cells = rank[kinds] * LOTS + np.arange(whole) % LOTS
    by_lot = np.bincount(cells, minlength=np.count_nonzero(counts) * LOTS).reshape(-1, LOTS)
    for kind in np.flatnonzero(counts):
        add(example[kind], seats, dict(enumerate(by_lot[rank[kind]].tolist())))
    if odd_games:
        add(whole, odd_games, {whole % LOTS: 1})
    return scorecard
