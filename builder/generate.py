"""What the build asks of the engine: `python -m builder.generate JOB FOLDER`."""

import sys
from importlib import import_module
from pathlib import Path

from sevens.worker import as_json


def main(job: str, folder: Path) -> None:
    {"tables": _write_tables, "interface": _write_interface}[job](folder)


def _write_tables(folder: Path) -> None:
    from sevens.dice.solver.catalogue import stored_rule_sets
    from sevens.dice.solver.lookup_file import file_name, packed
    from sevens.dice.solver.solve import solved

    (folder / "tables").mkdir()
    for rules in stored_rule_sets():
        (folder / file_name(rules)).write_bytes(packed(rules, solved(rules)))


def _write_interface(folder: Path) -> None:
    from sevens.games import GAMES
    from sevens.site import CONTENT_SECURITY_POLICY
    from sevens.site.typescript import route_types
    from sevens.table.lesson import lesson
    from sevens.worker.how_to_play import how_to_play
    from sevens.worker.opening import opening

    (folder / "routes.ts").write_text(route_types(), encoding="utf-8")
    _write_json(folder / "opening.json", opening())
    _write_json(folder / "policy.json", CONTENT_SECURITY_POLICY)
    standard = {name: how_to_play(game.rules()) for name, game in GAMES.items()}
    _write_json(folder / "how-to-play.json", standard)
    findings = {name: import_module(f"sevens.{name}.guide.findings").findings() for name in GAMES}
    _write_json(folder / "findings.json", findings)
    for name in GAMES:
        script = import_module(f"sevens.{name}.guide.lesson").script()
        _write_json(folder / f"{name}-lesson.json", lesson(script))


def _write_json(path: Path, value: object) -> None:
    path.write_text(as_json(value), encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
