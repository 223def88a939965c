"""Who sits at a table, and what they are called."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from sevens.game import RulesError
from sevens.game.history import Player
from sevens.text.words import N_, _, quoted

MAX_NAME_LENGTH = 24
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# What Unicode lets a font leave undrawn, and the blank of Braille. Tags after a black flag are
# spared, as they say which flag it is.
_UNSEEN = re.compile(
    r"(\U0001f3f4[\U000e0020-\U000e007f]+)"
    r"|[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    r"\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb"
    r"\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)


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
        message = N_("The name {name} is over {n} characters long.")
        raise RulesError(_(message, name=quoted(cleaned), n=MAX_NAME_LENGTH))
    return cleaned


def name_as_read(name: str) -> str:
    """What names are compared by. The one on show keeps the joiners of scripts and emoji."""
    seen = _UNSEEN.sub(r"\1", name)
    return " ".join(unicodedata.normalize("NFKC", seen).casefold().split())


def players_in(seats: Sequence[Seat]) -> tuple[Player, ...]:
    people = sum(seat.bot is None for seat in seats)

    def player(number: int, seat: Seat) -> Player:
        if seat.bot is None:
            default = N_("You") if people == 1 else N_("Player {n}")
        else:
            default = N_("Computer") if len(seats) - people == 1 else N_("Bot {n}")
        is_you = people == 1 and not seat.bot and not seat.name
        return Player(seat.name or _(default, n=number), seat.bot, is_you)

    return tuple(player(number, seat) for number, seat in enumerate(seats, 1))


def unnamed(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    return tuple(Seat(bot=seat.bot) for seat in seats)


def told_apart(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Refuses two of one name. Typing a seat's default name is the same as typing none."""
    names = [name_as_read(player.name) for player in players_in(seats)]
    for place, player in enumerate(players_in(seats)):
        if names[place] in names[:place]:
            message = N_("Two seats are named {name}. Give each its own name.")
            raise RulesError(_(message, name=quoted(player.name)))
    pairs = zip(seats, players_in(unnamed(seats)), strict=True)
    return tuple(Seat(bot=seat.bot) if seat.name == usual.name else seat for seat, usual in pairs)
