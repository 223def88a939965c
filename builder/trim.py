"""Packs the Python that the page runs: our modules and the standard library that they use.

This runs inside Pyodide, because only that Python can write its own .pyc files.
"""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from builder.imports import imported_by, source_of

# No import statement names these: C code loads them, for huge integers and for codecs.
_UNSEEN = ("_pylong", "encodings.ascii", "encodings.cp437", "encodings.latin_1")
_TEXT_FILE_CODECS = ("cp1252", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le", "utf_32")
# Library modules import these only for their own command lines and self-tests.
_TOOLS = frozenset({"argparse", "doctest", "pdb", "pydoc", "test", "unittest"})


def pack(source: str, destination: str) -> None:
    library, ours = Path("/tmp/library"), Path(source)
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        archive.extractall(library)
    sys.path.insert(0, source)

    modules = _our_modules(ours)
    used = {name for module in modules for name in imported_by(module, ours)}
    # A library function may import on first use, as Counter.most_common does heapq.
    lazy = {name for module in used for name in imported_by(module, library)}
    for name in sorted(used | lazy):
        if source_of(name, library) and name not in _TOOLS:
            _try_import(name)
    needed = {*sys.modules, *_UNSEEN}
    needed.update(f"encodings.{codec}" for codec in _TEXT_FILE_CODECS)

    with ZipFile(destination, "w") as archive:
        # The library goes without its docstrings.
        for root, names, optimize in ((library, needed, 2), (ours, modules, 0)):
            for path in sorted({path for name in names if (path := source_of(name, root))}):
                name = path.relative_to(root).as_posix()
                code = compile(
                    path.read_bytes(), name, "exec", dont_inherit=True, optimize=optimize
                )
                pyc = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
                archive.writestr(ZipInfo(f"{name}c"), pyc, ZIP_DEFLATED, 9)


def _our_modules(root: Path) -> set[str]:
    """What the worker's routes lead to, but for modules that need more than Pyodide has."""
    routes = import_module("sevens.worker").ROUTE_MODULES
    waiting = [import_module(f"sevens.worker.{name}").__name__ for name in routes]
    found: set[str] = set()
    while waiting:
        name = waiting.pop()
        if name not in found and source_of(name, root) and _try_import(name):
            found.add(name)
            waiting.extend(imported_by(name, root))
    return found | {name for name in sys.modules if name.partition(".")[0] == "sevens"}


def _try_import(name: str) -> bool:
    try:
        import_module(name)
    except ModuleNotFoundError:
        return False
    return True
