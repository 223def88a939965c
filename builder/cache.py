"""Each step's output is kept under a hash of its inputs."""

import hashlib
import shutil
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from filelock import FileLock

from builder import ROOT

CACHE = ROOT / "build" / "cache"
# More than one, because another build may still be reading an older output.
_OUTPUTS_KEPT = 4


def files_in(*places: Path) -> list[Path]:
    found = (path for place in places for path in (place, *place.rglob("*")))
    return sorted(path for path in found if path.is_file() and "__pycache__" not in path.parts)


def digest(inputs: Sequence[Path | str]) -> str:
    """A hash of the texts in `inputs`, and of the name and content of each file in them."""
    texts = [each for each in inputs if isinstance(each, str)]
    places = [each for each in inputs if isinstance(each, Path)]
    total = hashlib.sha256(repr(texts).encode())
    for path in files_in(*places):
        total.update(path.relative_to(ROOT).as_posix().encode())
        total.update(hashlib.sha256(path.read_bytes()).digest())
    return total.hexdigest()[:16]


def say(progress: str) -> None:
    """Prints a line of progress. It is one write, since steps run side by side."""
    sys.stderr.write(f"{progress}\n")


def lock(name: str) -> FileLock:
    CACHE.mkdir(parents=True, exist_ok=True)
    return FileLock(CACHE / f"{name}.lock")


def cached(
    name: str, inputs: Sequence[Path | str], make: Callable[[Path], None], *, stale: bool = False
) -> Path:
    """The folder that `make` filled for these inputs. With `stale`, the latest one will do."""
    output = CACHE / name / digest(inputs)
    if stale and not output.exists() and (earlier := _outputs(name)):
        return earlier[0]
    with lock(name):
        if not output.exists():
            started = time.perf_counter()
            say(f"Building {name}...")
            scratch = CACHE / f"{name}.partial"
            shutil.rmtree(scratch, ignore_errors=True)
            scratch.mkdir()
            make(scratch)
            output.parent.mkdir(exist_ok=True)
            scratch.rename(output)
            say(f"Built {name} in {time.perf_counter() - started:.1f} s")
        output.touch()
        for old in _outputs(name)[_OUTPUTS_KEPT:]:
            shutil.rmtree(old)
    return output


def _outputs(name: str) -> list[Path]:
    """The outputs that a step has kept, the most recently used first."""
    return sorted((CACHE / name).glob("*"), key=lambda path: -path.stat().st_mtime)
