"""The stored texts by key, and the writes that change them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from sevens.game import SevensError
from sevens.game.fields import NewerVersionError
from sevens.text.words import _

T = TypeVar("T")

PREFIX = "sevens."
SET_ASIDE = "sevens.set-aside."


class Write(NamedTuple):
    """A text to store under a key, or None to remove the key."""

    key: str
    text: str | None


class Apology(NamedTuple):
    """What to tell the player of a text that is damaged, and of one from a newer version."""

    damaged: str
    newer: str


class Texts:
    """A working copy of what is stored, which lists the writes that are made to it.

    The page makes them in the same order, and may be closed between any two. So each write must
    leave the texts sound: what is moved is written in its new place before it leaves the old.
    """

    def __init__(self, stored: Mapping[str, str], ms: int) -> None:
        self.stored = dict(stored)
        self.writes: list[Write] = []
        self.apologies: list[str] = []
        self._ms = ms

    def keys(self, prefix: str) -> list[str]:
        return sorted(key for key in self.stored if key.startswith(prefix))

    def put(self, key: str, text: str | None) -> None:
        if self.stored.get(key) == text:
            return
        self.writes.append(Write(key, text))
        if text is None:
            del self.stored[key]
        else:
            self.stored[key] = text

    def read(self, key: str, reader: Callable[[str], T], apology: Apology) -> T | None:
        """What the key's text holds. One that cannot be read is set aside, with an apology."""
        if key not in self.stored:
            return None
        try:
            return reader(self.stored[key])
        except SevensError as error:
            self.set_aside(key)
            told = _(apology.newer if isinstance(error, NewerVersionError) else apology.damaged)
            if told not in self.apologies:
                self.apologies.append(told)
            return None

    def set_aside(self, key: str) -> None:
        self.put(f"{SET_ASIDE}{self._ms}.{key.removeprefix(PREFIX)}", self.stored[key])
        self.put(key, None)
