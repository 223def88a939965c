"""Wins and losses, by player, opponents and rule set.

A win or a loss is held as its game's id, so counting or importing it again changes nothing.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from sevens.game.interface import GameName
from sevens.game.options import RuleSet
from sevens.games import game_of
from sevens.table.table import Table

PERSON = "person"


class Pairing(NamedTuple):
    """Who played whom, and by which rules.

    `player` is a name, the seat of a friend who gave none, or None for the device's owner.
    """

    rules: RuleSet
    player: str | int | None
    opponents: tuple[str, ...]


class Result(NamedTuple):
    """How one game went for one person."""

    pairing: Pairing
    won: bool
    best: int | None


# A game's id, and its result for each person who played it.
Counted = tuple[str, tuple[Result, ...]]


class WinLoss(NamedTuple):
    """The ids of the games that a pairing won and lost, and its best feat."""

    won: frozenset[str] = frozenset()
    lost: frozenset[str] = frozenset()
    best: int | None = None


@dataclass(frozen=True)
class Results:
    """Every pairing's wins and losses."""

    lines: Mapping[Pairing, WinLoss] = field(default_factory=dict)

    @property
    def games(self) -> frozenset[GameName]:
        return frozenset(game_of(pairing.rules).name for pairing in self.lines)

    def holds(self, game_id: str) -> bool:
        return any(game_id in line.won or game_id in line.lost for line in self.lines.values())

    def pairing(self, table: Table, seat: int) -> Pairing:
        """The line that this seat's games go on.

        Alone with bots a person has one line under any name, unless the name has one already.
        """
        seats = table.save.seats
        others = sorted(other.bot or PERSON for at, other in enumerate(seats) if at != seat)
        named = Pairing(table.save.rules, seats[seat].name, tuple(others))
        if PERSON in others:
            return named._replace(player=named.player or seat)
        alone = (key.player for key in self.lines if PERSON not in key.opponents)
        return named if named.player in alone else named._replace(player=None)

    def counting(self, games: Iterable[Counted]) -> "Results":
        """With these games added. An id counts only once."""
        counted = {game_id for line in self.lines.values() for game_id in line.won | line.lost}
        added: defaultdict[Pairing, dict[str, Result]] = defaultdict(dict)
        for game_id, results in games:
            if results and game_id not in counted:
                counted.add(game_id)
                for result in results:
                    added[result.pairing][game_id] = result
        return self.merged(Results({key: _line(key, its) for key, its in added.items()}))

    def overruled(self, has_won: Mapping[str, bool]) -> "Results":
        """With the games against bots that `has_won` names moved to the side that it gives."""
        lines = dict(self.lines)
        for key, line in self.lines.items():
            if PERSON not in key.opponents:
                games = line.won | line.lost
                won = frozenset(it for it in games if has_won.get(it, it in line.won))
                lines[key] = WinLoss(won, games - won, line.best)
        return Results(lines)

    def merged(self, other: "Results") -> "Results":
        """Both together. These have no dates, so a game that is both won and lost is lost."""
        lines = dict(self.lines)
        for key, theirs in other.lines.items():
            ours = lines.get(key, WinLoss())
            lost = ours.lost | theirs.lost
            won = (ours.won | theirs.won) - lost
            lines[key] = WinLoss(won, lost, best_of(key.rules, [ours.best, theirs.best]))
        return Results(lines)


def best_of(rules: RuleSet, feats: Iterable[int | None]) -> int | None:
    return game_of(rules).best_of(rules, [feat for feat in feats if feat])


def _line(pairing: Pairing, games: Mapping[str, Result]) -> WinLoss:
    won = frozenset(game_id for game_id, result in games.items() if result.won)
    best = best_of(pairing.rules, (result.best for result in games.values()))
    return WinLoss(won, frozenset(games) - won, best)
