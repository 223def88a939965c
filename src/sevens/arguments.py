"""Checks on what a caller of the library hands over."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, ClassVar, Protocol, TypeVar

from sevens.game import RulesError, SevensError, counted, quoted


class SeatedRules(Protocol):
    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def seats(self) -> int: ...


RulesT = TypeVar("RulesT", bound=SeatedRules)


def require_rules(rules: object, kind: type[RulesT]) -> RulesT:
    """The rules of one game, or its default rules for None."""
    if rules is None:
        return kind()
    if not isinstance(rules, kind):
        wanted = kind.__module__.removesuffix(".rules")
        raise RulesError(f"The rules must be a {wanted}.Rules, not {quoted(rules)}.")
    return rules


def require_bots(bots: object) -> None:
    if isinstance(bots, str) or not isinstance(bots, Collection):
        raise SevensError(f"The bots come in a list, such as ['house', mine], not {quoted(bots)}.")
    if len(bots) < 2:
        raise SevensError(f"A game needs at least two bots, not {len(bots)}.")
    for bot in bots.values() if isinstance(bots, Mapping) else bots:
        if not isinstance(bot, str) and not callable(bot):
            raise SevensError(f"A bot is a name or a function, not {quoted(bot)}.")


def rules_for(bots: Collection[object], rules: object, kind: type[RulesT]) -> RulesT:
    """The rules with a seat for each bot. Rules left at two seats take any number."""
    require_bots(bots)
    checked = require_rules(rules, kind)
    if checked.seats not in (2, len(bots)):
        raise RulesError(
            f"The rules have {checked.seats} seats, but there are {counted(len(bots), 'bot')}."
        )
    return replace(checked, seats=len(bots))
