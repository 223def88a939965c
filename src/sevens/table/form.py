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
    usual = tuple(Choice(number, decimal(number), "", {}) for number in rule.usual)
    title, line, values = _(rule.title), _(rule.line), choices(rule.choices) or usual
    return RuleField(name, rule.kind, title, line, rule.default, values, rule.span, {**rule.only})


def choices(declared: Mapping[str, options.Choice]) -> tuple[Choice, ...]:
    return tuple(
        Choice(name, _(it.title), _(it.line), {**it.only}) for name, it in declared.items()
    )
