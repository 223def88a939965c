"""What the dice solver shows, worded for the guide."""

from sevens.dice.rules import Rules
from sevens.dice.solver import solve
from sevens.study import Finding


def findings() -> tuple[Finding, ...]:
    first = solve(Rules(bust=True)).first_player_wins
    detail = f"With best play under bust, the first player wins {first:.1%} of games."
    return (Finding("strategy", "Moving first is worth having", detail),)
