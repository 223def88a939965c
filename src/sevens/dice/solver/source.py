"""Where lookups come from. They are solved on demand, unless a host chooses another source."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

from sevens.dice.rules import Rules
from sevens.dice.solver.catalogue import covers, nearest_stored, stored_rule_sets
from sevens.dice.solver.estimate import StretchedLookup, WipedLookup
from sevens.dice.solver.lookup import Lookup
from sevens.dice.solver.lookup_file import StoredLookup, file_name
from sevens.game import NotationError
from sevens.text.words import quoted


class Solving:
    def is_exact(self, rules: Rules) -> bool:
        return rules.seats == 2

    def lookup(self, rules: Rules) -> Lookup:
        solved = rules if rules.seats == 2 else nearest_stored(rules)
        return _fitted(rules, _solved(solved), solved.target)


class LookupMissingError(Exception):
    """The page has yet to fetch the file whose name, within the site, is this error's text."""


class Downloads:
    """The page's source. It has no NumPy, so it asks for the files that the build wrote."""

    def __init__(self) -> None:
        self._files: dict[Rules, StoredLookup] = {}

    def is_exact(self, rules: Rules) -> bool:
        return rules.seats == 2 and covers(nearest_stored(rules), rules)

    def lookup(self, rules: Rules) -> Lookup:
        stored = nearest_stored(rules)
        if stored not in self._files:
            raise LookupMissingError(file_name(stored))
        return _fitted(rules, self._files[stored], stored.target)

    def provide(self, name: str, data: bytes) -> None:
        """Takes the file that a `LookupMissingError` asked for."""
        rules = next((each for each in stored_rule_sets() if file_name(each) == name), None)
        if rules is None:
            raise NotationError(f"There is no table called {quoted(name)}.")
        self._files[rules] = StoredLookup(rules, bytes(data))


_chosen: ContextVar[Downloads | None] = ContextVar("source", default=None)


def source() -> Solving | Downloads:
    return _chosen.get() or Solving()


@contextmanager
def lookups_from(downloads: Downloads | None) -> Iterator[None]:
    token = _chosen.set(downloads)
    try:
        yield
    finally:
        _chosen.reset(token)


@lru_cache(maxsize=32)
def _solved(rules: Rules) -> Lookup:
    from sevens.dice.solver.solve import solved

    return solved(rules)


@lru_cache(maxsize=4)
def _fitted(rules: Rules, lookup: Lookup, size: int) -> Lookup:
    if rules.target <= size:
        return lookup
    return (WipedLookup if rules.wipes else StretchedLookup)(rules, lookup, size)
