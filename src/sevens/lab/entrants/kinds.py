"""A bot as it is entered in a match: a built-in name, `file.py:name`, or a function."""

import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from inspect import getmodule
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from sevens.game import SevensError
from sevens.lab.entrants.importing import compiled, import_from
from sevens.lab.entrants.referee import Fault, MissingBotError, printable
from sevens.lab.limits import MAX_SOURCE_BYTES
from sevens.text.decoding import decode
from sevens.text.words import listed, quoted

Function = Callable[[Any], object]

MAX_NAME = 200
FUNCTION = "bot"  # what a league enters from each hand-in
NOT_PYTHON = (SyntaxError, ValueError, RecursionError, MemoryError)


@dataclass(frozen=True)
class BuiltIn:
    name: str
    kind: str


class League(NamedTuple):
    """The folders of the modules that a class shares, and the names there that are entrants."""

    folders: tuple[Path, ...]
    rivals: frozenset[str]


@dataclass(frozen=True)
class FromFile:
    """A function in a file. It carries the source, so a worker elsewhere needs no copy."""

    name: str
    path: Path
    source: str
    function: str
    league: League | None = None

    @property
    def folder(self) -> Path | None:
        """Where a hand-in runs. A file that is named by itself runs where its caller does."""
        return self.path.parent if self.league else None

    @property
    def uses_numpy(self) -> bool:
        return "numpy" in self.source

    def load(self) -> Function:
        """Runs the file in this process, with the modules beside it on the import path."""
        module = ModuleType(f"sevens_bot_{self.path.stem.replace('.', '_')}")
        module.__file__ = str(self.path)
        sys.modules[module.__name__] = module
        if self.league:
            # Last, so that one pupil's statistics.py is not what the whole class imports.
            import_from(self.path.parent, first=False)
            for folder in self.league.folders:
                import_from(folder, first=False, hidden=self.league.rivals)
        else:
            import_from(self.path.parent, first=True)
        exec(compiled(self.source, self.path), vars(module))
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
        if self.league:
            hint += f" Start the bot with the line: def {self.function}(view):"
        return shown(f"{self.path.name} has no function {quoted(self.function)}.{hint}")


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
    """A bot that cannot be read, be loaded or make a legal move, and so forfeits every game."""

    name: str
    cause: str
    fault: Fault = "broken"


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
    called = shown(file)
    source = checked_source(decode(read_bytes(Path(file), called)), called)
    return FromFile(name, Path(file).expanduser().resolve(), source, function)


def read_bytes(path: Path, called: str) -> bytes:
    """The whole of a file that is small enough to be a bot."""
    try:
        with path.expanduser().open("rb") as stream:
            data = stream.read(MAX_SOURCE_BYTES + 1)
    except (OSError, ValueError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise SevensError(f"Cannot read {called}: {reason}.") from None
    if len(data) > MAX_SOURCE_BYTES:
        raise SevensError(f"{called} is too large: a bot has {MAX_SOURCE_BYTES:,} bytes at most.")
    return data


def checked_source(source: str, called: str) -> str:
    """The source, if it is Python."""
    if source.startswith("{\\rtf"):
        raise SevensError(f"{called} was saved as rich text. Save it as plain text.")
    try:
        compiled(source, Path(called))
    except NOT_PYTHON as error:
        raise not_python(called, error) from None
    return source


def not_python(called: str, error: Exception) -> SevensError:
    if isinstance(error, SyntaxError) and error.lineno:
        mistake = shown(error.msg).rstrip(".")
        advice = f"Mend line {error.lineno}."
        if mistake.startswith(("invalid character", "invalid non-printable")):
            advice = f"Retype line {error.lineno}: pasting can change quotes and spaces."
        stop = "" if mistake.endswith("?") else "."
        return SevensError(f"{called} is not valid Python: {mistake}{stop} {advice}")
    return SevensError(
        f"{called} is not valid Python: {shown(str(error))}. Save the code as plain text."
    )


def _pickled(bot: Function, name: str) -> bytes:
    import cloudpickle  # type: ignore[import-untyped]  # here, as every process imports this module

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
    """Pickles a bot with its code and globals, as a worker may lack the caller's module."""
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
