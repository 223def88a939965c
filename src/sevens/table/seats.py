"""Who sits at a table, and what they are called."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from sevens.game import RulesError
from sevens.text.words import quoted

MAX_NAME_LENGTH = 24
YOU = "You"
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


@dataclass(frozen=True, slots=True)
class Seat:
    """A person when `bot` is None. An empty name stands for the seat's default one."""

    name: str = ""
    bot: str | None = None


def clean_name(name: object) -> str:
    """A name in any script, less the characters that would steer a terminal or a line of text."""
    if not isinstance(name, str):
        raise RulesError(f"A name must be text, not {quoted(name)}.")
    spaced = " ".join(unicodedata.normalize("NFC", name[:1000]).split())
    cleaned = "".join(
        letter
        for letter in spaced
        if unicodedata.category(letter) not in ("Cc", "Cs")
        and unicodedata.bidirectional(letter) not in _DIRECTION_CONTROLS
    ).strip()
    if len(cleaned) > MAX_NAME_LENGTH:
        raise RulesError(f"The name {quoted(cleaned)} is over {MAX_NAME_LENGTH} characters long.")
    return cleaned


def display_names(seats: Sequence[Seat]) -> tuple[str, ...]:
    people = sum(seat.bot is None for seat in seats)

    def default(number: int, seat: Seat) -> str:
        if seat.bot is None:
            return YOU if people == 1 else f"Player {number}"
        return "Computer" if len(seats) - people == 1 else f"Bot {number}"

    return tuple(seat.name or default(number, seat) for number, seat in enumerate(seats, 1))


def require_distinct_names(seats: Sequence[Seat]) -> None:
    seen = set()
    for name in display_names(seats):
        if name.casefold() in seen:
            raise RulesError(f"Two seats are named {quoted(name)}. Give each its own name.")
        seen.add(name.casefold())


def in_sentence(name: str) -> str:
    """Isolates a right-to-left name, which would otherwise pull nearby numbers round it."""
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        return f"\u2068{name}\u2069"
    return name


def as_object(name: str) -> str:
    return "you" if name == YOU else name


def possessive(name: str) -> str:
    return "Your" if name == YOU else f"{name}’s"


def wins(name: str) -> str:
    return "You win" if name == YOU else f"{name} wins"


def bot_title(bot: str) -> str:
    return bot.capitalize()
