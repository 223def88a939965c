"""Gathers the libraries with which the lab opens a teacher's file, for an archive of their own."""

import shutil
from importlib.metadata import Distribution, distribution
from pathlib import Path

MODULE = "sevens.classroom.pasted.files"
LIBRARIES = ("chardet", "defusedxml", "et_xmlfile", "openpyxl")


def versions() -> list[str]:
    return [f"{name} {distribution(name).version}" for name in LIBRARIES]


def gather(folder: Path) -> None:
    """Copies their Python and their data into `folder`, without any code built for this machine."""
    unwanted = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd", "*.yaml", "py.typed")
    for name in LIBRARIES:
        shutil.copytree(str(distribution(name).locate_file(name)), folder / name, ignore=unwanted)


def licences() -> dict[str, str]:
    """The text of each library's licence, by its name and version."""
    texts = [_licence(distribution(name)) for name in LIBRARIES]
    return dict(zip(versions(), texts, strict=True))


def _licence(library: Distribution) -> str:
    files = [file for file in library.files or () if file.name.upper().startswith("LICEN")]
    if not files:
        raise FileNotFoundError(f"{library.name} is bundled, but has no licence file.")
    return "\n\n".join(file.read_text(encoding="utf-8").strip() for file in files)
