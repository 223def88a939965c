"""Exact optimal play for two, under any dice rule set."""

from dataclasses import dataclass, field

from sevens.dice.rules import Rules
from sevens.dice.solver.best import best_player
from sevens.dice.solver.sweep import Floats, OnProgress, sweep
from sevens.game import RulesError


@dataclass(frozen=True, eq=False)
class Solved:
    """A lookup. `log_odds[a - 1, b - 1]` is for a mover who needs a against a rival's b."""

    first_player_wins: float
    log_odds: Floats = field(repr=False)

    def row(self, need: int) -> list[float]:
        row: list[float] = self.log_odds[need - 1].tolist()
        return row


def solved(rules: Rules, progress: OnProgress | None = None) -> Solved:
    """The solved game for these rules. `progress` is called with the share done, from 0 to 1."""
    require_two_seats(rules)
    player = best_player(rules)
    first_player_wins = sweep([player], progress)
    return Solved(first_player_wins, player.waiting.rivals_log_odds())


def require_two_seats(rules: Rules) -> None:
    if rules.seats != 2:
        raise RulesError(f"Exact results are for two seats, not {rules.seats}.")
