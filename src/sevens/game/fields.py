"""Reading JSON from outside: every value is checked before it is used."""

import json
import re
from collections.abc import Mapping
from typing import Any, TypeVar

from sevens.game import NotationError
from sevens.text.words import quoted

T = TypeVar("T")
Fields = Mapping[str, Any]

_KINDS: dict[type, str] = {str: "text", int: "a whole number", list: "a list", dict: "an object"}
_HALF_A_CHARACTER = re.compile(r"[\ud800-\udfff]")


class NewerVersionError(NotationError):
    """Written by a later release, in a format that this one does not know."""


def read_document(text: str, form: str | None, version: int, limit: int) -> Fields:
    """The object in `text`, once its size, `format` and `version` are known to be right."""
    if len(text) > limit:
        raise NotationError(f"It is longer than the limit of {limit:,} characters.")
    try:
        document = json.loads(text.lstrip("\ufeff"))
    except (ValueError, RecursionError):
        raise NotationError("It is cut short, or is not JSON.") from None
    if not isinstance(document, dict) or document.get("format") != form:
        raise NotationError(f"It is not in the {form} format.")
    found = field(document, "version", int)
    if found > version:
        raise NewerVersionError("It comes from a newer version of Sevens.")
    if found < 1:
        raise NotationError(f"There is no version {quoted(found)} of the {form} format.")
    return document


def write_document(form: str, version: int, fields: Fields) -> str:
    document = {"format": form, "version": version, **fields}
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


def field(fields: Fields, name: str, kind: type[T]) -> T:
    if name not in fields:
        raise NotationError(f"The field '{name}' is missing.")
    return _checked(f"The field '{name}'", fields[name], kind)


def items(fields: Fields, name: str, kind: type[T]) -> tuple[T, ...]:
    return tuple(_checked(f"Each of '{name}'", item, kind) for item in field(fields, name, list))


def _checked(what: str, value: object, kind: type[T]) -> T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise NotationError(f"{what} must be {_KINDS[kind]}, not {quoted(value)}.")
    if _HALF_A_CHARACTER.search(value if isinstance(value, str) else ""):
        raise NotationError(f"{what} holds a broken character.")
    return value
