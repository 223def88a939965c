"""A match in progress: the blocks that are in, and what they add up to."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from sevens.lab.blocks import Block, Frame, Played
from sevens.lab.entrants import Broken
from sevens.lab.games import game_of
from sevens.lab.tally import Tally


class Ledger:
    """Blocks may arrive in any order, but count in the order of their games.

    So a bot that hangs retires at the same game however the work was split, and whatever was
    played after that game is set aside.
    """

    def __init__(self, whole: Block) -> None:
        self.whole = whole
        self.tally = Tally(len(whole.entrants))
        self.exact: tuple[float, ...] | None = None
        self.frames: tuple[Frame, ...] = ()
        self._counted = 0
        self._early: dict[int, tuple[Block, Played]] = {}
        self._horizon = whole.stop
        broken = [
            replace(whole.forfeit(index, "broken", entrant.cause, 0), games=whole.stop)
            for index, entrant in enumerate(whole.entrants)
            if isinstance(entrant, Broken)
        ]
        if broken:
            self.tally.award(*broken)
            self._counted, self._horizon = whole.stop, 0

    @property
    def is_complete(self) -> bool:
        return self._counted == self.whole.stop

    @property
    def games_done(self) -> int:
        return self._counted + sum(block.stop - block.start for block, _ in self._early.values())

    def blocks(self) -> Iterator[Block]:
        return takewhile(self.needs, self.whole.split(game_of(self.whole.rules).most_deals))

    def needs(self, block: Block) -> bool:
        return block.start < self._horizon

    def add(self, block: Block, played: Played) -> None:
        if not self.needs(block):
            return
        self._early[block.start] = (block, played)
        if played.retired:
            self._horizon = block.stop
            self._early = {at: each for at, each in self._early.items() if at < block.stop}
        while self._counted in self._early:
            self._count(*self._early.pop(self._counted))

    def _count(self, block: Block, played: Played) -> None:
        self.tally.merge(played.tally)
        self.exact, self.frames = played.exact, played.frames
        self._counted = block.stop
        if retired := played.retired:
            self.tally.award(replace(retired, games=self.whole.stop - retired.first_game))
            self._counted = self.whole.stop
