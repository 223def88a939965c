"""What a guide reports: figures measured beforehand, and sentences made from them."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from sevens.text.numbers import percent
from sevens.text.words import _


class Finding(NamedTuple):
    """Something that a solver shows, worded for the guide with its computed figures."""

    topic: str
    headline: str
    detail: str
    columns: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()


def finding(
    topic: str,
    headline: str,
    detail: str,
    columns: Iterable[str] = (),
    rows: Iterable[tuple[str, ...]] = (),
    /,
    **places: object,
) -> Finding:
    """The headline and the detail are messages, and share the named places."""
    words = _(headline, **places), _(detail, **places)
    return Finding(topic, *words, tuple(map(_, columns)), tuple(rows))


def read_facts(beside: str) -> dict[str, Any]:
    """The figures that were measured for the guide whose module this is."""
    return dict(json.loads(Path(beside).with_name("facts.json").read_bytes()))


class Share(NamedTuple):
    hits: float
    total: int

    @classmethod
    def of(cls, results: Iterable[float]) -> "Share":
        found = list(results)
        return cls(sum(found), len(found))

    @property
    def rate(self) -> float:
        return self.hits / self.total if self.total else 0.5

    def __str__(self) -> str:
        return percent(self.rate, 0) if self.total else "–"
