"""What both games need to show a state: the rules as text and back, and the parts of a picture."""

from collections.abc import Iterable
from html import escape

from sevens.game import NotationError
from sevens.game.options import RuleSet, RulesT, read_rules
from sevens.text.words import quoted

MAX_TEXT_LENGTH = 1000
FELT, SHADE, PAPER = "#14503c", "#0d3a2b", "#fffdf7"
INK, RED, GOLD = "#1c1c1c", "#b3261e", "#ffd166"
MARGIN = 16


def with_rules(position: str, rules: RuleSet) -> str:
    """The position, then a bar and the rules that are not at their defaults, if there are any."""
    words = [
        name.replace("_", "-") + ("" if value is True else f"={value}")
        for name, value in rules.changed().items()
        if name != "seats"
    ]
    return f"{position} | {' '.join(words)}" if words else position


def split_text(text: object) -> tuple[str, str]:
    """The position and the rules, in lower case and with single spaces."""
    if not isinstance(text, str) or len(text) > MAX_TEXT_LENGTH:
        raise NotationError(
            f"A position is text of {MAX_TEXT_LENGTH:,} characters at most, not {quoted(text)}."
        )
    position, _, rules = text.lower().partition("|")
    return " ".join(position.split()).replace(", ", ","), rules


def parse_rules(kind: type[RulesT], text: str, seats: int) -> RulesT:
    values: dict[str, object] = {}
    for word in text.split():
        spelt, equals, value = word.partition("=")
        if (name := spelt.replace("-", "_")) in values:
            raise NotationError(f"The rule {quoted(spelt)} is given twice.")
        values[name] = int(value) if value.isdecimal() else value if equals else True
    return read_rules(kind, values, seats)


def picture(width: int, height: int, title: str, words: str, parts: Iterable[str]) -> str:
    """It has its own background and no style sheet, so it suits any notebook and disturbs none."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="system-ui, sans-serif" role="img" '
        f'style="max-width:100%;height:auto" aria-label="{escape(words)}">'
        f"{box(0, 0, width, height, FELT, 10)}{label(MARGIN, 27, title)}{''.join(parts)}</svg>"
    )


def box(x: float, y: float, width: float, height: float, fill: str, radius: int = 4) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius}" '
        f'fill="{fill}"/>'
    )


def label(x: float, y: float, text: str, fill: str = PAPER, anchor: str = "start") -> str:
    return (
        f'<text x="{x:g}" y="{y:g}" font-size="14" fill="{fill}" text-anchor="{anchor}">'
        f"{escape(text)}</text>"
    )
