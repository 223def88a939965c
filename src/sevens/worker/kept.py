"""The worker keeps nothing. The page sends what it has stored, and is told what to store."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from sevens.game import SevensError
from sevens.game.fields import NewerVersionError
from sevens.table.results import Results, read_results
from sevens.text.words import N_, _

T = TypeVar("T")

# The site's own texts, by name, once the page has fetched them.
fetched_texts: dict[str, str] = {}


@dataclass(frozen=True)
class Reply:
    """`keep` holds the texts that changed, and `unreadable` why one must be set aside, by slot."""

    keep: dict[str, str]
    unreadable: dict[str, str]


_NEWER = {
    "save": N_("Your saved game came from a newer version of Sevens."),
    "records": N_("Your records came from a newer version of Sevens."),
    "journal": N_("Your latest games and dailies came from a newer version of Sevens."),
    "tried": N_("The list of deals that you have tried came from a newer version of Sevens."),
    "puzzles": N_("Your progress in the puzzles came from a newer version of Sevens."),
}
_DAMAGED = {
    "save": N_("Your saved game could not be read."),
    "records": N_("Your records could not be read."),
    "journal": N_("Your latest games and dailies could not be read."),
    "tried": N_("The list of deals that you have tried could not be read."),
    "puzzles": N_("Your progress in the puzzles could not be read."),
}


def opened(
    slot: str, text: str | None, read: Callable[[str], T], unreadable: dict[str, str]
) -> T | None:
    """What the text holds. If it cannot be read, `unreadable` tells the page to set it aside."""
    try:
        return None if text is None else read(text)
    except SevensError as error:
        unreadable[slot] = _((_NEWER if isinstance(error, NewerVersionError) else _DAMAGED)[slot])
        return None


def stored_results(text: str | None, unreadable: dict[str, str]) -> Results:
    return opened("records", text, _read_results, unreadable) or Results()


_read_results = lru_cache(maxsize=1)(read_results)
