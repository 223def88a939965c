"""Sets this checkout beside another in one run, for a benchmark's `--baseline` option."""

import os
import re
import subprocess
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parents[1]
Figures = dict[str, float]


def add_baseline(parser: ArgumentParser) -> None:
    parser.add_argument("--baseline", type=_built_checkout, help="another built checkout")


def _built_checkout(text: str) -> Path:
    path = Path(text).resolve()
    if not (path / "src/sevens/site/static/index.html").is_file():
        raise ArgumentTypeError(f"{text} is not a checkout of Sevens with its site built")
    return path


def checkouts(baseline: Path | None) -> list[Path]:
    """This checkout, and then the baseline if there is one."""
    return [ROOT, baseline] if baseline else [ROOT]


def environment_for(checkout: Path) -> dict[str, str]:
    """An environment in which this Python imports that checkout's package."""
    return {**os.environ, "PYTHONPATH": str(checkout / "src")}


@contextmanager
def served(checkout: Path) -> Iterator[str]:
    """Runs that checkout's own `sevens serve`, and gives its address."""
    command = [sys.executable, "-m", "sevens", "serve", "--port", "0", "--no-browser"]
    environment = environment_for(checkout)
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())
            if not address:
                sys.exit(f"The server of {checkout} did not start.")
            yield address[0]
        finally:
            server.terminate()


def compare(
    measures: Sequence[Callable[[], Figures]],
    rounds: int,
    summary: Callable[[list[float]], float] = median,
) -> None:
    """Prints each figure for this checkout and, given a second measure, for the baseline.

    The two take turns, so that a busy spell slows both alike.
    """
    runs = [[measure() for measure in measures] for _ in range(rounds)]
    beside = f"{'baseline':>14}{'ratio':>8}" if len(measures) > 1 else ""
    print(f"{f'The {summary.__name__} of {rounds}':52}{'now':>14}{beside}")
    for name in runs[0][0]:
        now, *baseline = (summary([run[name] for run in side]) for side in zip(*runs, strict=True))
        line = f"{name:52}{now:14,.2f}"
        for before in baseline:
            line += f"{before:14,.2f}"
            line += f"{now / before:7.2f}x" if before else ""
        print(line, flush=True)
