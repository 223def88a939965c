"""What a module imports, read from its source. This also runs inside Pyodide."""

import ast
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

_NEVER_RUN = ("TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'")


def source_of(module: str, root: Path) -> Path | None:
    return _sources(root).get(module)


@cache
def imported_by(module: str, root: Path, *, lazily: bool = True) -> frozenset[str]:
    """The names that `module` imports, with its package and, if `lazily`, those in functions.

    `from a import b` gives both `a` and `a.b`, so some of the names are not modules.
    """
    path = source_of(module, root)
    if path is None:
        return frozenset()
    package = module if path.stem == "__init__" else module.rpartition(".")[0]
    names = {package, module.rpartition(".")[0], *_imports(_parsed(path), package, lazily)}
    return frozenset(names - {""})


def reachable(
    entries: Iterable[str],
    root: Path,
    *,
    lazily: bool = True,
    keep: Callable[[str], bool] = lambda module: True,
) -> dict[str, Path]:
    """The modules under `root` that `entries` lead to, with their files."""
    found: dict[str, Path] = {}
    waiting = list(entries)
    while waiting:
        module = waiting.pop()
        if module not in found and (path := source_of(module, root)) and keep(module):
            found[module] = path
            waiting.extend(imported_by(module, root, lazily=lazily))
    return found


def outside_imports(modules: Iterable[str], root: Path, *, lazily: bool = True) -> set[str]:
    names = {name for module in modules for name in imported_by(module, root, lazily=lazily)}
    return {name for name in names if not source_of(name.partition(".")[0], root)}


def needs_only_the_standard_library(module: str, root: Path) -> bool:
    """Whether `module` can be imported with nothing installed. Its functions may need more."""
    names = outside_imports(reachable([module], root, lazily=False), root, lazily=False)
    return all(name.partition(".")[0] in sys.stdlib_module_names for name in names)


@cache
def _sources(root: Path) -> dict[str, Path]:
    return {
        ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): path
        for path in root.rglob("*.py")
    }


@cache
def _parsed(path: Path) -> ast.Module:
    return ast.parse(path.read_bytes(), path)


def _imports(node: ast.AST, package: str, lazily: bool) -> Iterator[str]:
    inside: Iterable[ast.AST] = ()
    match node:
        case ast.Import():
            yield from (alias.name for alias in node.names)
        case ast.ImportFrom():
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield base
            yield from (f"{base}.{alias.name}" for alias in node.names)
        case ast.If() if ast.unparse(node.test) in _NEVER_RUN:
            inside = node.orelse
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            inside = node.body if lazily else ()
        case ast.Module() | ast.stmt() | ast.ExceptHandler() | ast.match_case():
            inside = ast.iter_child_nodes(node)
    for child in inside:
        yield from _imports(child, package, lazily)
