"""The gettext catalogues in `languages/`: `python -m builder.messages [NEW_LANGUAGE]`.

The command brings each up to date with the source, and lists what is left to translate.
"""

import re
import sys
from collections.abc import Iterator
from gettext import c2py
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from builder import LANGUAGES, ROOT, SOURCE, WEB
from sevens.text.catalogue import PLURALS_LISTED, Catalogue

_KEYWORDS = {"_": None, "N_": None, "rich": None, "ngettext": (1, 2)}
_JAVASCRIPT = {"jsx": True, "template_string": True, "parse_template_string": True}
_BUILD_ONLY = re.compile(r"src/sevens/(\w+/guide/(?!how_to_play)|study/(variant_guides|course))")


def sources() -> list[Path]:
    return sorted(
        [*SOURCE.rglob("*.py"), *(WEB / "src").rglob("*.ts"), *(WEB / "src").rglob("*.tsx")]
    )


def template() -> Catalog:
    found = Catalog(project="Sevens", fuzzy=False)
    for path in sources():
        is_python = path.suffix == ".py"
        method = "python" if is_python else "javascript"
        options = {} if is_python else _JAVASCRIPT
        marked = extract_from_file(method, path, _KEYWORDS, ["Translators:"], options, True)
        for _line, message, comments, _context in marked:
            if message:
                place = (path.relative_to(ROOT).as_posix(), 0)
                found.add(message, locations=[place], auto_comments=comments)
    for entry in found:
        # Babel would take "5% of" for a %-style placeholder. `faults` checks our {placeholders}.
        entry.flags.clear()
    return found


def locale_of(code: str) -> Locale:
    """The locale of a code as gettext writes it, `pt_BR`, or as a browser does, `pt-BR`."""
    return Locale.parse(code.strip().replace("-", "_"))


def browser_tag(path: Path) -> str:
    return path.stem.replace("_", "-")


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale_of(path.stem), abort_invalid=True)


def compiled(catalog: Catalog) -> Catalogue:
    """A catalogue as the engine reads it. A message with a fault is left in English."""
    sound = (it for it in catalog if it.id and not _fault(it, catalog))
    form = c2py(catalog.plural_expr)
    plurals = "".join(str(form(number)) for number in range(PLURALS_LISTED))
    return Catalogue({_forms(it.id)[0]: _forms(it.string) for it in sound}, plurals)


def only_for_the_build(catalog: Catalog) -> set[str]:
    """The messages that only the guides' Python uses. No player's engine needs to be sent them."""
    return {
        _forms(message.id)[0]
        for message in catalog
        if message.locations and all(_BUILD_ONLY.match(path) for path, _line in message.locations)
    }


def faults(catalog: Catalog, wanted: Catalog) -> Iterator[str]:
    for message in filter(lambda it: it.id, wanted):
        originals = _forms(message.id)
        theirs = catalog.get(originals[0])
        if theirs is None or _forms(theirs.id) != originals:
            yield f"{originals[0]!r} is missing"
        elif fault := _fault(theirs, catalog):
            yield f"{originals[0]!r} {fault}"
    yield from (f"{it.id!r} is no longer used" for it in catalog if it.id and it.id not in wanted)


def _fault(message: Message, catalog: Catalog) -> str:
    originals = _forms(message.id)
    forms = _forms(message.string)
    if not all(forms) or len(forms) != (catalog.num_plurals if message.pluralizable else 1):
        return "is not translated"
    if message.fuzzy:
        return "is marked fuzzy"
    wanted = set().union(*map(_places, originals))
    # "A card" can stand for "{n} card".
    spare = {("n", "")} if message.pluralizable else set()
    try:
        matches = all(_places(form) | spare == wanted | spare for form in forms)
    except ValueError:
        matches = False
    return "" if matches else "has other places than the original"


def _places(text: str) -> set[tuple[str, str]]:
    return {(name, spec or "") for _, name, spec, _ in Formatter().parse(text) if name is not None}


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _path_for(code: str, folder: Path) -> Path:
    try:
        locale = locale_of(code)
    except (UnknownLocaleError, ValueError):
        print(f"There is no language {code!r}. Give a code such as fr or pt-BR.", file=sys.stderr)
        raise SystemExit(2) from None
    return folder / f"{locale}.po"


def main(new: list[str], folder: Path = LANGUAGES) -> None:
    paths = {*folder.glob("*.po"), *(_path_for(code, folder) for code in new)}
    wanted = template()
    for path in sorted(paths):
        locale = locale_of(path.stem)
        blank = Catalog(locale, header_comment="# Sevens", project="Sevens", fuzzy=False)
        catalog = read(path) if path.exists() else blank
        catalog.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
        for message in catalog:
            message.flags &= {"fuzzy"}
        with path.open("wb") as file:
            write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)
        found = list(faults(catalog, wanted))
        print(f"{path.relative_to(folder.parent)}: {len(found)} to do", *found[:20], sep="\n  ")


if __name__ == "__main__":
    main(sys.argv[1:])
