"""A bot as it is entered in a match: a built-in name, `file.py:name`, or a function."""

import codecs
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from importlib.util import decode_source
from inspect import getmodule
from pathlib import Path
from types import ModuleType
from typing import Any

import cloudpickle  # type: ignore[import-untyped]

from sevens.game import SevensError
from sevens.lab.neighbours import Neighbours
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

    @property
    def uses_numpy(self) -> bool:
        return "numpy" in self.source

    def load(self) -> Function:
        module = ModuleType(f"sevens_bot_{self.path.stem}")
        module.__file__ = str(self.path)
        sys.modules[module.__name__] = module
        neighbours = Neighbours(self.path.parent)
        vars(module)["__builtins__"] = neighbours.builtins()
        with neighbours.in_reach():
            exec(compile(self.source, self.path, "exec", dont_inherit=True), vars(module))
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
        return f"{_shown(self.path.name)} has no function {quoted(self.function)}.{hint}"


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


Entrant = BuiltIn | FromFile | Pickled | Live


def enter(bot: str | Function, name: str | None = None, *, isolate: bool) -> Entrant:
    """Reads and checks what it can without running any of the user's code."""
    if isinstance(bot, str):
        text = bot.strip()
        if ":" in text or text.lower().endswith(".py"):
            return _from_file(text, _shown(name or text))
        return BuiltIn(_shown(name or text), text)
    name = _shown(name or _name_of(bot))
    return Pickled(name, _pickled(bot, name)) if isolate else Live(name, bot)


def _name_of(bot: object) -> str:
    function = getattr(bot, "func", bot)
    return str(getattr(function, "__name__", type(function).__name__))


def _shown(text: str) -> str:
    return printable(text, MAX_NAME)


def _from_file(text: str, name: str) -> FromFile:
    file, _, function = (part.strip() for part in text.rpartition(":"))
    if not file or not function.isidentifier():
        raise SevensError(
            f"Name your own bot as file.py:function, such as mine.py:bot, not {quoted(text, 80)}."
        )
    try:
        path = Path(file).expanduser().resolve()
        with path.open("rb") as stream:
            data = stream.read(MAX_SOURCE_BYTES + 1)
    except (OSError, ValueError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise SevensError(f"Cannot read {_shown(file)}: {reason}.") from None
    return FromFile(name, path, _python_source(data, _shown(file)), function)


def _python_source(data: bytes, file: str) -> str:
    if len(data) > MAX_SOURCE_BYTES:
        raise SevensError(f"{file} is too large: a bot has {MAX_SOURCE_BYTES:,} bytes at most.")
    try:
        source = _decoded(data)
        compile(source, file, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise SevensError(f"{file} is not valid Python: {_shown(str(error))}.") from None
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
    with suppress(Exception):
        return _pickled_by_value(bot)
    try:
        return bytes(cloudpickle.dumps(bot))
    except Exception as error:
        raise SevensError(
            f"The bot {name} cannot be sent to another process ({_shown(str(error))}). "
            "Enter it as file.py:name, or pass isolate=False to run it in this process."
        ) from error


def _pickled_by_value(bot: Function) -> bytes:
    """With its code and globals, as a worker may not be able to import the caller's module."""
    module = getmodule(getattr(bot, "func", bot))
    installed = module is None or module.__name__.partition(".")[0] == "sevens"
    if installed or "site-packages" in (getattr(module, "__file__", None) or ""):
        return bytes(cloudpickle.dumps(bot))
    cloudpickle.register_pickle_by_value(module)
    try:
        return bytes(cloudpickle.dumps(bot))
    finally:
        cloudpickle.unregister_pickle_by_value(module)
