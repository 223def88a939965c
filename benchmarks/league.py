"""A class league of 25 Python bots on two cores, and what ten times the games cost.

Each measurement is the whole command, with its page. The CPU counts every process that it starts.

    python benchmarks/league.py [dice|cards] [GAMES...]
"""

import json
import subprocess
import sys
import time
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from baseline import Figures, add_baseline, checkouts, compare, environment_for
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
    source = starter.read_text(encoding="utf-8")
    old, new = CHANGES[game]
    for pupil in range(BOTS):
        changed = source.replace(old, new.format(pupil))
        (folder / f"pupil{pupil}.py").write_text(changed, encoding="utf-8")


def measure(checkout: Path, game: str, folder: Path, lengths: list[int]) -> Figures:
    league = [*SEVENS, game, "tournament", str(folder), *RULES[game], "--seed", "1"]
    league += ["--workers", "2", "--json", "--html", str(folder / "page.html")]
    figures = {}
    for games in lengths:
        command = [*league, "--games", str(games)]
        clock = time.perf_counter()
        cpu = cpu_seconds()
        ran = subprocess.run(
            command, env=environment_for(checkout), capture_output=True, check=True
        )
        figures[f"{games:,} games a pairing, s"] = time.perf_counter() - clock
        figures[f"{games:,} games a pairing, s of CPU"] = cpu_seconds() - cpu
        result = json.loads(ran.stdout)
        assert len(result["bots"]) == BOTS
        assert result["forfeits"] == []
    return figures


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=list(RULES), default="dice")
    parser.add_argument("games", nargs="*", type=int, default=[100, 1000])
    add_baseline(parser)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        write_class(options.game, Path(folder))
        measures = [
            partial(measure, each, options.game, Path(folder), options.games)
            for each in checkouts(options.baseline)
        ]
        compare(measures, rounds=1)


if __name__ == "__main__":
    main()
