"""What a module imports, read from its source. This also runs inside Pyodide."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

_NEVER_RUN = ("TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'")


def source_of(module: str, root: Path) -> Path | None:
    stem = root.joinpath(*module.split("."))
    return next(
        (path for path in (stem / "__init__.py", stem.with_suffix(".py")) if path.is_file()), None
    )


@cache
def imported_by(module: str, root: Path) -> frozenset[str]:
    """Every name that importing or calling into `module` may import, its packages included.

    `from a import b` gives both `a` and `a.b`, so some of the names are not modules.
    """
    path = source_of(module, root)
    if path is None:
        return frozenset()
    package = module if path.stem == "__init__" else module.rpartition(".")[0]
    names = {package, *_imports(ast.parse(path.read_bytes(), path), package)}
    return frozenset(names - {""})


def reachable(entries: Iterable[str], root: Path) -> dict[str, Path]:
    """The modules under `root` that `entries` lead to, with their files."""
    found: dict[str, Path] = {}
    waiting = list(entries)
    while waiting:
        module = waiting.pop()
        if module not in found and (path := source_of(module, root)):
            found[module] = path
            waiting.extend(imported_by(module, root))
    return found


def _imports(node: ast.AST, package: str) -> Iterator[str]:
    match node:
        case ast.Import():
            yield from (alias.name for alias in node.names)
        case ast.ImportFrom():
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield base
            yield from (f"{base}.{alias.name}" for alias in node.names)
        case ast.If() if ast.unparse(node.test) in _NEVER_RUN:
            for child in node.orelse:
                yield from _imports(child, package)
        case ast.expr():
            return
        case _:
            for part in ast.iter_child_nodes(node):
                yield from _imports(part, package)
