"""What the build asks of the engine: `python -m builder.generate JOB FOLDER`."""

import gzip
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from builder import LANGUAGES
from sevens.game.encoding import as_json
from sevens.text.catalogue import Catalogue
from sevens.text.words import speaking


def main(job: str, folder: Path) -> None:
    jobs = {
        "tables": _write_tables,
        "course": _write_course,
        "first-rolls": _write_first_rolls,
        "interface": _write_interface,
        "languages": _write_languages,
    }
    jobs[job](folder)


def _write_tables(folder: Path) -> None:
    from sevens.dice.solver.catalogue import stored_rule_sets
    from sevens.dice.solver.lookup_file import file_name, packed
    from sevens.dice.solver.solve import solved

    (folder / "tables").mkdir()
    for rules in stored_rule_sets():
        (folder / file_name(rules)).write_bytes(packed(rules, solved(rules)))


def _catalogues() -> dict[str, Catalogue | None]:
    from builder import messages

    catalogues: dict[str, Catalogue | None] = {"en": None}
    for path in LANGUAGES.glob("*.po"):
        catalogues[messages.browser_tag(path)] = messages.compiled(messages.read(path))
    return catalogues


def _write_course(folder: Path) -> None:
    from sevens.study.course import course

    for code, catalogue in _catalogues().items():
        with speaking(catalogue):
            _write_compressed(folder / f"{code}.bin", course())


def _write_first_rolls(folder: Path) -> None:
    from sevens.dice.rules import GAMES, Rules
    from sevens.study.first_rolls import first_rolls

    for code, catalogue in _catalogues().items():
        for variant in GAMES:
            with speaking(catalogue):
                views = first_rolls(Rules(game=variant))
                _write_compressed(folder / f"{code}-{variant}.bin", views)


def _write_interface(folder: Path) -> None:
    from sevens.site import CONTENT_SECURITY_POLICY
    from sevens.site.typescript import route_types

    (folder / "routes.ts").write_text(route_types(), encoding="utf-8")
    _write_json(folder / "policy.json", CONTENT_SECURITY_POLICY)
    for name, value in _made().items():
        _write_json(folder / f"{name}.json", value)
    _write_json(folder / "variant-guides.json", _variant_guides())


def _variant_guides() -> dict[str, object]:
    """By language. They are rendered into each game's page, so no script or bundle carries them."""
    from builder import messages
    from sevens.study.variant_guides import variant_guides

    guides: dict[str, object] = {"en": variant_guides()}
    for path in sorted(LANGUAGES.glob("*.po")):
        with speaking(messages.compiled(messages.read(path))):
            guides[messages.browser_tag(path)] = variant_guides()
    return guides


def _write_languages(folder: Path) -> None:
    from builder import messages

    for path in LANGUAGES.glob("*.po"):
        tag = messages.browser_tag(path)
        name = messages.locale_of(tag).display_name or tag
        catalog = messages.read(path)
        bundle = language_bundle(messages.compiled(catalog))
        for message in messages.only_for_the_build(catalog):
            catalog.delete(message)
        bundle["catalogue"] = messages.compiled(catalog)
        _write_json(folder / f"{tag}.json", {"name": name[0].upper() + name[1:], **bundle})


def language_bundle(translations: Catalogue) -> dict[str, object]:
    """All that the page fetches to be in this language."""
    with speaking(translations):
        return {"catalogue": translations, "made": _made()}


def _made() -> dict[str, object]:
    """What the page shows without the engine."""
    from sevens.cards.pack import PACK
    from sevens.games import GAMES
    from sevens.study.guided import guided_game
    from sevens.study.how_to_play import how_to_play
    from sevens.study.variants import variants
    from sevens.table.setup import read_setup
    from sevens.worker.opening import opening, opening_view

    def guide(game: str, part: str) -> Any:
        return import_module(f"sevens.{game}.guide.{part}")

    return {
        "opening": opening(),
        "variants": variants(),
        "variant-views": {it.slug: opening_view(*read_setup(it.setup)) for it in variants()},
        "card-names": {str(card): card.name for card in PACK},
        "how-to-play": {name: how_to_play(game.rules()) for name, game in GAMES.items()},
        "findings": {name: guide(name, "findings").findings() for name in GAMES},
        **{f"{name}-guided": guided_game(guide(name, "guided").script()) for name in GAMES},
    }


def _write_compressed(path: Path, value: object) -> None:
    """Compressed here, since not every host would do it."""
    path.write_bytes(gzip.compress(as_json(value).encode(), mtime=0))


def _write_json(path: Path, value: object) -> None:
    path.write_text(as_json(value), encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
