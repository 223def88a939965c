"""Exact optimal play for two, under any dice rule set."""

from dataclasses import dataclass, field

from sevens.arguments import require_rules
from sevens.dice.advice import Advice, advise_from
from sevens.dice.best import best_player
from sevens.dice.rules import Rules
from sevens.dice.state import State
from sevens.dice.sweep import Floats, Progress, sweep
from sevens.game import RulesError


@dataclass(frozen=True, eq=False)
class Solution:
    """A solved game. `log_odds[a - 1, b - 1]` is for a mover who needs a against a rival's b."""

    rules: Rules
    first_player_wins: float
    log_odds: Floats = field(repr=False)

    def advise(self, state: State) -> Advice:
        if state.rules != self.rules:
            raise RulesError(f"This is the solution of {self.rules}, not of {state.rules}.")
        return advise_from(self, state, exact=True)

    def row(self, need: int) -> list[float]:
        row: list[float] = self.log_odds[need - 1].tolist()
        return row


def solve(rules: Rules, progress: Progress | None = None) -> Solution:
    """Solves the game afresh. `progress` is called with the share done, from 0 to 1."""
    rules = require_rules(rules, Rules)
    require_two_seats(rules)
    player = best_player(rules)
    first_player_wins = sweep([player], progress)
    return Solution(rules, first_player_wins, player.waiting.rivals_log_odds())


def require_two_seats(rules: Rules) -> None:
    if rules.seats != 2:
        raise RulesError(f"Exact results are for two seats, not {rules.seats}.")
