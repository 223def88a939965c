"""The virtual environments of play.py and check.py. This needs only the standard library."""

import hashlib
import os
import subprocess
import sys
import tomllib
import venv
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from urllib.request import urlretrieve

from builder import ROOT, BuildError

# pip as one file, from its makers, for a Python that came with no way to install it.
PIP_ZIPAPP = "https://bootstrap.pypa.io/pip/pip.pyz"


def run_in(name: str, arguments: list[str], *, for_checks: bool = False) -> int:
    """Runs Python in the environment `name`, with the site built, and returns its exit code."""
    try:
        python = _prepare(ROOT / name, for_checks)
        if os.name == "posix":
            # So that signals and the terminal go straight to the program.
            os.execv(python, [str(python), *arguments])
        return subprocess.call([python, *arguments])
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def create(folder: Path) -> Path:
    """An empty environment. Returns its Python."""
    venv.create(folder, clear=True, symlinks=os.name == "posix")
    return _python_in(folder)


def pip_for(python: Path) -> list[str | Path]:
    """A pip command that installs for `python`. Debian leaves ensurepip out, and often pip too."""
    for command in _pips(python):
        if _works([*command, "--version"]):
            return command
    raise BuildError("Cannot find or download pip. On Debian or Ubuntu, install python3-venv.")


def _pips(python: Path) -> Iterator[list[str | Path]]:
    if find_spec("pip"):
        yield [sys.executable, "-m", "pip", "--python", python]
    if _works([python, "-m", "ensurepip"]):
        yield [python, "-m", "pip"]
    zipapp = python.with_name("pip.pyz")
    try:
        urlretrieve(PIP_ZIPAPP, zipapp)
    except OSError:
        return
    yield [python, zipapp]


def _prepare(folder: Path, for_checks: bool) -> Path:
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    wanted = hashlib.sha256(f"{project}{sys.version}{ROOT}".encode()).hexdigest()
    python, stamp = _python_in(folder), folder / ".installed"
    build: list[str | Path] = [python, "-m", "builder", *["--tools"] * for_checks]
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        _step("Building the site", build)
        return python
    _say(f"Installing into {folder.name}. This happens once, and takes a minute or two.")
    install = [*pip_for(create(folder)), "install", "--quiet", "--disable-pip-version-check"]
    _step("Installing packages", [*install, "--no-compile", *_requirements(project, for_checks)])
    _say("Solving the games and building the site.")
    _step("Building the site", build)
    _step("Installing Sevens", [*install, "--no-build-isolation", "--no-deps", "--editable", ROOT])
    stamp.write_text(wanted)
    return python


def _requirements(project: str, for_checks: bool) -> list[str]:
    settings = tomllib.loads(project)
    # Hatchling needs `editables` for an editable install.
    needed = ["editables", *settings["build-system"]["requires"]]
    needed += settings["project"]["dependencies"]
    if for_checks:
        needed += settings["dependency-groups"]["dev"]
        for extra in settings["project"]["optional-dependencies"].values():
            needed += extra
    return needed


def _python_in(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def _step(what: str, command: list[str | Path]) -> None:
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        raise BuildError(f"{what} failed; the reason is above.")


def _works(command: list[str | Path]) -> bool:
    return subprocess.run(command, capture_output=True).returncode == 0
