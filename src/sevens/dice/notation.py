"""A roll as text: `5-3`. `reading` reads a whole position."""

import re

from sevens.dice.rules import Faces
from sevens.game import NotationError
from sevens.text.words import quoted


def parse_roll(text: str) -> Faces:
    if not re.fullmatch(r"[1-6](-[1-6])?", text):
        raise NotationError(f"{quoted(text)} is not a roll. Write one such as 5-3.")
    return tuple(map(int, text.split("-")))
