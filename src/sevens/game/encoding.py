"""Views as JSON for the page, whether the worker sends them or a room does."""

import json
from collections.abc import Mapping
from typing import Any

_ATOMS = frozenset((str, bool, int, float, type(None)))


def as_object(value: Any) -> Mapping[str, object]:
    """The JSON object for a named tuple, a dataclass or a mapping: its fields, by name."""
    if names := getattr(value, "_fields", None):
        return dict(zip(names, value, strict=True))
    fields: Mapping[str, object] = getattr(value, "__dict__", value)
    return fields


def as_json(value: object) -> str:
    """Compact JSON, using only the standard library, which is all that the browser has."""
    return json.dumps(_plain(value), allow_nan=False, check_circular=False, separators=(",", ":"))


def _plain(value: object) -> object:
    # Most of a view is atoms, so it pays to spare them the call.
    if isinstance(value, (list, tuple)) and not hasattr(value, "_fields"):
        return [each if type(each) in _ATOMS else _plain(each) for each in value]
    if value is None or isinstance(value, (str, int, float)):
        return value
    fields = as_object(value).items()
    return {name: each if type(each) in _ATOMS else _plain(each) for name, each in fields}
