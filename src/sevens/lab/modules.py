"""The modules that a bot imports for itself, as against those that are installed."""

import site
import sys
import sysconfig
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any


class OwnModules:
    """A context that takes a bot's modules and import path away with it, and brings them back."""

    def __init__(self) -> None:
        self._own: dict[str, ModuleType] = {}
        self._path = list(sys.path)

    def __enter__(self) -> None:
        self._known, self._outer_path = set(sys.modules), list(sys.path)
        sys.path[:] = self._path
        sys.modules.update(self._own)

    def __exit__(self, *_: object) -> None:
        self._path, sys.path[:] = list(sys.path), self._outer_path
        new = sys.modules.keys() - self._known
        # One module that has to stay keeps its whole package.
        staying = {_package(name) for name in new if _stays(sys.modules[name])}
        self._own = {name: sys.modules.pop(name) for name in new if _package(name) not in staying}

    def around(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: object) -> object:
            with self:
                return function(*arguments)

        return call


def _package(name: str) -> str:
    return name.partition(".")[0]


def _stays(module: object) -> bool:
    """What is installed is slow to import again, and what is compiled cannot be."""
    file = getattr(module, "__file__", None)
    if not isinstance(file, str):
        # A folder with no __init__.py has only a path.
        return not hasattr(module, "__path__")
    return not file.lower().endswith(".py") or file.startswith(_installed())


@cache
def _installed() -> tuple[str, ...]:
    libraries = map(sysconfig.get_path, ("stdlib", "purelib", "platlib"))
    sevens = str(Path(__file__).parents[1] / "_")[:-1]
    return (*libraries, *site.getsitepackages(), site.getusersitepackages(), sevens)
