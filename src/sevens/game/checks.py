"""Checks on single values that come from outside."""

from collections.abc import Sequence
from numbers import Integral
from typing import TypeVar

from sevens.game import RulesError
from sevens.text.words import N_, _, listed, quoted

ChoiceT = TypeVar("ChoiceT", bound=str)


def require_whole(name: str, value: object, low: int, high: int) -> int:
    """The value as a plain int, which NumPy's integers are not."""
    if type(value) is not int and not isinstance(value, bool) and isinstance(value, Integral):
        value = int(value)
    if type(value) is not int or not low <= value <= high:
        message = N_("{name} must be a whole number from {low:,} to {high:,}, not {value}.")
        raise RulesError(_(message, name=_(name), low=low, high=high, value=quoted(value)))
    return value


def require_choice(name: str, value: object, choices: Sequence[ChoiceT]) -> ChoiceT:
    """The choice that `value` names, however it is cased or spaced."""
    wanted = hyphenated(value) if isinstance(value, str) else None
    for choice in choices:
        if choice == wanted:
            return choice
    message = N_("{name} must be {choices}, not {value}.")
    raise RulesError(_(message, name=_(name), choices=listed(choices, "or"), value=quoted(value)))


def hyphenated(text: str) -> str:
    """'Free Roll' and 'free_roll' as 'free-roll'."""
    return "-".join(text.lower().replace("_", " ").split())
