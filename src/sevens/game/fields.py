"""Reading JSON from outside: every value is checked before it is used."""

import json
import re
from collections.abc import Mapping
from typing import Any, TypeVar

from sevens.game import NotationError
from sevens.text.words import N_, _, quoted

T = TypeVar("T")
Fields = Mapping[str, Any]

_KINDS: dict[type, str] = {
    str: N_("'{name}' holds {value} where there should be text."),
    int: N_("'{name}' holds {value} where there should be a whole number."),
    list: N_("'{name}' holds {value} where there should be a list."),
    dict: N_("'{name}' holds {value} where there should be an object."),
}
_HALF_A_CHARACTER = re.compile(r"[\ud800-\udfff]")


class NewerVersionError(NotationError):
    """Written by a later release, in a format that this one does not know."""


def read_document(text: str, form: str | None, version: int, limit: int) -> Fields:
    """The object in `text`, once its size, `format` and `version` are known to be right."""
    if len(text) > limit:
        raise NotationError(_("It is longer than the limit of {n:,} characters.", n=limit))
    try:
        document = json.loads(text.lstrip("\ufeff"))
    except (ValueError, RecursionError):
        raise NotationError(_("It is cut short, or is not JSON.")) from None
    if not isinstance(document, dict) or document.get("format") != form:
        raise NotationError(_("It is not in the {name} format.", name=form))
    found = field(document, "version", int)
    if found > version:
        raise NewerVersionError(_("It comes from a newer version of Sevens."))
    if found < 1:
        raise NotationError(_("There is no version {n} of this format.", n=quoted(found)))
    return document


def write_document(form: str, version: int, fields: Fields) -> str:
    document = {"format": form, "version": version, **fields}
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


def field(fields: Fields, name: str, kind: type[T]) -> T:
    if name not in fields:
        raise NotationError(_("The field '{name}' is missing.", name=name))
    return _checked(name, fields[name], kind)


def items(fields: Fields, name: str, kind: type[T]) -> tuple[T, ...]:
    return tuple(_checked(name, item, kind) for item in field(fields, name, list))


def _checked(name: str, value: object, kind: type[T]) -> T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise NotationError(_(_KINDS[kind], name=name, value=quoted(value)))
    if _HALF_A_CHARACTER.search(value if isinstance(value, str) else ""):
        raise NotationError(_("'{name}' holds a broken character.", name=name))
    return value
