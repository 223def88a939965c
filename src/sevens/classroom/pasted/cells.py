"""What one cell holds: a number, words, or a mark that may stand for a lost turn."""

import re
from functools import lru_cache

MAX_SCORE = 999

# Loose, so that "-3", "1.5", "4o" and "25-29" are refused as scores, not passed over as words.
_NUMBER = re.compile(r"['\[]?[-−+]?[.,]?\d[\d.,oO]*(?:[eE][-+]?\d+|[-–]\d{1,3}|[+%])?\]?")
_VALUE = re.compile(r"['\[]?\+?(\d{1,9}([.,]\d*)?([eE]\+?0?\d)?)\]?")
# "1,000" is not 1, and the "000" that a comma cuts from it is not 0.
_THOUSANDS = re.compile(r"(?<!\d)0\d\d\d*\]?$")
_DASH = re.compile(r"[-\u2010-\u2015−]+")
_DATE = re.compile(r"\d[-/.](\d\d?|[A-Za-z]{3})[-/.]\d|\d:\d\d|[^\W\d][.,]? (\d\d?,? )?20\d\d\b")
# A table has few different cells, and each is looked at many times.
_remembered = lru_cache(4096)


@_remembered
def is_date(cell: str) -> bool:
    """Whether the cell holds a date or a time of day."""
    return bool(_DATE.search(cell))


@_remembered
def is_number(cell: str) -> bool:
    return cell.isdecimal() or (bool(_NUMBER.fullmatch(cell)) and not is_date(cell))


@_remembered
def has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not is_number(cell)


@_remembered
def has_numbers(cell: str) -> bool:
    """Whether the cell is a number, or several, as '28 0 31' and '0 / 0' are."""
    return is_number(cell) or (cell[:1].isdecimal() and not has_letters(cell) and not is_date(cell))


@_remembered
def value(cell: str) -> float | None:
    """The number in a cell, which may have a decimal point or a decimal comma."""
    match = _VALUE.fullmatch(cell)
    return float(match[1].replace(",", ".")) if match else None


@_remembered
def whole(cell: str) -> int | None:
    number = value(cell)
    return None if number is None or number % 1 or _THOUSANDS.search(cell) else int(number)


@_remembered
def mark_of(cell: str) -> str:
    """What a cell without a number is called when the teacher says what it means."""
    return "dash" if _DASH.fullmatch(cell) else cell.casefold() or "blank"


@_remembered
def unnumbered(cell: str) -> str:
    """What 'Turn 1' and 'Turn 2' have in common: 'turn #'."""
    return re.sub(r"\d+", "#", cell.casefold())
