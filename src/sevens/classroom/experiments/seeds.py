"""Repeatable randomness for the classroom's simulations."""

from random import Random

from sevens.game import NotationError
from sevens.text.words import quoted

MAX_DIGITS = 9
_PIECES_A_SEED = 2**32


def generator(seed: str, piece: int) -> Random:
    """The dice for one piece of a run, so that a run can go on from any piece."""
    digits = seed.replace(",", "").strip()
    if not digits.isdecimal() or len(digits) > MAX_DIGITS:
        raise NotationError(
            f"The seed must be a whole number of up to {MAX_DIGITS} digits, not {quoted(seed)}."
        )
    return Random(int(digits) * _PIECES_A_SEED + piece)
