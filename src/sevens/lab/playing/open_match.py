"""A match in progress: the batches that are in, and what they add up to."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from sevens.games import game_of
from sevens.lab.entrants.kinds import Broken
from sevens.lab.limits import BATCH_DEALS
from sevens.lab.playing.batches import Batch, BatchResult
from sevens.lab.playing.scorecard import Forfeit, Scorecard


class OpenMatch:
    """Adds up the batches of one match as they arrive.

    They may arrive in any order, but count in the order of their games. So a bot that hangs retires
    at the same game however the work was split, and whatever was played after it is set aside.
    """

    def __init__(self, whole: Batch) -> None:
        self.whole = whole
        self.scorecard = Scorecard(len(whole.entrants))
        self.exact: tuple[float, ...] | None = None
        self.games: list[tuple[int, tuple[str, ...]]] = []
        self._counted = whole.start
        self._early: dict[int, tuple[Batch, BatchResult]] = {}
        self._horizon = whole.stop  # no game from here on is needed
        broken = [
            Forfeit(entrant.name, index, entrant.fault, entrant.cause, 0, whole.stop, barred=True)
            for index, entrant in enumerate(whole.entrants)
            if isinstance(entrant, Broken)
        ]
        if broken:
            self.scorecard.award(*broken)
            self._counted = whole.stop
            self._horizon = 0

    @property
    def is_complete(self) -> bool:
        return self._counted == self.whole.stop

    @property
    def games_done(self) -> int:
        return self._counted + sum(batch.stop - batch.start for batch, _ in self._early.values())

    def batches(self) -> Iterator[Batch]:
        most = BATCH_DEALS[game_of(self.whole.rules).name]
        return takewhile(self.needs, self.whole.split(most))

    def needs(self, batch: Batch) -> bool:
        return batch.start < self._horizon

    def add(self, batch: Batch, played: BatchResult) -> None:
        if not self.needs(batch):
            return
        self._early[batch.start] = (batch, played)
        if played.retired:
            self._horizon = batch.stop
            self._early = {at: each for at, each in self._early.items() if at < batch.stop}
        while self._counted in self._early:
            self._count(*self._early.pop(self._counted))

    def _count(self, batch: Batch, played: BatchResult) -> None:
        self.scorecard.merge(played.scorecard)
        self.exact = played.exact
        self.games += played.games
        self._counted = batch.stop
        if retired := played.retired:
            self.scorecard.award(replace(retired, games=self.whole.stop - retired.first_game))
            self._counted = self.whole.stop
