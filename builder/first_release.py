"""The site of release 1.0, built from git's history, to update from and to measure against.

Its page, engine and service worker are real. Its guides have no findings and it has one table,
since those would take a minute and a half.
"""

import subprocess
import sys
from io import BytesIO
from os import environ
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from builder import ROOT, BuildError
from builder.cache import cached

COMMIT = "40f3fbc"
_SHORT_CUTS = {
    "write_tables(folder)": "import_module('sevens.dice.storage').write_table("
    "import_module('sevens.dice.tables').stored_rule_sets()[0], folder)",
    'import_module(f"sevens.{game}.findings").findings()': "[]",
}


class NoHistoryError(BuildError):
    """A shallow clone, an unpacked archive, or a machine without git."""


def first_release() -> Path:
    return cached("first-release", [Path(__file__)], _build)


def _build(destination: Path) -> None:
    command = ["git", "-c", "core.autocrlf=false", "archive", "--format=zip", COMMIT]
    try:
        archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError) as error:
        raise NoHistoryError(f"git cannot find release 1.0, commit {COMMIT}") from error
    with TemporaryDirectory() as folder:
        checkout = Path(folder).resolve()
        ZipFile(BytesIO(archive)).extractall(checkout)
        generate = checkout / "builder" / "generate.py"
        for slow, quick in _SHORT_CUTS.items():
            generate.write_text(generate.read_text("utf-8").replace(slow, quick), "utf-8")
        done = subprocess.run(
            [sys.executable, "-m", "builder"],
            cwd=checkout,
            env={**environ, "PYTHONPATH": str(checkout)},
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise BuildError(f"Release 1.0 did not build:\n{done.stderr}")
        copytree(checkout / "src/sevens/site/static", destination, dirs_exist_ok=True)
