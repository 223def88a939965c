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
from importlib.machinery import ModuleSpec, PathFinder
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

_CLASSROOM_CODE = "classroom/code.bin"
_FILE_READERS = "classroom/readers.bin"
_SCOREKEEPER_CODE = "scorekeeper/sheets.bin"
_DOWNLOADS = Downloads()
language: Catalogue | None = None


class _Archive:
    """Finds modules in a fetched zip file, which may add to packages that are already loaded."""

    def __init__(self, path: str) -> None:
        self._path = path

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        return PathFinder.find_spec(name, ["/".join([self._path, *name.split(".")[:-1]])])


def provide(name: str, data: bytes) -> None:
    """Takes the file that an answer said it `needs`."""
    if name in (_CLASSROOM_CODE, _FILE_READERS, _SCOREKEEPER_CODE):
        path = f"/tmp/{name.rpartition('/')[2]}"
        with open(path, "wb") as file:  # noqa: PTH123 (pathlib is 100 KB of download)
            file.write(data)
        sys.meta_path.append(_Archive(path))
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
    if route.startswith("classroom.") and not find_spec("sevens.classroom"):
        return as_json({"needs": _CLASSROOM_CODE})
    if route == "classroom.open_file" and not find_spec("sevens.classroom.pasted.files"):
        return as_json({"needs": _FILE_READERS})
    if route.startswith("score.") and not find_spec("sevens.scorekeeper"):
        return as_json({"needs": _SCOREKEEPER_CODE})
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
