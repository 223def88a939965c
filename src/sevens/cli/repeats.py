"""Refuses an option that is given twice, where the parser would silently keep the last."""

from typing import Any

from sevens.game import NotationError


def refuse_repeats(command: Any) -> None:
    """Adds the check to a command and to those under it, as Typer has no setting for this."""
    parse = command.parse_args

    def parse_once_each(context: Any, arguments: list[str]) -> Any:
        _, _, met = command.make_parser(context).parse_args(args=list(arguments))
        for option in met:
            if met.count(option) > 1 and not (option.multiple or option.is_flag):
                raise NotationError(
                    f"{option.opts[0]} is given more than once. It takes one value."
                )
        return parse(context, arguments)

    command.parse_args = parse_once_each
    for inner in getattr(command, "commands", {}).values():
        refuse_repeats(inner)
