"""A rule is declared once, as a field of its game's `Rules`.

Its checks, its flag, its place on the set-up form, its key in a save and its words in a title all
follow from that declaration.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import Field, field, fields, replace
from functools import cache
from itertools import product
from types import MappingProxyType
from typing import Any, ClassVar, Literal, NamedTuple, Self, TypeVar

from sevens.game import RulesError, SevensError
from sevens.game.checks import require_choice, require_whole
from sevens.text.words import N_, _, counted, in_a_row, listed, quoted, remembered

Value = str | int | bool
# On offer only while each rule that is named here has one of these values.
Only = Mapping[str, tuple[Value, ...]]
_ALWAYS: Only = MappingProxyType({})


class Choice(NamedTuple):
    """One value of a rule. `tag` goes in the title of a rule set, unless this is the default."""

    title: str
    line: str = ""
    tag: str = ""
    only: Only = _ALWAYS


class Option(NamedTuple):
    """A choice has `choices`, a number has a `span`, and a switch has neither."""

    title: str
    line: str
    noun: str  # what an error calls it
    default: Value | None  # None: the first choice on offer
    choices: Mapping[Any, Choice] = MappingProxyType({})
    span: tuple[int, int] | None = None
    usual: tuple[int, ...] = ()
    tag: str = ""
    only: Only = _ALWAYS
    forced: bool = False  # a switch that is on, whatever was asked, where it is not on offer
    refusal: str = ""  # what to say where it is not on offer, if naming the obstacle is not enough
    optional: bool = False  # a number that is off at 0, and is then left out of what is stored

    @property
    def kind(self) -> Literal["choice", "number", "switch"]:
        return "choice" if self.choices else "number" if self.span else "switch"


def rule(title: str, line: str, *, default: Value | None, noun: str = "", **details: Any) -> Any:
    option = Option(title, line, noun or title, default, **details)
    return field(default=default, metadata={"option": option})


class RuleSet:
    """The base of each game's `Rules`, a frozen dataclass whose fields are all made by `rule`."""

    __slots__ = ()
    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    seats: int

    @classmethod
    @cache
    def options(cls) -> dict[str, Option]:
        return {each.name: each.metadata["option"] for each in fields(cls)}

    @classmethod
    def every(cls, **numbers: int) -> list[Self]:
        """Each way to combine the choices and the switches."""
        options = cls.options().items()
        ways = {name: each.choices or (False, True) for name, each in options if not each.span}
        found = []
        for values in product(*ways.values()):
            with suppress(RulesError):
                found.append(cls(**dict(zip(ways, values, strict=True)), **numbers))
        return list(dict.fromkeys(found))

    def __post_init__(self) -> None:
        for name, option in self.options().items():
            object.__setattr__(self, name, self._checked(option, getattr(self, name)))

    def __repr__(self) -> str:
        given = ", ".join(f"{name}={value!r}" for name, value in in_force(self).items())
        return f"{type(self).__name__}({given})"

    @remembered(64)
    def __str__(self) -> str:
        changed = ((self.options()[name], value) for name, value in self.changed().items())
        tags = (
            _(option.choices[value].tag if option.choices else option.tag, n=value)
            for option, value in changed
        )
        return in_a_row([*self._heading(), *filter(None, tags)])

    def offers(self, name: str) -> bool:
        return self._obstacle(self.options()[name].only) is None

    def changed(self) -> dict[str, Value]:
        """The rules on offer that are not at their defaults."""
        return {
            name: getattr(self, name)
            for name, option in self.options().items()
            if self.offers(name) and getattr(self, name) != self._default(option)
        }

    def beyond(self, supported: Collection[str]) -> list[str]:
        """The rules in force that a solver or a fast path has not listed as ones it plays by."""
        return [name for name in self.changed() if name not in supported]

    def require_only(self, supported: Collection[str], who: str) -> Self:
        for name in self.beyond(supported):
            raise RulesError(f"{who} cannot play by the rule {quoted(name)}.")
        return self

    def _heading(self) -> list[str]:
        """The parts of the title that are always there."""
        raise NotImplementedError

    def _default(self, option: Option) -> Value:
        return self._on_offer(option)[0] if option.default is None else option.default

    def _on_offer(self, option: Option) -> list[str]:
        return [value for value, each in option.choices.items() if not self._obstacle(each.only)]

    def _obstacle(self, only: Only) -> str | None:
        """The title of the choice or the rule that rules this out, if one does."""
        for name, values in only.items():
            if (chosen := getattr(self, name)) not in values:
                other = self.options()[name]
                return _(other.choices[chosen].title if other.choices else other.title)
        return None

    def _checked(self, option: Option, given: object) -> Value:
        value = self._default(option) if given is option.default else _read(option, given)
        if other := self._obstacle(option.only):
            if value != option.default and not option.forced:
                message = option.refusal or N_("{rule} does not go with {other}.")
                raise RulesError(_(message, rule=_(option.noun), other=other))
            return option.forced or value
        if option.choices and (other := self._obstacle(option.choices[value].only)):
            offered = listed(self._on_offer(option), "or")
            message = N_("{rule} in {other} is {offered}, not {value}.")
            raise RulesError(
                _(message, rule=_(option.noun), other=other, offered=offered, value=value)
            )
        return value


def _read(option: Option, given: object) -> Value:
    if option.span:
        return require_whole(option.noun, given, *option.span)
    if option.choices:
        return require_choice(option.noun, given, list[str](option.choices))
    if not isinstance(given, bool):
        message = N_("{rule} must be true or false, not {value}.")
        raise RulesError(_(message, rule=_(option.noun), value=quoted(given)))
    return given


RulesT = TypeVar("RulesT", bound=RuleSet)


def read_rules(kind: type[RulesT], values: Mapping[str, object], seats: int = 2) -> RulesT:
    """The rules from a form or a save, where the seats are a list of their own."""
    for name in values.keys() - (kind.options().keys() - {"seats"}):
        raise RulesError(_("There is no rule called {name}.", name=quoted(name)))
    return kind(**{**values, "seats": seats})


def write_rules(rules: RuleSet) -> dict[str, Value]:
    """The rules for a form or a save. One that `read_rules` is not given has its default."""
    return {name: value for name, value in in_force(rules).items() if name != "seats"}


def in_force(rules: RuleSet) -> dict[str, Value]:
    """Every rule by name, less the optional ones that are off."""
    return {
        name: getattr(rules, name)
        for name, option in rules.options().items()
        if not option.optional or getattr(rules, name)
    }


def require_rules(rules: object, kind: type[RulesT]) -> RulesT:
    """The rules that a caller of the library gave, or the game's defaults for None."""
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
