"""Packs the Python that the page runs: the standard library that is used, then our modules.

This runs inside Pyodide, because only that Python can write its own .pyc files.
"""

import marshal
import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from builder import SOURCE
from builder.imports import imported_by, source_of

_RUNNING_LIBRARY = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
# No import statement names these: C code loads them, for huge integers and for codecs.
_CODECS = "ascii cp437 cp1252 latin_1 utf_8_sig utf_16 utf_16_be utf_16_le utf_32"
_UNSEEN = ("_pylong", *(f"encodings.{codec}" for codec in _CODECS.split()))
# The library imports these for its self-tests, for file URLs, or when its C code is missing,
# and `threading` only to load a module lazily.
_NEVER_USED = {
    "argparse",
    "doctest",
    "statistics",
    "threading",
    "urllib.request",
    "_pydatetime",
    "_pydecimal",
}
# Of the library, no module that a player needs imports these, so they travel with the classroom.
_FOR_THE_CLASSROOM = {"csv.pyc", "statistics.pyc"}


def pack_library(used: list[str], booted: set[str], destination: str) -> None:
    """Packs what Pyodide loaded as it `booted`, the modules in `used`, and all that those load."""
    library = Path("/tmp/library")
    with ZipFile(_RUNNING_LIBRARY) as archive:
        archive.extractall(library)
    shutil.copyfile(sys.modules["sitecustomize"].__file__ or "", library / "sitecustomize.py")
    # A library function may import on first use, as Counter.most_common does heapq.
    lazy = {name for module in used for name in imported_by(module, library)} - _NEVER_USED
    # Forget what only this packing has loaded.
    for name in sys.modules.keys() - booted:
        del sys.modules[name]
    for name in sorted({*used, *lazy}):
        if source_of(name, library):
            # Some are for other systems.
            with suppress(ImportError):
                import_module(name)
    # A stand-in has no spec, and a frozen module is inside the interpreter.
    loaded = {spec.name for it in sys.modules.values() if (spec := getattr(it, "__spec__", None))}
    needed = {name for name in (*loaded, *_UNSEEN) if not FrozenImporter.find_spec(name)}
    _add(destination, needed, library)


def pack_ours(modules: list[str], destination: str, archives: str) -> None:
    """Packs the trimmed library that Pyodide is running on, and our own `modules`.

    The classroom's and the scorekeeper's go apart, into the folder `archives`.
    """
    from sevens.worker.archives import CLASSROOM, SCOREKEEPER

    with (
        ZipFile(_RUNNING_LIBRARY) as library,
        ZipFile(destination, "w") as engine,
        ZipFile(_place_for(CLASSROOM.file, archives), "w") as apart,
    ):
        for name in library.namelist():
            if name in _FOR_THE_CLASSROOM:
                apart.writestr(ZipInfo(name), library.read(name), ZIP_DEFLATED)
            else:
                engine.writestr(ZipInfo(name), library.read(name))
    rest = {*modules}
    for archive in (CLASSROOM, SCOREKEEPER):
        held = {name for name in modules if name.startswith(archive.module)}
        _add(_place_for(archive.file, archives), held, SOURCE, ZIP_DEFLATED)
        rest -= held
    _add(destination, rest, SOURCE)


def pack_readers(ours: list[str], libraries: str, trimmed: str, archives: str) -> None:
    """Packs the file readers, their `libraries`, and what they use that `trimmed` lacks."""
    from sevens.worker.archives import FILE_READERS

    destination = _place_for(FILE_READERS.file, archives)
    sys.path.append(libraries)
    _open_samples()
    library = Path("/tmp/library")
    with ZipFile(_RUNNING_LIBRARY) as archive:
        archive.extractall(library)
    with ZipFile(trimmed) as archive:
        present = {library / name.removesuffix("c") for name in archive.namelist()}
    loaded = {name for name in sys.modules if not FrozenImporter.find_spec(name)}
    missing = {name for name in loaded if source_of(name, library) not in present}
    _add(destination, missing, library, ZIP_DEFLATED)
    _add(destination, ours, SOURCE, ZIP_DEFLATED)
    root = Path(libraries)
    # The detector loads its stages as it comes to need them.
    stages = {f"chardet.pipeline.{path.stem}" for path in root.glob("chardet/pipeline/*.py")}
    _add(destination, loaded | stages, root, ZIP_DEFLATED)
    with ZipFile(destination, "a") as archive:
        for path in sorted(root.rglob("*.bin")):
            name = path.relative_to(root).as_posix()
            archive.writestr(ZipInfo(name), path.read_bytes(), ZIP_DEFLATED)


def _place_for(file: str, folder: str) -> str:
    path = Path(folder, file)
    path.parent.mkdir(parents=True, exist_ok=True)
    return str(path)


def _open_samples() -> None:
    """Opens a file of each kind, so that all that this takes is loaded."""
    from openpyxl import Workbook

    from sevens.classroom.pasted.files import open_file

    book = Workbook()
    book.active.append(["Red", 28, "=B1"])
    book.save("/tmp/sample.xlsx")
    open_file(Path("/tmp/sample.xlsx").read_bytes())
    for text, encoding in (("Zoë", "cp1252"), ("名前,得点", "cp932")):
        open_file(text.encode(encoding))


def _add(destination: str, modules: Iterable[str], root: Path, method: int = ZIP_STORED) -> None:
    with ZipFile(destination, "a") as archive:
        for path in sorted({path for module in modules if (path := source_of(module, root))}):
            name = path.relative_to(root).as_posix()
            code = compile(path.read_bytes(), name, "exec", dont_inherit=True, optimize=2)
            compiled = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            archive.writestr(ZipInfo(f"{name}c"), compiled, method)
