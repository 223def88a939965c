"""Lets a bot import the modules beside it, however their text is encoded."""

import sys
from functools import lru_cache
from importlib import machinery
from pathlib import Path
from types import CodeType, ModuleType
from warnings import catch_warnings

from sevens.text.decoding import decode


def import_from(folder: Path, *, first: bool, hidden: frozenset[str] = frozenset()) -> None:
    """Puts a folder first or last on the import path, without the modules that are `hidden`."""
    sys.path.insert(0 if first else len(sys.path), str(folder))
    sys.path_importer_cache[str(folder)] = _Finder(str(folder), hidden)


@lru_cache(maxsize=64)
def compiled(source: str, path: Path) -> CodeType:
    """A bot's source as code. It is cached, as a bot is loaded afresh for every batch."""
    with catch_warnings(action="ignore"):
        return compile(source, path, "exec", dont_inherit=True)


_decoded = lru_cache(maxsize=64)(decode)


class _Loader(machinery.SourceFileLoader):
    """Reads a module as a bot's own file is read, and leaves no __pycache__ among hand-ins."""

    def get_code(self, fullname: str) -> CodeType:
        return compiled(_decoded(self.get_data(self.path)), Path(self.path))


class _Finder(machinery.FileFinder):
    def __init__(self, folder: str, hidden: frozenset[str] = frozenset()) -> None:
        super().__init__(
            folder,
            (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
            (_Loader, machinery.SOURCE_SUFFIXES),
            (machinery.SourcelessFileLoader, machinery.BYTECODE_SUFFIXES),
        )
        self._hidden = hidden

    def find_spec(
        self, fullname: str, target: ModuleType | None = None
    ) -> machinery.ModuleSpec | None:
        spec = None if fullname in self._hidden else super().find_spec(fullname, target)
        for package in (spec and spec.submodule_search_locations) or ():
            sys.path_importer_cache[package] = _Finder(package)
        return spec
