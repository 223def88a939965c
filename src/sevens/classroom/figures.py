"""How the classroom writes numbers and working."""

from fractions import Fraction
from functools import partial
from typing import NamedTuple

from sevens.text import numbers
from sevens.text.numbers import decimal

Number = Fraction | float

LONGEST_DENOMINATOR = 9_999

percent = partial(numbers.percent, trim=True)


class ChartPoint(NamedTuple):
    x: float
    y: float


class WorkingStep(NamedTuple):
    """One line of working."""

    label: str
    working: str


def fraction(value: Fraction) -> str:
    return str(value).replace("-", "−")


def equals(value: Fraction) -> str:
    """The end of a line of working: '= 42', '= 42/5 = 8.4', '= 11/3 ≈ 3.67' or '≈ 17.35'."""
    if value.denominator == 1:
        return f"= {fraction(value)}"
    return _exactly_then(value, decimal(value), is_exact=100 % value.denominator == 0)


def equals_chance(chance: Fraction) -> str:
    """The end of a line that works out a chance: '= 1/6 ≈ 16.7%'. A long fraction is left out."""
    return _exactly_then(chance, percent(chance), is_exact=1000 % chance.denominator == 0)


def _exactly_then(value: Fraction, rounded: str, *, is_exact: bool) -> str:
    ending = f"{'=' if is_exact else '≈'} {rounded}"
    if rounded[0] in "<>":
        ending = f"{rounded[0]} {rounded[1:]}"
    return f"= {fraction(value)} {ending}" if is_short(value) else ending


def is_short(value: Fraction) -> bool:
    return 1 < value.denominator <= LONGEST_DENOMINATOR
