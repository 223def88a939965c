"""The parts from which both games draw a picture of a state."""

from collections.abc import Iterable, Sequence
from html import escape

from sevens.game.history import Player

FELT = "#14503c"
SHADE = "#0d3a2b"
PAPER = "#fffdf7"
INK = "#1c1c1c"
RED = "#b3261e"
GOLD = "#ffd166"
MARGIN = 12
_LONGEST_NAME = 22


def picture(width: int, height: int, title: str, words: str, parts: Iterable[str]) -> str:
    """An SVG with its own background and no style sheet, so that it suits any notebook."""
    # A long title is set smaller, so that it fits.
    size = min(15, round((width - 2 * MARGIN) / (0.62 * len(title))))
    heading = f'<text x="{MARGIN}" y="27" font-size="{size}" fill="{PAPER}">{escape(title)}</text>'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="system-ui, sans-serif" font-size="15" '
        f'font-weight="600" role="img" style="max-width:100%;height:auto" '
        f'aria-label="{escape(words)}">'
        f"{box(0, 0, width, height, FELT, 10)}{heading}{''.join(parts)}</svg>"
    )


def seat_name(seat: int, names: Sequence[str]) -> str:
    """What a picture calls a seat: its name, cut to fit, or else its number."""
    if not names:
        return f"Seat {seat}"
    name = names[seat]
    if len(name) > _LONGEST_NAME:
        name = name[: _LONGEST_NAME - 1] + "…"
    return str(Player(name, None, is_you=False))


def box(x: float, y: float, width: float, height: float, fill: str, radius: int = 4) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius}" '
        f'fill="{fill}"/>'
    )


def label(x: float, y: float, text: str, fill: str = PAPER, anchor: str = "start") -> str:
    return f'<text x="{x:g}" y="{y:g}" fill="{fill}" text-anchor="{anchor}">{escape(text)}</text>'
