"""TypeScript types for the worker's routes, so that `tsc` checks the page against the engine."""

import json
from collections.abc import Sequence
from dataclasses import is_dataclass
from inspect import Parameter, signature
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from sevens.classroom.class_game.commands import ClassCommand
from sevens.game.board import Board
from sevens.game.commands import TAG_FIELD, commands_in
from sevens.game.fields import declared
from sevens.game.options import RuleSet, Value
from sevens.rooms.commands import PROTOCOL, Hello, RoomCommand
from sevens.rooms.view import RoomNews
from sevens.study.course import CourseLesson
from sevens.study.guided import GuidedGame
from sevens.study.variant_guides import VariantText
from sevens.study.variants import Variant
from sevens.table.commands import TableCommand
from sevens.worker import ROUTE_MODULES, routes_in
from sevens.worker.opening import Opening

_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
}
# The sets of commands that the page sends, by the names that it knows them by.
_COMMAND_SETS: dict[str, object] = {
    "TableCommand": TableCommand,
    "ClassCommand": ClassCommand,
    "RoomCommand": RoomCommand,
}


def route_types() -> str:
    """A module that exports `Routes` and an interface for each class that a route mentions."""
    writer = _Writer()
    routes = []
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
    not_from_routes = (
        Opening,
        GuidedGame,
        CourseLesson,
        Variant,
        VariantText,
        RoomNews,
        Hello,
    )
    for sent_by_others in not_from_routes:
        writer.type_of(sent_by_others)
    writer.interfaces.append(f"export type RoomProtocol = {PROTOCOL};\n")
    for name, commands in _COMMAND_SETS.items():
        writer.interfaces.append(f"export type {name} = {writer.type_of(commands)};\n")
    return f"export interface Routes {{\n{''.join(routes)}}}\n{''.join(writer.interfaces)}"


class _Writer:
    def __init__(self) -> None:
        self.interfaces: list[str] = []
        self._named: dict[str, type] = {}

    def argument(self, hint: Any) -> str:
        if isinstance(hint, type) and issubclass(hint, RuleSet):
            return self.type_of(dict[str, Value])
        has_defaults = not commands_in(hint) and is_dataclass(hint)
        return self.type_of(hint) + " | null" * has_defaults

    def type_of(self, hint: Any) -> str:
        origin = get_origin(hint)
        arguments = get_args(hint)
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
        if hint is Board:
            return " | ".join(map(self.type_of, hint.__subclasses__()))
        if commands_in(hint):
            return self._command(hint)
        return _PLAIN.get(hint) or self._interface(hint)

    def _command(self, command: Any) -> str:
        fields = [f"{TAG_FIELD}: {json.dumps(command.tag)}"]
        for name, hint, is_required in declared(command):
            fields.append(f"{name}{'' if is_required else '?'}: {self.type_of(hint)}")
        return f"{{ {'; '.join(fields)} }}"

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
