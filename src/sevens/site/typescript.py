"""TypeScript types for the worker's routes, so that `tsc` checks the page against the engine."""

import json
from collections.abc import Sequence
from dataclasses import is_dataclass
from inspect import Parameter, signature
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from sevens.game.interface import Board
from sevens.game.options import RuleSet, Value
from sevens.game.review import OpenBoard
from sevens.games import GAMES
from sevens.rooms.view import RoomNews
from sevens.table.lesson import Lesson
from sevens.worker import ROUTE_MODULES, routes_in
from sevens.worker.opening import LocalGame, Opening

_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
}


def route_types() -> str:
    """A module that exports `Routes` and an interface for each class that a route mentions."""
    writer = _Writer()
    routes = []
    for game in GAMES.values():
        game.coach()  # which defines its kind of OpenBoard
    for module in ROUTE_MODULES:
        for route, function in routes_in(module).items():
            hints = get_type_hints(function)
            takes = "; ".join(
                f"{name}{'' if given.default is Parameter.empty else '?'}: "
                + writer.argument(hints[name])
                for name, given in signature(function).parameters.items()
            )
            gives = writer.type_of(hints["return"])
            routes.append(f'  "{route}": {{ takes: {{ {takes} }}; gives: {gives} }};\n')
    for sent_by_others in (Opening, LocalGame, Lesson, RoomNews):
        writer.type_of(sent_by_others)
    return f"export interface Routes {{\n{''.join(routes)}}}\n{''.join(writer.interfaces)}"


class _Writer:
    def __init__(self) -> None:
        self.interfaces: list[str] = []
        self._named: dict[str, type] = {}

    def argument(self, hint: Any) -> str:
        if isinstance(hint, type) and issubclass(hint, RuleSet):
            return self.type_of(dict[str, Value])
        return self.type_of(hint) + " | null" * is_dataclass(hint)

    def type_of(self, hint: Any) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin in (Union, UnionType):
            return " | ".join(map(self.type_of, arguments))
        if origin in (list, Sequence) or (origin is tuple and arguments[-1] is ...):
            return f"Array<{self.type_of(arguments[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.type_of, arguments))}]"
        if origin is dict:
            return f"Record<{self.type_of(arguments[0])}, {self.type_of(arguments[1])}>"
        if hint in (Board, OpenBoard):
            return " | ".join(map(self.type_of, hint.__subclasses__()))
        return _PLAIN.get(hint) or self._interface(hint)

    def _interface(self, shape: type) -> str:
        name = shape.__name__
        if name not in self._named:
            self._named[name] = shape
            fields = "".join(
                f"  {field}: {self.type_of(hint)};\n"
                for field, hint in get_type_hints(shape).items()
            )
            self.interfaces.append(f"export interface {name} {{\n{fields}}}\n")
        if self._named[name] is not shape:
            raise TypeError(f"Two classes that reach the page are both named {name}.")
        return name
