"""The modules that a bot imports for itself, as against those that are installed."""

import site
import sys
import sysconfig
from collections.abc import Callable
from contextlib import ExitStack, chdir, suppress
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any


class OwnModules:
    """Keeps one bot's modules and import path from the others: they exist only in this context.

    Given a `folder`, it works in that folder meanwhile.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self._own: dict[str, ModuleType] = {}
        self._path = list(sys.path)
        self._folder = folder
        self._way_back = ExitStack()

    def __enter__(self) -> None:
        self._known = set(sys.modules)
        self._outer_path = list(sys.path)
        sys.path[:] = self._path
        sys.modules.update(self._own)
        if self._folder:
            with suppress(OSError):  # a worker on another machine has no such folder
                self._way_back.enter_context(chdir(self._folder))

    def __exit__(self, *_: object) -> None:
        self._way_back.close()
        self._path = list(sys.path)
        sys.path[:] = self._outer_path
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
    """Whether to leave a module imported: installed ones are slow to load, compiled ones stuck."""
    file = getattr(module, "__file__", None)
    if not isinstance(file, str):
        # A folder with no __init__.py has only a path.
        return not hasattr(module, "__path__")
    return not file.lower().endswith(".py") or file.startswith(_installed())


@cache
def _installed() -> tuple[str, ...]:
    libraries = map(sysconfig.get_path, ("stdlib", "purelib", "platlib"))
    sevens = str(Path(__file__).parents[2] / "_")[:-1]
    return (*libraries, *site.getsitepackages(), site.getusersitepackages(), sevens)
