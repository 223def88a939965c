"""Keeps Python's type names, such as `<bool>`, out of the help."""

from typing import Any

from typer import Context
from typer.core import TyperArgument

HELP_FLAGS = ["-h", "--help"]


def hide_types(command: Any) -> None:
    """Hides them in a command and in those under it, as Typer has no setting for this."""
    command.get_help_option(Context(command, help_option_names=HELP_FLAGS)).metavar = ""
    for parameter in command.params:
        if isinstance(parameter, TyperArgument):
            vars(parameter)["display_type_rich"] = lambda ctx: None
    for inner in getattr(command, "commands", {}).values():
        hide_types(inner)
