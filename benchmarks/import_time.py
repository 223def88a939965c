"""How long Sevens takes to start, beside a Python that does nothing.

Each figure is the best of several fresh processes, with bytecode cached as it is once installed.

    python benchmarks/import_time.py
"""

import os
import subprocess
import sys
import time
from tempfile import TemporaryDirectory

REPEATS = 15
COMMANDS = {
    "python -c pass": ["-c", "pass"],
    "import sevens": ["-c", "import sevens"],
    "import sevens.dice": ["-c", "import sevens.dice"],
    "import sevens.cards": ["-c", "import sevens.cards"],
    "import sevens.lab": ["-c", "import sevens.lab"],
    "sevens --help": ["-m", "sevens", "--help"],
    "an empty Typer app's --help": ["-c", "import typer; typer.run(lambda: None)", "--help"],
}


def seconds(arguments: list[str], cache: str) -> float:
    environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, check=True)
    return time.perf_counter() - start


def main() -> None:
    with TemporaryDirectory() as cache:
        rounds = [[seconds(each, cache) for each in COMMANDS.values()] for _ in range(REPEATS)]
    best = [min(times) for times in zip(*rounds, strict=True)]
    for label, taken in zip(COMMANDS, best, strict=True):
        print(f"{label:28} {taken * 1000:6.0f} ms {taken / best[0]:6.1f}x")


if __name__ == "__main__":
    main()
