"""The engine's side of the page: JSON in, JSON out.

A route is `module.name`, for a public function of one of `ROUTE_MODULES` or an entry in its
`ROUTES`. The page's TypeScript types are generated from those functions' annotations.
"""

import json
import sys
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import FunctionType
from typing import Any, get_origin

from sevens.dice.solver.source import Downloads, LookupMissingError, lookups_from
from sevens.game import SevensError
from sevens.game.commands import commands_in, read_command
from sevens.game.encoding import as_json
from sevens.game.options import RuleSet, read_rules
from sevens.text.catalogue import Catalogue
from sevens.text.words import speaking
from sevens.worker.archives import ARCHIVES, ArchiveFinder
from sevens.worker.kept import fetched_texts

ROUTE_MODULES = (
    "language",
    "table",
    "study",
    "analysis",
    "records",
    "dailies",
    "puzzles",
    "editor",
    "score",
    "classroom",
)

_DOWNLOADS = Downloads()
language: Catalogue | None = None


def provide(name: str, data: bytes) -> None:
    """Takes the file that an answer said it `needs`."""
    if any(archive.file == name for archive in ARCHIVES):
        path = f"/tmp/{name.rpartition('/')[2]}"
        with open(path, "wb") as file:  # noqa: PTH123 (pathlib is 100 KB of download)
            file.write(data)
        sys.meta_path.append(ArchiveFinder(path))
    elif name.endswith(".txt"):
        fetched_texts[name] = bytes(data).decode()
    else:
        _DOWNLOADS.provide(name, data)


@cache
def routes_in(module_name: str) -> dict[str, Callable[..., object]]:
    module = import_module(f"{__name__}.{module_name}")
    routes = dict(getattr(module, "ROUTES", {}))
    for name, each in vars(module).items():
        if type(each) is FunctionType and each.__module__ == module.__name__ and name[0] != "_":
            routes[name] = each
    return {f"{module_name}.{name}": function for name, function in routes.items()}


def handle(route: str, arguments: str) -> str:
    """Answers with `ok`, with `error` (fit to show), or with a file that it `needs` first."""
    for archive in ARCHIVES:
        if route.startswith(archive.routes) and not find_spec(archive.module):
            return as_json({"needs": archive.file})
    function = routes_in(route.partition(".")[0])[route]
    try:
        with (
            lookups_from(_DOWNLOADS if sys.platform == "emscripten" else None),
            speaking(None if route.startswith("classroom.") else language),
        ):
            hints = function.__annotations__
            given = json.loads(arguments).items()
            answer = {"ok": function(**{name: _read(hints[name], it) for name, it in given})}
    except LookupMissingError as missing:
        answer = {"needs": str(missing)}
    except SevensError as error:
        answer = {"error": str(error)}
    return as_json(answer)


def _read(kind: Any, value: Any) -> object:
    """An argument as its annotation asks for it. A dataclass that is null has its defaults."""
    if commands_in(kind):
        return read_command(kind, value)
    if isinstance(kind, type) and is_dataclass(kind):
        return read_rules(kind, value) if issubclass(kind, RuleSet) else kind(**value or {})
    return tuple(value) if get_origin(kind) is tuple else value
