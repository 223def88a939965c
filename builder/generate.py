"""What the build asks of the engine: `python -m builder.generate JOB FOLDER`."""

import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from builder import LANGUAGES
from sevens.text.catalogue import Catalogue
from sevens.text.words import speaking
from sevens.worker import as_json


def main(job: str, folder: Path) -> None:
    {"tables": _write_tables, "interface": _write_interface, "languages": _write_languages}[job](
        folder
    )


def _write_tables(folder: Path) -> None:
    from sevens.dice.solver.catalogue import stored_rule_sets
    from sevens.dice.solver.lookup_file import file_name, packed
    from sevens.dice.solver.solve import solved

    (folder / "tables").mkdir()
    for rules in stored_rule_sets():
        (folder / file_name(rules)).write_bytes(packed(rules, solved(rules)))


def _write_interface(folder: Path) -> None:
    from sevens.site import CONTENT_SECURITY_POLICY
    from sevens.site.typescript import route_types

    (folder / "routes.ts").write_text(route_types(), encoding="utf-8")
    _write_json(folder / "policy.json", CONTENT_SECURITY_POLICY)
    for name, value in _made().items():
        _write_json(folder / f"{name}.json", value)


def _write_languages(folder: Path) -> None:
    from builder import messages

    for path in LANGUAGES.glob("*.po"):
        catalog = messages.read(path)
        name = catalog.locale.display_name if catalog.locale else None
        bundle = language_bundle(path.stem, messages.compiled(catalog))
        _write_json(
            folder / f"{path.stem}.json", {"name": (name or path.stem).capitalize(), **bundle}
        )


def language_bundle(code: str, translations: Catalogue) -> dict[str, object]:
    """All that the page fetches to be in this language."""
    from sevens.worker.opening import local_game

    with speaking(translations):
        return {"catalogue": translations, "made": _made(), "local_game": local_game(code)}


def _made() -> dict[str, object]:
    """What the page shows without the engine."""
    from sevens.games import GAMES
    from sevens.table.lesson import lesson
    from sevens.worker.how_to_play import how_to_play
    from sevens.worker.opening import opening

    def guide(game: str, part: str) -> Any:
        return import_module(f"sevens.{game}.guide.{part}")

    return {
        "opening": opening(),
        "how-to-play": {name: how_to_play(game.rules()) for name, game in GAMES.items()},
        "findings": {name: guide(name, "findings").findings() for name in GAMES},
        **{f"{name}-lesson": lesson(guide(name, "lesson").script()) for name in GAMES},
    }


def _write_json(path: Path, value: object) -> None:
    path.write_text(as_json(value), encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
