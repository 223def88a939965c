"""The unit of work: a run of games that can be played anywhere, with the same result."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Literal

from sevens import cards, dice
from sevens.lab.entrants.kinds import Entrant, FromFile, Users
from sevens.lab.entrants.referee import Fault
from sevens.lab.playing.scorecard import Forfeit, Scorecard

Rules = dice.Rules | cards.Rules
# "trial" asks the first bot for one legal move, and "record" keeps every game's events.
Method = Literal["moves", "arrays", "exact", "trial", "record"]

ARRAY_DEALS = 2**15


@dataclass(frozen=True)
class Batch:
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
        return any(isinstance(each, FromFile) and each.league for each in self.entrants)

    def folder(self, index: int) -> Path | None:
        """The working folder of an entrant that has its own."""
        entrant = self.entrants[index]
        return entrant.folder if isinstance(entrant, FromFile) else None

    def rng(self, *purpose: object) -> Random:
        """A generator that depends on the match's seed and on `purpose`, and on nothing else."""
        return Random(f"{self.seed} {purpose}")

    def key(self, deal: int) -> str:
        """The text from which a deal's cards or dice are drawn."""
        return f"{self.seed} {deal}"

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

    def split(self, most: int) -> Iterator["Batch"]:
        """Cuts a match into batches, at the same games however many workers there are.

        So even a bot that remembers earlier games gives the same result on any machine.
        Batches start small and grow to `most` deals, so Ctrl-C loses little whatever a game costs.
        """
        start = self.start
        seats = self.rules.seats
        while start < self.stop:
            deals = ARRAY_DEALS if self.method == "arrays" else min(1 + start // seats // 8, most)
            stop = min(start + deals * seats, self.stop)
            yield replace(self, start=start, stop=stop)
            start = stop


@dataclass(frozen=True)
class BatchResult:
    """What a batch came to. If a bot is `retired`, the scorecard ends at the game it failed."""

    scorecard: Scorecard
    retired: Forfeit | None = None
    exact: tuple[float, ...] | None = None
    games: tuple[tuple[int, tuple[str, ...]], ...] = ()  # each one's number and events
