"""Mines the puzzles afresh, the same each time: `python -m builder.puzzles [GAME...]`."""

import sys
from importlib import import_module
from pathlib import Path

from sevens.games import GAMES, game_named, puzzler_of


def remake(game: str) -> None:
    path = Path(puzzler_of(game_named(game).name).collection)
    entries = import_module(f"sevens.{game}.puzzles.mine").mine()
    path.write_text("".join(f"{entry}\n" for entry in entries), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    for name in sys.argv[1:] or GAMES:
        remake(name)
