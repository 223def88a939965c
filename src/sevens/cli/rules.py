"""Each rule's flag, made from its declaration. The rules themselves check the values."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, signature
from typing import Annotated, Any

from typer import Option as Flag

from sevens.cli.common import number, switch
from sevens.game.options import Option, RuleSet
from sevens.text.words import listed

Command = Callable[..., None]

PANEL = "Rules"


def with_rules(kind: type[RuleSet], *without: str) -> Callable[[Command], Command]:
    """Gives a command a flag for each rule in place of its `rules`, less the parameters named."""
    declared = {name: each for name, each in kind.options().items() if name not in without}

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**given: Any) -> None:
            command(rules=kind(**{name: given.pop(name) for name in declared}), **given)

        own = signature(command).parameters
        parameters = [
            *(_parameter(name, each) for name, each in declared.items()),
            *(own[name] for name in own if name not in ("rules", *without)),
        ]
        named = [each.replace(kind=Parameter.KEYWORD_ONLY) for each in parameters]
        run.__annotations__ = {each.name: each.annotation for each in named}
        vars(run)["__signature__"] = signature(command).replace(parameters=named)
        return run

    return decorate


def _parameter(name: str, rule: Option) -> Parameter:
    flag = f"--{name.replace('_', '-')}"
    about = rule.line.removesuffix(".")
    hint: Any = Annotated[bool, switch(flag, rule.line, PANEL)]
    if rule.span:
        about += ", from {:,} to {:,}.".format(*rule.span)
        about += " 0 is off." if rule.optional else ""
        hint = Annotated[int, number(flag, about, PANEL)]
    elif rule.choices:
        about += f": {listed([*rule.choices], 'or')}."
        hint = Annotated[str | None, Flag(flag, metavar="NAME", help=about, rich_help_panel=PANEL)]
    return Parameter(name, Parameter.KEYWORD_ONLY, default=rule.default, annotation=hint)
