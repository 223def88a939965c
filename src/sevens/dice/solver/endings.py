"""How a turn ends, given where its player stops: one pass forwards over the turn scores."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic, NamedTuple

from sevens.dice.solver.steps import Chance, Steps

NEGLIGIBLE = 1e-12


class Ending(NamedTuple, Generic[Chance]):
    """The chances that a turn stops on this score, fails on it, and is followed no further."""

    score: int
    stopped: Chance
    failed: Chance
    dropped: Chance


def endings(
    dice: Steps[Chance],
    plan: Iterable[Sequence[Any]],
    follows: Callable[[int, Any], bool] = lambda score, rolling: rolling >= NEGLIGIBLE,
) -> Iterator[Ending[Chance]]:
    """Each turn score that can be reached, from 0 up.

    `plan` is two rows with the chance of stopping on each score: with the next roll at risk, and
    with it safe. A row's last entry holds for all higher scores. The entries may be arrays, to
    play many plans at once. `follows` says whether a chance of rolling on from a score matters.
    """
    # The chances of reaching each score by a plain roll, and by a special one.
    plain = defaultdict[int, Any](int, {0: 1})
    special = defaultdict[int, Any](int)
    while plain:
        score = min(plain)
        stop, stop_when_safe = (row[min(score, len(row) - 1)] for row in plan)
        free = plain.pop(score)
        doubled = special.pop(score, 0)
        safe, forced = (doubled, 0) if dice.safe else (0, doubled)
        stopped = safe * stop_when_safe
        safe = safe * (1 - stop_when_safe)
        # A bad roll that is forgiven leaves the same score, with the next roll at risk.
        free = free + safe * dice.fail
        stopped = stopped + free * stop
        at_risk = free * (1 - stop) + forced
        rolling = at_risk + safe
        if not follows(score, rolling):
            yield Ending(score, stopped, 0 * dice.fail, rolling)
            continue
        yield Ending(score, stopped, at_risk * dice.fail, 0 * dice.fail)
        for points, to_plain, to_special in dice.scoring:
            plain[score + points] += rolling * to_plain if to_plain else 0
            if to_special:
                special[score + points] += rolling * to_special


def holding_at(points: int) -> tuple[bytes, bytes]:
    """The plan that stops with this many points or more, but never before a safe roll."""
    return bytes(points) + b"\1", b"\0"
