"""A rule set's rolls, gathered by what they do to a turn."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from operator import truediv
from typing import Generic, TypeVar

from sevens.dice.rules import Rules

# What the solver plays by. `game` and `doubles` reach it as outcomes.
SUPPORTED = ("game", "target", "bust", "gift", "doubles", "seats")

Chance = TypeVar("Chance", float, Fraction)


@dataclass(frozen=True)
class Steps(Generic[Chance]):
    """Chances of one roll. A special roll is doubles that make the next roll safe, or forced.

    `plain[k]` and `special[k]` are the chances of scoring k points, and `scoring` lists them for
    each k that can be rolled. `fail` is the chance of ending the turn, and includes `wipe`.
    """

    plain: tuple[Chance, ...]
    special: tuple[Chance, ...]
    scoring: tuple[tuple[int, Chance, Chance], ...]
    fail: Chance
    wipe: Chance
    mean: Chance
    safe: bool
    forced: bool
    least: int
    most: int

    @property
    def has_special(self) -> bool:
        return self.safe or self.forced

    @property
    def barrier(self) -> int:
        """How many stopping scores in a row it takes to end every turn.

        Only a run of special rolls can get past them, and less than once in 10**12 tries.
        """
        return self.most * (11 if self.has_special else 1)

    @property
    def survives_forced(self) -> Chance | int:
        """The chance of being free to stop again, from a special roll on."""
        return sum(self.plain, 0 * self.fail) / (1 - sum(self.special)) if self.forced else 1


@cache
def steps(rules: Rules) -> Steps[float]:
    return _gathered(rules, truediv)


@cache
def exact_steps(rules: Rules) -> Steps[Fraction]:
    return _gathered(rules, Fraction)


def _gathered(rules: Rules, ratio: Callable[[int, int], Chance]) -> Steps[Chance]:
    outcomes = rules.require_only(SUPPORTED, "The solver").outcomes
    ways = Counter((o.points, o.next_is_safe or o.next_is_forced) for o in outcomes if o.points)
    scores = sorted({points for points, _ in ways})
    count = len(outcomes)
    plain, special = (
        tuple(ratio(ways[points, is_special], count) for points in range(scores[-1] + 1))
        for is_special in (False, True)
    )
    return Steps(
        plain=plain,
        special=special,
        scoring=tuple((points, plain[points], special[points]) for points in scores),
        fail=ratio(sum(o.ends_turn for o in outcomes), count),
        wipe=ratio(sum(o.wipes_bank for o in outcomes), count),
        mean=ratio(sum(o.points for o in outcomes), count),
        safe=any(o.next_is_safe for o in outcomes),
        forced=any(o.next_is_forced for o in outcomes),
        least=scores[0],
        most=scores[-1],
    )


def rolling_is_free(rules: Rules) -> bool:
    """Whether the worst roll does no more than stopping would."""
    return not rules.bust and not rules.gift
