"""An immutable sequence that is cheap to add to, for a game's events and states."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar, overload

T = TypeVar("T")


class Growing(Sequence[T]):
    """Reads like a tuple, but `plus` takes the same time however long it is.

    It is the first so many items of a list, which it shares with those that it grew from.
    The list is copied only when a sequence is added to for a second time, as after a take-back.
    """

    __slots__ = ("_items", "_length")

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._items = list(items)
        self._length = len(self._items)

    def plus(self, item: T) -> "Growing[T]":
        """A sequence with one more item. This one stays as it is."""
        is_longest = self._length == len(self._items)
        longer: Growing[T] = Growing()
        longer._items = self._items if is_longest else self._items[: self._length]
        longer._items.append(item)
        longer._length = self._length + 1
        return longer

    def begins_with(self, other: "Growing[T]") -> bool:
        if other._length > self._length:
            return False
        return other._items is self._items or self[: other._length] == tuple(other)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        return islice(self._items, self._length)

    @overload
    def __getitem__(self, index: int) -> T: ...

    @overload
    def __getitem__(self, index: slice) -> tuple[T, ...]: ...

    def __getitem__(self, index: int | slice) -> T | tuple[T, ...]:
        if isinstance(index, slice):
            return tuple(self._items[each] for each in range(self._length)[index])
        if not -self._length <= index < self._length:
            raise IndexError(index)
        return self._items[index % self._length]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Growing):
            return self._length == other._length and self.begins_with(other)
        return isinstance(other, tuple) and tuple(self) == other

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))


def growing(items: Sequence[T]) -> Growing[T]:
    """These items as a `Growing`, with no copy if they are one already."""
    return items if isinstance(items, Growing) else Growing(items)
