"""A rule set's rolls, gathered by what they do to a turn."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from sevens.dice.rules import Rules

# What the solver and the fast paths play by. `game` and `doubles` reach them as outcomes.
SUPPORTED = ("game", "target", "bust", "gift", "doubles", "seats")


@dataclass(frozen=True)
class Steps:
    """Chances of one roll. A special roll is doubles that make the next roll safe, or forced.

    `plain[k]` and `special[k]` are the chances of scoring k points. `fail` is the chance of
    ending the turn, and includes `wipe`.
    """

    plain: tuple[float, ...]
    special: tuple[float, ...]
    fail: float
    wipe: float
    mean: float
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
    def survives_forced(self) -> float:
        """The chance of being free to stop again, from a special roll on."""
        return sum(self.plain) / (1 - sum(self.special)) if self.forced else 1.0


@cache
def steps(rules: Rules) -> Steps:
    outcomes = rules.require_only(SUPPORTED, "The solver").outcomes
    ways = Counter((o.points, o.next_is_safe or o.next_is_forced) for o in outcomes if o.points)
    most = max(points for points, _ in ways)
    return Steps(
        plain=tuple(ways[points, False] / len(outcomes) for points in range(most + 1)),
        special=tuple(ways[points, True] / len(outcomes) for points in range(most + 1)),
        fail=sum(o.ends_turn for o in outcomes) / len(outcomes),
        wipe=sum(o.wipes_bank for o in outcomes) / len(outcomes),
        mean=sum(o.points for o in outcomes) / len(outcomes),
        safe=any(o.next_is_safe for o in outcomes),
        forced=any(o.next_is_forced for o in outcomes),
        least=min(points for points, _ in ways),
        most=most,
    )


def rolling_is_free(rules: Rules) -> bool:
    """Whether the worst roll does no more than stopping would."""
    return not rules.bust and not rules.gift
