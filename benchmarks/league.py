"""A class league of 25 Python bots on two cores, and what ten times the games cost.

Each measurement is the whole command, with its page. The CPU counts every process that it starts.

    python benchmarks/league.py [dice|cards] [GAMES...]
"""

import json
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from usage import cpu_seconds

BOTS = 25
# What each pupil changes in the starter bot, and the rules.
CHANGES = {
    "dice": ("= 20", "= 10 + {}"),
    "cards": ("return sum(", "return card.rank * {} % 7 + sum("),
}
RULES = {"dice": ["--bust"], "cards": []}
SEVENS = [sys.executable, "-m", "sevens"]


def write_class(game: str, folder: Path) -> None:
    starter = folder / "_starter.py"
    subprocess.check_output([*SEVENS, game, "starter", starter])
    source, (old, new) = starter.read_text(encoding="utf-8"), CHANGES[game]
    for pupil in range(BOTS):
        changed = source.replace(old, new.format(pupil))
        (folder / f"pupil{pupil}.py").write_text(changed, encoding="utf-8")


def measure(game: str, folder: Path, games: int) -> tuple[float, float]:
    """Seconds on the clock, and of CPU."""
    options = [*RULES[game], "--games", str(games), "--seed", "1", "--workers", "2", "--json"]
    command = [*SEVENS, game, "tournament", str(folder), *options, "--html", f"{folder}/page.html"]
    clock, cpu = time.perf_counter(), cpu_seconds()
    result = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert (len(result["bots"]), result["forfeits"]) == (BOTS, [])
    return time.perf_counter() - clock, cpu_seconds() - cpu


def main(game: str = "dice", *lengths: str) -> None:
    first = None
    with TemporaryDirectory() as folder:
        write_class(game, Path(folder))
        for games in map(int, lengths or ("100", "1000")):
            clock, cpu = measure(game, Path(folder), games)
            first = first or (clock, cpu)
            print(
                f"{game}, {games:,} games a pairing: {clock:.1f} s ({clock / first[0]:.1f}x), "
                f"{cpu:.1f} s of CPU ({cpu / first[1]:.1f}x)",
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
