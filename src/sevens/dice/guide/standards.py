"""The two games that the guide teaches, and the turn score at which bust breaks even."""

from sevens.dice.rules import Rules
from sevens.dice.solver import odds

CLASSIC = Rules()
BUST = Rules(bust=True)
PAR = round(odds.break_even(BUST) or 0)
