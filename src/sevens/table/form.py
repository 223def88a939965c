"""What the set-up sheet offers, drawn from the declarations of a game's rules and bots."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from sevens.game import options
from sevens.game.options import Option, Value
from sevens.text.numbers import decimal
from sevens.text.words import _

Only = dict[str, tuple[Value, ...]]


class Choice(NamedTuple):
    value: str | int
    title: str
    line: str
    only: Only


class RuleField(NamedTuple):
    """A number's `choices` are its usual values."""

    name: str
    kind: Literal["choice", "number", "switch"]
    title: str
    line: str
    default: Value | None
    choices: tuple[Choice, ...]
    span: tuple[int, int] | None
    only: Only


def rule_field(name: str, rule: Option) -> RuleField:
    return RuleField(
        name=name,
        kind=rule.kind,
        title=_(rule.title),
        line=_(rule.line),
        default=rule.default,
        choices=choices(rule.choices) or _usual(rule),
        span=rule.span,
        only={**rule.only},
    )


def _usual(rule: Option) -> tuple[Choice, ...]:
    line = _(rule.line) if rule.optional else ""
    numbers = tuple(Choice(number, decimal(number), line, {}) for number in rule.usual)
    return (Choice(0, _("Off"), "", {}), *numbers) if rule.optional else numbers


def choices(declared: Mapping[str, options.Choice]) -> tuple[Choice, ...]:
    return tuple(
        Choice(name, _(it.title), _(it.line), {**it.only}) for name, it in declared.items()
    )
