"""How a state was reached. Each state shares all but the last link with the one before."""

from collections.abc import Iterable
from typing import Any, Generic, TypeVar

StartT = TypeVar("StartT")
StepT = TypeVar("StepT")


class Trail(Generic[StartT, StepT]):
    __slots__ = ("earlier", "last", "start")

    def __init__(self, start: StartT, earlier: "Trail[StartT, StepT] | None", last: StepT) -> None:
        self.start = start
        self.earlier = earlier
        self.last = last

    def steps(self) -> tuple[StepT, ...]:
        steps = [self.last]
        link = self.earlier
        while link:
            steps.append(link.last)
            link = link.earlier
        return tuple(reversed(steps))

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickles the trail as a flat list, as a long chain would overflow the stack."""
        return _joined, (self.start, self.steps())


def _joined(start: StartT, steps: Iterable[StepT]) -> Trail[StartT, StepT] | None:
    trail: Trail[StartT, StepT] | None = None
    for step in steps:
        trail = Trail(start, trail, step)
    return trail
