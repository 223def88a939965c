"""The modules beside a bot's file. Two people's bots may each have a `helpers.py` of their own."""

import builtins
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any


class Neighbours:
    """Holds one bot's modules, which are in `sys.modules` only while that bot is importing."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._own: dict[str, ModuleType] = {}
        self._beside: dict[str, bool] = {}

    def builtins(self) -> dict[str, Any]:
        """For the bot's module, so that an import inside a function finds its own too."""
        return vars(builtins) | {"__import__": self._import}

    @contextmanager
    def in_reach(self) -> Iterator[None]:
        folder, known = str(self._folder), set(sys.modules)
        sys.path[:] = [folder, *(entry for entry in sys.path if entry != folder)]
        sys.modules.update(self._own)
        try:
            yield
        finally:
            self._take_back(set(sys.modules) - known)

    def _import(self, name: str, *arguments: Any, **named: Any) -> ModuleType:
        top = name.partition(".")[0]
        if top not in self._beside:
            self._beside[top] = any(home.is_file() for home in self._homes(top))
        if not self._beside[top]:
            return __import__(name, *arguments, **named)
        with self.in_reach():
            return __import__(name, *arguments, **named)

    def _homes(self, top: str) -> tuple[Path, Path]:
        return self._folder / f"{top}.py", self._folder / top / "__init__.py"

    def _take_back(self, imported: set[str]) -> None:
        packages = defaultdict(list)
        for name in imported:
            packages[name.partition(".")[0]].append(name)
        for top, names in packages.items():
            files = [Path(getattr(sys.modules[name], "__file__", None) or "") for name in names]
            is_ours = any(home in files for home in self._homes(top))
            # Compiled modules cannot be imported twice.
            if is_ours and all(file.suffix == ".py" for file in files):
                self._own |= {name: sys.modules.pop(name) for name in names}
