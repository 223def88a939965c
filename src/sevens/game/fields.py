"""Reading JSON from outside: every value is checked before it is used."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import MISSING, is_dataclass
from dataclasses import fields as declared_fields
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from sevens.game import NotationError
from sevens.text.words import N_, _, listed, quoted

T = TypeVar("T")
Fields = Mapping[str, Any]

_KINDS: dict[type, str] = {
    str: N_("'{name}' holds {value} where there should be text."),
    int: N_("'{name}' holds {value} where there should be a whole number."),
    bool: N_("'{name}' holds {value} where there should be true or false."),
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


def read_value(name: str, value: object, annotation: Any) -> Any:
    """`value` as the annotation asks for it, or an error that names the field at fault.

    It reads text, whole numbers, switches, literals, unions, `tuple[X, ...]`, `dict[str, X]`
    and dataclasses of those.
    """
    if annotation in _KINDS:
        return _checked(name, value, annotation)
    if is_dataclass(annotation):
        return _read_dataclass(_checked(name, value, dict), annotation)
    origin = get_origin(annotation)
    arguments = get_args(annotation)
    if origin in (Union, UnionType):
        return _read_union(name, value, arguments)
    if origin is Literal:
        return _read_literal(name, value, arguments)
    if origin is tuple and arguments[1:] == (...,):
        return tuple(read_value(name, item, arguments[0]) for item in _checked(name, value, list))
    if origin is dict:
        entries = _checked(name, value, dict).items()
        return {_checked(name, key, str): read_value(key, it, arguments[1]) for key, it in entries}
    raise TypeError(f"The field {name!r} is declared as {annotation}, which cannot be read.")


@cache
def declared(shape: Any) -> tuple[tuple[str, Any, bool], ...]:
    """The fields of a dataclass: each one's name, its annotation, and whether it is required."""
    annotations = get_type_hints(shape)
    return tuple(
        (each.name, annotations[each.name], each.default is each.default_factory is MISSING)
        for each in declared_fields(shape)
    )


def _read_dataclass(given: Fields, shape: Any) -> object:
    values = {}
    for name, annotation, is_required in declared(shape):
        if name in given:
            values[name] = read_value(name, given[name], annotation)
        elif is_required:
            raise NotationError(_("The field '{name}' is missing.", name=name))
    return shape(**values)


def _read_union(name: str, value: object, members: tuple[Any, ...]) -> object:
    """A value that fits none of the members is refused in the words of the first."""
    if value is None and NoneType in members:
        return None
    first, *others = (each for each in members if each is not NoneType)
    for member in others:
        with suppress(NotationError):
            return read_value(name, value, member)
    return read_value(name, value, first)


def _read_literal(name: str, value: object, choices: tuple[object, ...]) -> object:
    if not any(type(value) is type(choice) and value == choice for choice in choices):
        message = N_("{name} must be {choices}, not {value}.")
        offered = listed([str(choice) for choice in choices], "or")
        raise NotationError(_(message, name=quoted(name), choices=offered, value=quoted(value)))
    return value


def _checked(name: str, value: object, kind: type[T]) -> T:
    if not isinstance(value, kind) or isinstance(value, bool) != (kind is bool):
        raise NotationError(_(_KINDS[kind], name=name, value=quoted(value)))
    if _HALF_A_CHARACTER.search(value if isinstance(value, str) else ""):
        raise NotationError(_("'{name}' holds a broken character.", name=name))
    return value
