"""The rule sets whose lookups are stored for the page, and which one answers for any other."""

from dataclasses import replace
from functools import cache

from sevens.dice.rules import MAX_TARGET, Rules

SHORT_TARGET = 100
COMMON_TARGET = 200


def stored_rule_sets() -> list[Rules]:
    targets = (SHORT_TARGET, COMMON_TARGET, MAX_TARGET)
    every = (rules for target in targets for rules in Rules.every(target=target))
    return list(dict.fromkeys(map(nearest_stored, every)))


@cache
def nearest_stored(rules: Rules) -> Rules:
    """The stored rule set that answers for this one, exactly or by estimate."""
    target = COMMON_TARGET
    if rules.wipes and rules.target <= SHORT_TARGET:
        target = SHORT_TARGET
    elif rules.target > target and not rules.beyond(("target", "bust", "seats")):
        target = MAX_TARGET
    return replace(rules, target=target, seats=2)


def covers(solved: Rules, rules: Rules) -> bool:
    """Whether a lookup serves another target. Where a bank can be wiped, it serves only its own."""
    return solved.target == rules.target if rules.wipes else solved.target >= rules.target
