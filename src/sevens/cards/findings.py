"""What the solver shows about the card game, worded for the guide."""

from sevens.study import Finding


def findings() -> tuple[Finding, ...]:
    return ()
