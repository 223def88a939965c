"""Sentences for a gettext catalogue. Each is written whole, with named places for what varies."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import Any, Literal, TypeVar, cast

from sevens.text.catalogue import Catalogue

# Set by a host for the reader whom it is answering. With none, the sentences are English.
catalogue: ContextVar[Catalogue | None] = ContextVar("catalogue", default=None)

# Unicode keeps these two for a program's own use. `web/src/language/figures.ts` reads them.
FIGURE_START = "\ufdd0"
FIGURE_END = "\ufdd1"

# Marks a message in a constant, which `_` translates when it is shown.
N_ = str

_Function = TypeVar("_Function", bound=Callable[..., Any])


@contextmanager
def speaking(translations: Catalogue | None) -> Iterator[None]:
    before = catalogue.set(translations)
    try:
        yield
    finally:
        catalogue.reset(before)


def remembered(answers: int) -> Callable[[_Function], _Function]:
    """`lru_cache` for a function that makes words, which differ from one language to the next."""

    def decorate(function: _Function) -> _Function:
        cached = lru_cache(answers)(lambda _language, *given: function(*given))
        return cast(_Function, wraps(function)(lambda *given: cached(catalogue.get(), *given)))

    return decorate


def _(message: str, /, **places: object) -> str:
    found = catalogue.get()
    return _local(found.gettext(message), places) if found and message else message.format(**places)


def ngettext(one: str, many: str, number: int, /, **places: object) -> str:
    """The message that suits `number`, which is also its place `{n}`."""
    found = catalogue.get()
    if not found:
        return (one if number == 1 else many).format(n=f"{number:,}", **places)
    return _local(found.ngettext(one, many, number), {"n": local_figure(f"{number:,}"), **places})


def _local(message: str, places: dict[str, object]) -> str:
    """A place with a format, such as `{n:,}`, is a number."""

    def figure(place: re.Match[str]) -> str:
        return local_figure(place[0].format(**places))

    return re.sub(r"\{\w+:[^}]+\}", figure, message).format(**places)


def sentences(*each: object) -> str:
    """One after another, leaving out any that is empty."""
    return " ".join(filter(None, map(str, each)))


def local_figure(figure: str) -> str:
    """Hands a number that is written as in English to the page, to write as its reader does.

    That depends on the reader's region as well as their language, and only the browser knows it.
    """
    has_marks = "," in figure or "." in figure
    return f"{FIGURE_START}{figure}{FIGURE_END}" if has_marks and catalogue.get() else figure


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
