"""Remakes the guides' figures, which are too slow for a build: `python -m builder.facts`."""

import json
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module

from builder import SOURCE
from sevens.games import GAMES

PLACES = 7  # further digits differ from one machine to another


def rounded(facts: object) -> object:
    return json.loads(json.dumps(facts), parse_float=lambda text: round(float(text), PLACES))


def remake(game: str) -> None:
    facts = rounded(import_module(f"sevens.{game}.guide.measure").measure())
    assert isinstance(facts, dict)
    lines = ",\n".join(f" {json.dumps(name)}: {json.dumps(each)}" for name, each in facts.items())
    path = SOURCE / "sevens" / game / "guide" / "facts.json"
    path.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        list(pool.map(remake, GAMES))
