"""How sure a measured share is."""

from math import sqrt

Z_95 = 1.959963984540054


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """The 95% interval of a share. Wilson's stays inside 0 to 1 when the share is extreme."""
    if games == 0:
        return 0.0, 1.0
    share = wins / games
    spread = Z_95**2 / games
    centre = (share + spread / 2) / (1 + spread)
    reach = sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread)
    return max(0.0, centre - reach), min(1.0, centre + reach)
