"""How long the first `python3 play.py` takes in a fresh clone of the last commit.

The package caches are warmed first, so this times the machine and not the network.
"""

import subprocess
import sys
import time
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from baseline import Figures, add_baseline, checkouts, compare


def measure(checkout: Path) -> Figures:
    with TemporaryDirectory() as clone:
        subprocess.run(["git", "clone", "--quiet", checkout, clone], check=True)
        start = time.perf_counter()
        command = [sys.executable, "play.py", "--version"]
        subprocess.run(command, cwd=clone, check=True, capture_output=True)
        return {"The first run, s": time.perf_counter() - start}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2)
    add_baseline(parser)
    options = parser.parse_args()
    measures = [partial(measure, each) for each in checkouts(options.baseline)]
    for warm_up in measures:
        warm_up()
    compare(measures, options.rounds)


if __name__ == "__main__":
    main()
