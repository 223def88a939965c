"""Every check, in an environment that already has the tools: `python -m builder.checks`."""

import subprocess
import sys
import time
from argparse import ArgumentParser
from importlib.util import find_spec
from pathlib import Path

from builder import ROOT, WEB, BuildError
from builder.chromium import ensure_chromium
from builder.run import NODE

_MODULE = (sys.executable, "-m")
_TSC = (NODE, "node_modules/typescript/bin/tsc", "--project")
_MISSING = [name for name in ("gymnasium", "pettingzoo", "pyspiel") if not find_spec(name)]
# A file stays with one process, so that its tests can share a page. The slow ones come first.
_IN_PARALLEL = ("-n=auto", "--maxprocesses=4", "--dist=loadfile", "--no-loadscope-reorder")
_CHECKS: dict[str, tuple[Path, list[list[str | Path]]]] = {
    "ruff": (ROOT, [[*_MODULE, "ruff", "check"], [*_MODULE, "ruff", "format", "--check"]]),
    "mypy": (ROOT, [[*_MODULE, "mypy", *(["--exclude=/adapters/"] if _MISSING else [])]]),
    "imports": (ROOT, [[Path(sys.executable).with_name("lint-imports"), "--no-cache"]]),
    "tsc": (WEB, [[*_TSC, "tsconfig.json"], [*_TSC, "tsconfig.tools.json"]]),
    "biome": (WEB, [[NODE, "node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings"]]),
    "vitest": (WEB, [[NODE, "node_modules/vitest/vitest.mjs", "run"]]),
    "pytest": (ROOT, [[*_MODULE, "pytest", "-q", *_IN_PARALLEL]]),
}


def _passes(name: str) -> bool:
    folder, commands = _CHECKS[name]
    print(f"\n== {name}", flush=True)
    started = time.perf_counter()
    if name == "pytest":
        ensure_chromium()
    codes = [subprocess.call(command, cwd=folder) for command in commands]
    print(f"== {name} took {time.perf_counter() - started:.0f} s", flush=True)
    return not any(codes)


def main() -> None:
    parser = ArgumentParser("check.py", description="Run every check, or only those named.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(_CHECKS))
    names = parser.parse_args().names or list(_CHECKS)
    if unknown := [name for name in names if name not in _CHECKS]:
        parser.error(f"there is no check called {unknown[0]}; there are {', '.join(_CHECKS)}")
    try:
        failed = [name for name in names if not _passes(name)]
    except BuildError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
    if _MISSING and "mypy" in names:
        print(f"\nLEFT OUT: mypy on the adapters, for want of {' and '.join(_MISSING)}.")
    if failed:
        sys.exit(f"\nFailed: {', '.join(failed)}")
    print(f"\nPassed: {', '.join(names)}")


if __name__ == "__main__":
    main()
