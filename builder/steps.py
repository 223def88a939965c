"""The steps of a build, their inputs and their order."""

import json
import shutil
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from builder import LANGUAGES, ROOT, SOURCE, STATIC, WEB, file_readers
from builder.cache import CACHE, cached, files_in, lock
from builder.imports import needs_only_the_standard_library, outside_imports, reachable
from builder.run import PACKAGE_LOCK, install_packages, node, python

_BUILDER = ROOT / "builder"
_TOOLS = WEB / "tools"
_GENERATED = WEB / "generated"
_PACKER = _TOOLS / "python.ts"
_PACKER_MODULES = [_BUILDER / name for name in ("trim.py", "imports.py", "stand_ins.py")]
_PACKING = [PACKAGE_LOCK, _PACKER, *_PACKER_MODULES]
_STEPS_AT_ONCE = 11  # all of them, so that none waits for a thread


def build(*, quick: bool = False) -> None:
    """Brings the package's site up to date. `quick` keeps the last tables."""
    worker = [f"sevens.worker.{path.stem}" for path in (SOURCE / "sevens/worker").glob("[!_]*.py")]
    with ThreadPoolExecutor(_STEPS_AT_ONCE) as pool:
        tables = pool.submit(_generate, "tables", ["sevens.dice.solver.source"], stale=quick)
        guides = sorted(SOURCE.glob("sevens/*/guide"))
        entries = [*worker, "sevens.site.typescript"]
        catalogues = [_BUILDER / "messages.py", *sorted(LANGUAGES.glob("*.po"))]
        interface = pool.submit(_generate, "interface", entries, *guides, *catalogues)
        languages = pool.submit(_generate, "languages", entries, *guides, *catalogues)
        rolls = pool.submit(_generate, "first-rolls", ["sevens.study.first_rolls"], *catalogues)
        course = pool.submit(_generate, "course", entries, *guides, *catalogues)
        puzzles = pool.submit(_puzzles)
        ours = reachable(worker, SOURCE, keep=_is_for_the_page)
        install_packages()
        icons = pool.submit(_icons)
        brotli = pool.submit(_brotli)
        library = _pack_library(ours)
        engine = pool.submit(_pack_engine, ours, library)
        readers = pool.submit(_pack_readers, ours, library)
        with lock("publish"):
            shutil.copytree(interface.result(), _GENERATED, dirs_exist_ok=True)
            previews = pool.submit(_previews)
            # In the order that tools/site.ts takes them.
            steps = [engine, tables, icons, brotli, puzzles]
            steps += [languages, course, rolls, previews, readers]
            _publish(_bundle(*(step.result() for step in steps)))


def copy_site(destination: Path) -> None:
    """A copy of the package's site that no build can change, or catch half replaced."""
    with lock("publish"):
        shutil.copytree(STATIC, destination, dirs_exist_ok=True)


def _generate(job: str, entries: list[str], *more: Path, stale: bool = False) -> Path:
    inputs = [_BUILDER / "generate.py", *more, *reachable(entries, SOURCE).values()]
    return cached(job, inputs, lambda out: python("-m", "builder.generate", job, out), stale=stale)


def _pack_library(ours: dict[str, Path]) -> Path:
    """The part of the standard library that `ours` use. It is slow, so is cached apart."""
    used = " ".join(sorted(filter(_is_library_module, outside_imports(ours, SOURCE))))
    return cached("library", [*_PACKING, used], lambda out: node(_PACKER, "library", out, used))


def _pack_engine(ours: dict[str, Path], library: Path) -> Path:
    inputs = [*_PACKING, library, *ours.values()]
    return cached("python", inputs, lambda out: node(_PACKER, "ours", out, " ".join(ours), library))


def _pack_readers(ours: dict[str, Path], library: Path) -> Path:
    readers = reachable([file_readers.MODULE], SOURCE, keep=lambda module: module not in ours)

    def pack(out: Path) -> None:
        file_readers.gather(out / "libraries")
        node(_PACKER, "readers", out, " ".join(readers), library)
        shutil.rmtree(out / "libraries")
        (out / "licences.json").write_text(json.dumps(file_readers.licences()))

    sources = [_BUILDER / "file_readers.py", ours["sevens.worker.archives"], *readers.values()]
    return cached("readers", [*_PACKING, library, *sources, *file_readers.versions()], pack)


def _is_for_the_page(module: str) -> bool:
    """Each game's `display` prints and draws the library's states, which the page never does."""
    if module == file_readers.MODULE:
        return False  # It is packed apart.
    return not module.endswith(
        ("dice.display", "cards.display")
    ) and needs_only_the_standard_library(module, SOURCE)


def _is_library_module(name: str) -> bool:
    """Whether this names a module of the standard library, rather than something in one."""
    package, _, rest = name.partition(".")
    home = Path(sysconfig.get_path("stdlib"), *name.split("."))
    is_module = not rest or home.is_dir() or home.with_suffix(".py").is_file()
    return package in sys.stdlib_module_names and is_module


def _puzzles() -> Path:
    """Each game's collection, under the name by which the worker asks for it."""
    collections = sorted(SOURCE.glob("sevens/*/puzzles/collection.txt"))

    def copy(out: Path) -> None:
        (out / "puzzles").mkdir()
        for path in collections:
            shutil.copyfile(path, out / "puzzles" / f"{path.parents[1].name}.txt")

    return cached("puzzles", [*collections, _BUILDER / "steps.py"], copy)


def _icons() -> Path:
    script = _TOOLS / "icons.ts"
    return cached("icons", [PACKAGE_LOCK, script, WEB / "icons"], lambda out: node(script, out))


def _previews() -> Path:
    script = _TOOLS / "previews.ts"
    art = [path for name in ("card*.tsx", "die.tsx") for path in (WEB / "src/ui").glob(name)]
    scenes = [WEB / "src/shell/pages/previews.tsx", _GENERATED / "variants.json"]
    inputs = [PACKAGE_LOCK, script, _TOOLS / "drawing.ts", *scenes, *art]
    return cached("previews", inputs, lambda out: node(script, out))


def _brotli() -> Path:
    script = _TOOLS / "brotli.ts"
    return cached("brotli", [PACKAGE_LOCK, script], lambda out: node(script, out))


def _bundle(*parts: Path) -> Path:
    loose = [path for path in WEB.iterdir() if path.is_file()]
    inputs = [*parts, *loose, ROOT / "LICENSE", WEB / "src", WEB / "licences", _TOOLS, _GENERATED]
    return cached("site", inputs, lambda out: node(_TOOLS / "site.ts", out, *parts))


def _publish(site: Path) -> None:
    if _contents(site) == _contents(STATIC):
        return
    fresh = CACHE / "static.new"
    old = CACHE / "static.old"
    for leftover in (fresh, old):
        shutil.rmtree(leftover, ignore_errors=True)
    shutil.copytree(site, fresh)
    if STATIC.exists():
        STATIC.rename(old)
    fresh.rename(STATIC)
    shutil.rmtree(old, ignore_errors=True)


def _contents(folder: Path) -> dict[Path, bytes]:
    return {path.relative_to(folder): path.read_bytes() for path in files_in(folder)}
