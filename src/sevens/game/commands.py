"""A command is declared once, and both its reader and its TypeScript type follow from that.

    @dataclass(frozen=True)
    class Rewind(Command, tag="rewind"):
        turn: int

In JSON that is `{"do": "rewind", "turn": 4}`. A field with a default may be left out. A set of
commands is a union of such classes, and `site/typescript.py` names those that the page sends.
"""

from functools import cache
from types import UnionType
from typing import Any, ClassVar, get_args

from sevens.game import NotationError
from sevens.game.fields import field, read_value
from sevens.text.words import _, quoted

TAG_FIELD = "do"


class Command:
    """The base of every command, each of which is a frozen dataclass."""

    tag: ClassVar[str]

    def __init_subclass__(cls, *, tag: str) -> None:
        cls.tag = tag


def read_command(commands: Any, message: object) -> Any:
    """The one of `commands` that some untrusted JSON asks for, with every field checked."""
    fields = read_value("command", message, dict)
    tag = field(fields, TAG_FIELD, str)
    known = commands_in(commands)
    if tag not in known:
        raise NotationError(_("There is no command {name} here.", name=quoted(tag)))
    return read_value(tag, fields, known[tag])


@cache
def commands_in(annotation: Any) -> dict[str, type[Command]]:
    """The commands of a union by their tags. Any other annotation has none."""
    members = get_args(annotation) if isinstance(annotation, UnionType) else (annotation,)
    if not all(isinstance(each, type) and issubclass(each, Command) for each in members):
        return {}
    by_tag = {each.tag: each for each in members}
    if len(by_tag) < len(members):
        raise TypeError(f"Two commands have the same tag in {annotation}.")
    return by_tag
