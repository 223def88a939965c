"""A bot as it is entered in a match: a built-in name, `file.py:name`, or a function."""

import codecs
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, ModuleSpec, SourceFileLoader
from importlib.util import decode_source
from inspect import getmodule
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any
from warnings import catch_warnings

from sevens.game import SevensError
from sevens.lab.referee import MissingBotError, printable
from sevens.text.words import listed, quoted

Function = Callable[[Any], object]

MAX_NAME = 200
MAX_SOURCE_BYTES = 10_000_000


@dataclass(frozen=True)
class BuiltIn:
    name: str
    kind: str


@dataclass(frozen=True)
class FromFile:
    """The source travels with the entry, so a worker on another machine needs no copy."""

    name: str
    path: Path
    source: str
    function: str
    # For a file from a league's folder, the modules there that are bots.
    rivals: frozenset[str] | None = None

    @classmethod
    def read(cls, name: str, path: Path, called: str, function: str) -> "FromFile":
        try:
            path = path.expanduser().resolve()
            with path.open("rb") as stream:
                data = stream.read(MAX_SOURCE_BYTES + 1)
        except (OSError, ValueError, RuntimeError) as error:
            reason = getattr(error, "strerror", None) or error
            raise SevensError(f"Cannot read {called}: {reason}.") from None
        return cls(name, path, _python_source(data, called), function)

    @property
    def in_league(self) -> bool:
        return self.rivals is not None

    @property
    def names_function(self) -> bool:
        return self.function in _compiled(self.source, self.path).co_names

    @property
    def uses_numpy(self) -> bool:
        return "numpy" in self.source

    def load(self) -> Function:
        """Runs the file in this process, with the modules beside it on the import path."""
        module = ModuleType(f"sevens_bot_{self.path.stem}")
        module.__file__ = str(self.path)
        sys.modules[module.__name__] = module
        folder = str(self.path.parent)
        if self.rivals is None:
            sys.path.insert(0, folder)
        else:
            # Last, so that one pupil's statistics.py is not what the whole class imports.
            sys.path.append(folder)
            sys.path_importer_cache[folder] = _LeagueFolder(folder, self.rivals)
        exec(_compiled(self.source, self.path), vars(module))
        found: Function | None = getattr(module, self.function, None)
        if not callable(found):
            raise MissingBotError(self._no_such_function(module))
        return found

    def _no_such_function(self, module: ModuleType) -> str:
        functions = [
            name
            for name, value in vars(module).items()
            if callable(value) and getattr(value, "__module__", None) == module.__name__
        ]
        likely = get_close_matches(self.function, functions, n=3, cutoff=0)
        hint = f" Did you mean {listed(likely, 'or')}?" if likely else ""
        return shown(f"{self.path.name} has no function {quoted(self.function)}.{hint}")


class _LeagueFolder(FileFinder):
    """Finds the helpers in a folder, but not the other entrants."""

    def __init__(self, folder: str, rivals: frozenset[str]) -> None:
        super().__init__(folder, (SourceFileLoader, SOURCE_SUFFIXES))
        self._rivals = rivals

    def find_spec(self, fullname: str, target: ModuleType | None = None) -> ModuleSpec | None:
        return None if fullname in self._rivals else super().find_spec(fullname, target)


@lru_cache(maxsize=8)
def _compiled(source: str, path: Path) -> CodeType:
    with catch_warnings(action="ignore"):
        return compile(source, path, "exec", dont_inherit=True)


@dataclass(frozen=True)
class Pickled:
    name: str
    data: bytes

    @property
    def uses_numpy(self) -> bool:
        return b"numpy" in self.data

    def load(self) -> Function:
        function: Function = pickle.loads(self.data)
        return function


@dataclass(frozen=True)
class Live:
    """A function that is called where it stands, in the caller's own process."""

    name: str
    function: Function
    uses_numpy = False

    def load(self) -> Function:
        return self.function


@dataclass(frozen=True)
class Broken:
    """A file in a league's folder that cannot play, and so forfeits every game."""

    name: str
    cause: str


Users = FromFile | Pickled | Live
Entrant = BuiltIn | Users | Broken


def enter(bot: str | Function, name: str | None = None, *, isolate: bool) -> BuiltIn | Users:
    """Reads and checks what it can without running any of the user's code."""
    if isinstance(bot, str):
        text = bot.strip()
        if ":" in text or text.lower().endswith(".py"):
            return _from_file(text, shown(name or text))
        return BuiltIn(shown(name or text), text)
    name = shown(name or _name_of(bot))
    return Pickled(name, _pickled(bot, name)) if isolate else Live(name, bot)


def _name_of(bot: object) -> str:
    function = getattr(bot, "func", bot)
    return str(getattr(function, "__name__", type(function).__name__))


def shown(text: str) -> str:
    return printable(text, MAX_NAME)


def _from_file(text: str, name: str) -> FromFile:
    file, _, function = (part.strip() for part in text.rpartition(":"))
    if not file or not function.isidentifier():
        raise SevensError(
            f"Name your own bot as file.py:function, such as mine.py:bot, not {quoted(text, 80)}."
        )
    return FromFile.read(name, Path(file), shown(file), function)


def _python_source(data: bytes, file: str) -> str:
    if len(data) > MAX_SOURCE_BYTES:
        raise SevensError(f"{file} is too large: a bot has {MAX_SOURCE_BYTES:,} bytes at most.")
    try:
        source = _decoded(data)
        _compiled(source, Path(file))
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise SevensError(f"{file} is not valid Python: {shown(str(error))}.") from None
    return source


def _decoded(data: bytes) -> str:
    """Python's own rules, and then the two ways in which Windows editors save a file."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    try:
        return decode_source(data)
    except (SyntaxError, UnicodeDecodeError):
        return data.decode("cp1252")


def _pickled(bot: Function, name: str) -> bytes:
    import cloudpickle  # type: ignore[import-untyped]  # here, as every host imports this module

    with suppress(Exception):
        return _pickled_by_value(bot)
    try:
        return bytes(cloudpickle.dumps(bot))
    except Exception as error:
        raise SevensError(
            f"The bot {name} cannot be sent to another process ({shown(str(error))}). "
            "Enter it as file.py:name, or pass isolate=False to run it in this process."
        ) from error


def _pickled_by_value(bot: Function) -> bytes:
    """With its code and globals, as a worker may not be able to import the caller's module."""
    import cloudpickle

    module = getmodule(getattr(bot, "func", bot))
    installed = module is None or module.__name__.partition(".")[0] == "sevens"
    if installed or "site-packages" in (getattr(module, "__file__", None) or ""):
        return bytes(cloudpickle.dumps(bot))
    cloudpickle.register_pickle_by_value(module)
    try:
        return bytes(cloudpickle.dumps(bot))
    finally:
        cloudpickle.unregister_pickle_by_value(module)
