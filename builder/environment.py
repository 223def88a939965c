"""The virtual environments of play.py and check.py. This needs only the standard library."""

import hashlib
import os
import signal
import subprocess
import sys
import tomllib
import venv
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.request import urlretrieve

from builder import ROOT, SOURCE, BuildError

Command = list[str | Path]

# pip as one file, from its makers, for a Python that came with no way to install it.
PIP_ZIPAPP = "https://bootstrap.pypa.io/pip/pip.pyz"


def run_in(name: str, arguments: list[str], *, for_checks: bool = False) -> int:
    """Runs Python in the environment `name`, with the site built, and returns its exit code."""
    try:
        python = _prepare(ROOT / name, for_checks)
        # Not a .pth file: a Mac may mark one in a dot-folder as hidden, and Python then skips it.
        paths = filter(None, [str(SOURCE), os.environ.get("PYTHONPATH")])
        os.environ["PYTHONPATH"] = os.pathsep.join(paths)
        if os.name == "posix":
            # So that signals and the terminal go straight to the program.
            os.execv(python, [str(python), *arguments])
        return wait_for([python, *arguments])
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def wait_for(command: Command) -> int:
    """Runs a program to its end. It hears Ctrl-C itself, and must not be killed while it stops."""
    for name in ("SIGINT", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: None)
    return subprocess.call(command)


def create(folder: Path) -> Path:
    """Makes an empty environment, and returns its Python."""
    venv.create(folder, clear=True, symlinks=os.name == "posix")
    return _python_in(folder)


def pip_for(python: Path) -> Command:
    """A pip command that installs for `python`. Debian leaves ensurepip out, and often pip too."""
    for command in _pips(python):
        if _works([*command, "--version"]):
            return command
    raise BuildError("Cannot find or download pip. On Debian or Ubuntu, install python3-venv.")


def _pips(python: Path) -> Iterator[Command]:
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
    python = _python_in(folder)
    stamp = folder / ".installed"
    build: Command = [python, "-m", "builder"]
    if for_checks:
        build.append("--tools")
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        _step("Building the site", build)
        return python
    _say(f"Setting up {folder.name}. This happens once.\nInstalling Python packages...")
    settings = tomllib.loads(project)
    install = [*pip_for(create(folder)), "install", "--quiet", "--disable-pip-version-check"]
    install.append("--no-compile")
    if for_checks:
        _install_for_checks(install, build, settings)
    else:
        _install_for_play(install, build, settings)
    stamp.write_text(wanted)
    return python


def _install_for_play(install: Command, build: Command, settings: Any) -> None:
    """Installs only what playing needs. Sevens is put on the path, so needs no build backend."""
    needed = {*settings["build-system"]["requires"], *settings["project"]["dependencies"]}
    node = {each for each in needed if each.startswith("nodejs")}
    others = {each for each in needed - node if not each.startswith("hatchling")}
    # Node.js is most of the unpacking, and shares nothing with the rest.
    _step("Installing packages", [*install, *node], [*install, *sorted(others)])
    _step("Building the site", build)


def _install_for_checks(install: Command, build: Command, settings: Any) -> None:
    # Hatchling needs `editables` for an editable install.
    needed = ["editables", *settings["build-system"]["requires"]]
    needed += [*settings["project"]["dependencies"], *settings["dependency-groups"]["dev"]]
    _step("Installing packages", [*install, *needed])
    install_extras(install, settings["project"]["optional-dependencies"])
    _step("Building the site", build)
    _step("Installing Sevens", [*install, "--no-build-isolation", "--no-deps", "--editable", ROOT])


def install_extras(install: Command, extras: dict[str, list[str]]) -> None:
    """Installs each extra. One that has no wheel for this machine is left out, except in CI."""
    for name, packages in extras.items():
        try:
            _step(f"Installing the {name} extra", [*install, "--only-binary=:all:", *packages])
        except BuildError:
            if os.environ.get("CI"):
                raise
            _say(f"LEFT OUT: the {name} extra does not install here, so its checks will not run.")


def _python_in(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def _step(what: str, *commands: Command) -> None:
    """Runs the commands side by side."""
    running = [
        subprocess.Popen(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr)
        for command in commands
    ]
    statuses = [process.wait() for process in running]
    if any(statuses):
        raise BuildError(f"{what} failed; the reason is above.")


def _works(command: Command) -> bool:
    return subprocess.run(command, capture_output=True).returncode == 0
