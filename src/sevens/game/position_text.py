"""The rules that follow a position in its text, written and read; and its address."""

import re

from sevens.game import NotationError
from sevens.game.options import RuleSet, RulesT, read_rules
from sevens.text.words import N_, _, quoted

MAX_TEXT_LENGTH = 1000
LOCAL_PAGE = "http://127.0.0.1:7707/"  # where `sevens serve` puts the page
_AROUND = " \t\r\n\ufeff'\"`\u2018\u2019\u201c\u201d"


def with_rules(position: str, rules: RuleSet) -> str:
    """The position, then a bar and the rules that are not at their defaults, if there are any."""
    words = [
        name.replace("_", "-") + ("" if value is True else f"={value}")
        for name, value in rules.changed().items()
        if name != "seats"
    ]
    return f"{position} | {' '.join(words)}" if words else position


def analysis_link(game: str, position: str) -> str:
    """The address of a position's text on the analysis board."""
    # Not urllib's `quote`, which the page's Python would then have to download.
    escaped = re.sub(r"[^\w,/-]", lambda found: f"%{ord(found[0]):02X}", position)
    return f"{LOCAL_PAGE}#/{game}/analysis?position={escaped}"


def split_text(text: object) -> tuple[str, str]:
    """The position and the rules, in lower case and with single spaces."""
    if not isinstance(text, str) or len(text) > MAX_TEXT_LENGTH:
        message = N_("A position is text of {n:,} characters at most, not {text}.")
        raise NotationError(_(message, n=MAX_TEXT_LENGTH, text=quoted(text)))
    position, _bar, rules = _unwrapped(text).lower().partition("|")
    return " ".join(position.split()).replace(", ", ","), rules


def _unwrapped(text: str) -> str:
    """The text less what it was copied with: quotes, a link, or the call that a state prints as."""
    if linked := re.search(r"/analysis\?(?:\S*&)?position=([^&\s]*)", text):
        text = re.sub(r"%([0-7][0-9A-Fa-f])", lambda code: chr(int(code[1], 16)), linked[1])
        text = text.replace("+", " ")
    called = re.fullmatch(r"[a-z.]*from_text\((.*)\)", text.strip(), re.DOTALL)
    return (called[1] if called else text).replace("\uff5c", "|").strip(_AROUND)


def parse_rules(kind: type[RulesT], text: str, seats: int) -> RulesT:
    values: dict[str, object] = {}
    for word in re.sub(r"\s*[=:]\s*", "=", text).replace(",", " ").split():
        spelt, equals, value = word.removeprefix("--").partition("=")
        if (name := spelt.replace("-", "_")) in values:
            raise NotationError(_("{word} is given twice.", word=quoted(spelt)))
        values[name] = _read_value(value) if equals else True
    return read_rules(kind, values, seats)


def _read_value(text: str) -> object:
    return int(text) if text.isdecimal() else {"true": True, "false": False}.get(text, text)
