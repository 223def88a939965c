"""The moves on the analysis board: a game's own line, and the branches tried from it.

A position is a number. 0 is the start, the own line counts on from there, and each tried move
takes the next number. So a tree only grows, and a number never changes its meaning.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

Tried = tuple[int, str]  # an event, after the position that it was tried from


class Run(NamedTuple):
    """Positions that follow one another in a list of moves, `depth` branches deep."""

    depth: int
    nodes: tuple[int, ...]


@dataclass(frozen=True)
class Tree:
    own: tuple[str, ...] = ()
    tried: tuple[Tried, ...] = ()

    @cached_property
    def _links(self) -> tuple[Tried, ...]:
        return (*enumerate(self.own), *self.tried)

    @cached_property
    def _children(self) -> dict[int, list[int]]:
        children: dict[int, list[int]] = {}
        for node, (parent, _event) in enumerate(self._links, 1):
            children.setdefault(parent, []).append(node)
        return children

    def __contains__(self, node: int) -> bool:
        return 0 <= node <= len(self._links)

    def event(self, node: int) -> str:
        return self._links[node - 1][1]

    def previous(self, node: int) -> int | None:
        return self._links[node - 1][0] if node else None

    def next(self, node: int) -> int | None:
        """The game's own move from here, or else the first that was tried."""
        return next(iter(self._children.get(node, ())), None)

    def path(self, node: int) -> list[int]:
        """The positions after each move, from the start to this one."""
        nodes = []
        while node:
            nodes.append(node)
            node = self._links[node - 1][0]
        return nodes[::-1]

    def left_at(self, node: int) -> int:
        """The last position of the own line on the way to this one."""
        return max((each for each in self.path(node) if each <= len(self.own)), default=0)

    def after(self, node: int, event: str) -> tuple["Tree", int]:
        """The tree with this event in it, and where the event leads. None is added twice."""
        for child in self._children.get(node, ()):
            if self.event(child) == event:
                return self, child
        return replace(self, tried=(*self.tried, (node, event))), len(self._links) + 1

    def runs(self) -> list[Run]:
        """Every move in reading order: a branch comes straight after the move that it replaces."""
        return list(self._runs(self.next(0), 0))

    def _runs(self, node: int | None, depth: int) -> Iterator[Run]:
        nodes = []
        while node is not None:
            nodes.append(node)
            first, *others = self._children[self._links[node - 1][0]]
            if node == first and others:
                yield Run(depth, tuple(nodes))
                nodes = []
                for other in others:
                    yield from self._runs(other, depth + 1)
            node = self.next(node)
        if nodes:
            yield Run(depth, tuple(nodes))
