"""How long Sevens takes to start, beside a Python that does nothing.

Each figure is the best of several fresh processes, with bytecode cached as it is once installed.

    python benchmarks/import_time.py
"""

import subprocess
import sys
import time
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from baseline import Figures, add_baseline, checkouts, compare, environment_for

COMMANDS = {
    "python -c pass": ["-c", "pass"],
    "import sevens": ["-c", "import sevens"],
    "import sevens.dice": ["-c", "import sevens.dice"],
    "import sevens.cards": ["-c", "import sevens.cards"],
    "import sevens.lab": ["-c", "import sevens.lab"],
    "sevens --help": ["-m", "sevens", "--help"],
    "an empty Typer app's --help": ["-c", "import typer; typer.run(lambda: None)", "--help"],
}


def measure(checkout: Path, cache: str) -> Figures:
    environment = environment_for(checkout)
    environment.update(PYTHONPYCACHEPREFIX=cache, PYTHONDONTWRITEBYTECODE="")
    figures = {}
    for label, arguments in COMMANDS.items():
        command = [sys.executable, *arguments]
        start = time.perf_counter()
        subprocess.run(command, env=environment, capture_output=True, check=True)
        figures[f"{label}, ms"] = 1000 * (time.perf_counter() - start)
    return figures


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    add_baseline(parser)
    options = parser.parse_args()
    with TemporaryDirectory() as cache:
        measures = [partial(measure, each, cache) for each in checkouts(options.baseline)]
        compare(measures, options.rounds, min)


if __name__ == "__main__":
    main()
