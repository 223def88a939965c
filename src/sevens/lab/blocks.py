"""The unit of work: a run of games that can be played anywhere, with the same result."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from sevens import cards, dice
from sevens.lab.entrants import Entrant, FromFile, Users
from sevens.lab.tally import Fault, Forfeit, Tally

Rules = dice.Rules | cards.Rules
# "load" only tries loading the bots, and "frames" records the first game.
Method = Literal["moves", "arrays", "exact", "load", "frames"]
Frame = dict[str, object]

ARRAY_DEALS = 2**15


@dataclass(frozen=True)
class Block:
    """Games `start` to `stop` of a match. Game g is deal g // seats, turned g % seats places."""

    rules: Rules
    entrants: tuple[Entrant, ...]
    method: Method
    seed: int
    time_limit: float
    start: int
    stop: int

    @property
    def users(self) -> list[int]:
        """The entrants that are users' code."""
        return [index for index, entrant in enumerate(self.entrants) if isinstance(entrant, Users)]

    @property
    def is_league(self) -> bool:
        return any(isinstance(each, FromFile) and each.in_league for each in self.entrants)

    def rng(self, *purpose: object) -> Random:
        """A generator that depends on the match's seed and on `purpose`, and on nothing else."""
        return Random(f"{self.seed} {purpose}")

    def deals(self) -> Iterator[tuple[int, range]]:
        """Each deal's number, with its games' numbers."""
        seats = self.rules.seats
        for first in range(self.start, self.stop, seats):
            yield first // seats, range(first, min(first + seats, self.stop))

    def seating(self, game: int) -> list[int]:
        """The entrant in each seat."""
        seats = self.rules.seats
        return [(game + seat) % seats for seat in range(seats)]

    def forfeit(self, bot: int, fault: Fault, cause: str, game: int) -> Forfeit:
        return Forfeit(self.entrants[bot].name, bot, fault, cause, game)

    def split(self, most: int) -> Iterator["Block"]:
        """The cuts never depend on the workers, so neither does a bot that remembers things.

        Blocks start small and grow to `most` deals, so Ctrl-C loses little whatever a game costs.
        """
        start, seats = self.start, self.rules.seats
        while start < self.stop:
            deals = ARRAY_DEALS if self.method == "arrays" else min(1 + start // seats // 8, most)
            stop = min(start + deals * seats, self.stop)
            yield replace(self, start=start, stop=stop)
            start = stop


@dataclass(frozen=True)
class Played:
    """A block's result. `retired` names a bot that cannot go on; the tally ends where it fell."""

    tally: Tally
    retired: Forfeit | None = None
    exact: tuple[float, ...] | None = None
    frames: tuple[Frame, ...] = ()
