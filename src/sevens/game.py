"""What both games share: the errors, their wording, and checks on rule values."""

from collections.abc import Sequence
from numbers import Integral
from typing import TypeVar

ChoiceT = TypeVar("ChoiceT", bound=str)


class SevensError(ValueError):
    """A mistake in what was asked for. The message names the cause and is fit to show."""


class RulesError(SevensError):
    """Rules that cannot go together, or a value out of range."""


class NotationError(SevensError):
    """Text that cannot be read, or that describes something impossible."""


class IllegalMoveError(SevensError):
    """A readable move that the rules do not allow now."""


def quoted(value: object, limit: int = 40) -> str:
    """Outside text made safe for a message: short, with control characters escaped."""
    text = repr(value)
    return text if len(text) <= limit else text[: limit - 1] + "…"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """'1 card', '2 cards'."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Sequence[object], last: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    words = [str(item) for item in items]
    return "".join(words) if len(words) < 2 else f"{', '.join(words[:-1])} {last} {words[-1]}"


def require_whole(name: str, value: object, low: int, high: int) -> int:
    """The value as a plain int, which NumPy's integers are not."""
    if type(value) is not int and not isinstance(value, bool) and isinstance(value, Integral):
        value = int(value)
    if type(value) is not int or not low <= value <= high:
        raise RulesError(
            f"{name} must be a whole number from {low:,} to {high:,}, not {quoted(value)}."
        )
    return value


def require_flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise RulesError(f"{name} must be true or false, not {quoted(value)}.")
    return value


def hyphenated(text: str) -> str:
    """'Free Roll' and 'free_roll' as 'free-roll'."""
    return "-".join(text.lower().replace("_", " ").split())


def require_choice(name: str, value: object, choices: Sequence[ChoiceT]) -> ChoiceT:
    """The choice that `value` names, however it is cased or spaced."""
    if isinstance(value, str):
        wanted = hyphenated(value)
        for choice in choices:
            if choice == wanted:
                return choice
    raise RulesError(f"{name} must be {listed(choices, 'or')}, not {quoted(value)}.")
