"""Sentences for a gettext catalogue. Each is written whole, with named places for what varies."""

from collections.abc import Sequence
from contextvars import ContextVar
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from gettext import NullTranslations

# Set by a host for the reader whom it is answering. With none, the sentences are English.
catalogue: ContextVar["NullTranslations | None"] = ContextVar("catalogue", default=None)

# Marks a message in a constant, which `_` translates when it is shown.
N_ = str


def _(message: str, /, **places: object) -> str:
    found = catalogue.get()
    return (found.gettext(message) if found and message else message).format(**places)


def ngettext(one: str, many: str, number: int, /, **places: object) -> str:
    """The message that suits `number`, which is also its place `{n}`."""
    found = catalogue.get()
    message = found.ngettext(one, many, number) if found else one if number == 1 else many
    return message.format(n=f"{number:,}", **places)


def listed(items: Sequence[object], last: Literal["and", "or"] = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    pair = N_("{first} and {last}") if last == "and" else N_("{first} or {last}")
    return _(pair, first=in_a_row(words[:-1]), last=words[-1])


def in_a_row(items: Sequence[str]) -> str:
    """'a, b, c'."""
    return _(", ").join(items)


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """'1 card', '2 cards'. For the terminal, the lab and the classroom, which stay in English."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def quoted(value: object, limit: int = 40) -> str:
    """Outside text made safe for a message: short, with control characters escaped."""
    text = repr(value)
    return text if len(text) <= limit else text[: limit - 1] + "…"
