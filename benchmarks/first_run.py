"""The first `python3 play.py` in a fresh clone, beside the same at release 1.0.

The package caches are warmed first, so this times the machine and not the network.
"""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
COMMITS = {"Release 1.0": "40f3fbc", "This commit": "HEAD"}
ROUNDS = 2


def seconds(commit: str) -> float:
    with TemporaryDirectory() as clone:
        subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
        subprocess.run(["git", "-C", clone, "checkout", "--quiet", "--detach", commit], check=True)
        start = time.perf_counter()
        command = [sys.executable, "play.py", "--version"]
        subprocess.run(command, cwd=clone, check=True, capture_output=True)
        return time.perf_counter() - start


def main() -> None:
    seconds("HEAD")
    rounds = [[seconds(commit) for commit in COMMITS.values()] for _ in range(ROUNDS)]
    before, now = map(median, zip(*rounds, strict=True))
    for label, taken in zip(COMMITS, (before, now), strict=True):
        print(f"{label}: {taken:.1f} s")
    print(f"{before / now:.1f}x quicker")


if __name__ == "__main__":
    main()
