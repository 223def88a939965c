"""Chooses the file that plays for each pupil, and accounts for all the others."""

import shutil
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePath
from tempfile import mkdtemp

from sevens.game import SevensError
from sevens.lab.entrants.handins import names
from sevens.lab.entrants.handins.contents import Contents
from sevens.lab.entrants.handins.listing import is_zip, list_files
from sevens.lab.entrants.handins.owners import Item, Pupil, by_pupil, may_be_a_class
from sevens.lab.entrants.handins.report import HandedIn, Status
from sevens.lab.entrants.kinds import FUNCTION, Broken, FromFile, League, shown
from sevens.lab.entrants.referee import printable

MAX_PATH = 1000
MOST_FILES_IN_AN_ERROR = 10

_NO_PROGRAM = "No program was handed in. Hand in a .py file with a function called bot."


def read_hand_ins(
    source: Path, scratch: Path, taken: set[str]
) -> tuple[list[FromFile | Broken], list[HandedIn]]:
    """An entrant for each pupil in a folder or a zip, and what became of every file.

    The entrants' files may be in `scratch`. Their names avoid those that are `taken`.
    """
    files = list_files(source, scratch)
    pupils, loose = by_pupil([file for file in files if not file.passed_over])
    report = [
        _line(file.label, None, "ignored", file.passed_over) for file in files if file.passed_over
    ]
    # The whole class's code, in which to look for the files that it uses.
    code = Contents(text="\n".join(item.contents.text for each in pupils for item in each.items))
    report += [_line(item.file.label, None, *_nobodys(item, code)) for item in loose]
    if not pupils:
        raise SevensError(_nothing_to_enter(source, report))
    entrants = []
    classes = {item.class_name for pupil in pupils for item in pupil.items}
    leagues = {class_name: _league(class_name, pupils, loose) for class_name in classes}
    for pupil, name in zip(pupils, _distinct_names(pupils, source, taken), strict=True):
        chosen = max(pupil.items, key=_claim)
        entrant = _entrant(name, chosen, leagues[chosen.class_name])
        if isinstance(entrant, FromFile) and chosen.is_renamed:
            folder = _own_folder(chosen, pupil, loose, scratch)
            entrant = replace(entrant, path=folder / chosen.name)
        entrants.append(entrant)
        report.append(_line(chosen.file.label, name, "entered", _doubt(pupil, pupils)))
        others = (item for item in pupil.items if item is not chosen)
        report += [_line(item.file.label, name, *_not_chosen(item, chosen)) for item in others]
    return entrants, sorted(report, key=lambda line: line.path.casefold())


def _line(path: str, bot: str | None, status: Status, reason: str) -> HandedIn:
    return HandedIn(printable(path, MAX_PATH), bot, status, reason)


def _nothing_to_enter(source: Path, report: Sequence[HandedIn]) -> str:
    lines = [f"There are no .py files in {shown(str(source))}, and no other bots."]
    lines += [f"  {line.path}: {line.reason}" for line in report[:MOST_FILES_IN_AN_ERROR]]
    return "\n".join(lines)


def _claim(item: Item) -> tuple[object, ...]:
    """Orders a pupil's files. Their dates are no guide, as a download resets them."""
    return (
        item.is_code,
        item.contents.has_bot or (item.is_code and _is_called_bot(item)),
        bool(item.contents.problem) and not item.is_code,
        item.attempt,
        _is_called_bot(item),
        item.contents.defines_bot,
        names.try_number(item.name),
        item.name.lower().endswith(".py"),
        -len(item.file.parts),
    )


def _is_called_bot(item: Item) -> bool:
    stem = names.stem(item.name).lower()
    return names.unrevised(stem) == FUNCTION and not stem.endswith("old")


def _entrant(name: str, item: Item, league: League) -> FromFile | Broken:
    if item.contents.problem or not item.is_code:
        return Broken(name, item.contents.problem or _NO_PROGRAM)
    return FromFile(name, item.file.path.resolve(), item.contents.source, FUNCTION, league)


def _league(class_name: str, pupils: Sequence[Pupil], loose: Sequence[Item]) -> League:
    """Finds the teacher's shared modules: in this class's folder, or in one that holds it."""
    items = [item for pupil in pupils for item in pupil.items if item.place]
    rivals = {names.stem(item.place[0]) for item in items if item.contents.has_bot}
    folders = {item.file.path.parent for item in loose if len(item.file.parts) == 1}
    for item in [*loose, *items]:
        is_ours = PurePath(class_name).is_relative_to(item.class_name)
        if is_ours and item.place and not any(map(is_zip, item.place[:-1])):
            folders.add(item.file.path.parents[len(item.place) - 1])
    innermost_first = sorted((folder.resolve() for folder in folders), reverse=True)
    return League(tuple(innermost_first), frozenset(rivals))


def _own_folder(chosen: Item, pupil: Pupil, loose: Sequence[Item], scratch: Path) -> Path:
    """Gathers a pupil's files under the names that the bot knows, which the site has changed."""
    folder = Path(mkdtemp(dir=scratch))
    beside = chosen.file.path.parent
    shared = [item for item in loose if item.file.path.is_relative_to(beside)]
    copies = {item.file.path.relative_to(beside): item for item in shared}
    own = [item for item in pupil.items if item.is_renamed and not item.is_receipt]
    for item in sorted(own, key=lambda item: (item.attempt, names.try_number(item.name))):
        copies[Path(item.name)] = item
        # Canvas calls a file that is handed in again helper-1.py, and the bot asks for helper.py.
        copies[Path(names.before_renumbering(item.name))] = item
    try:
        for name, item in copies.items():
            if item.is_code or not item.contents.problem:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(item.file.path, folder / name)
    except OSError as error:
        raise SevensError(f"Cannot copy {shown(str(error.filename))}: {error.strerror}.") from None
    return folder


def _distinct_names(pupils: Sequence[Pupil], source: Path, taken: set[str]) -> Iterator[str]:
    """Two pupils may share a name, two classes may each have an ada.py, or one a house.py."""
    everyone = [pupil.name for pupil in pupils]
    for pupil in pupils:
        name = pupil.name
        if everyone.count(name) > 1 and pupil.account:
            name = f"{name} ({pupil.account})"
        if everyone.count(pupil.name) > 1 and (class_name := pupil.items[0].class_name):
            name = f"{class_name}/{name}"
        if shown(name) in taken:
            name = f"{source.resolve().name}/{name}"
        yield shown(name)


def _doubt(pupil: Pupil, pupils: Sequence[Pupil]) -> str:
    """Says so if this entrant may be a whole class, or the same pupil as another."""
    if may_be_a_class(pupil):
        return (
            "Its folder is taken for one pupil's, but has bots under several names. If it is a "
            "class, give it as an argument of its own, or give it a name such as Class 1."
        )
    name = pupil.name.casefold()
    # Two accounts on a school's site are two pupils.
    for other in (each for each in pupils if not (each.account and pupil.account)):
        if other is not pupil and other.name.casefold() in (name, names.unrevised(name)):
            return (
                f"May be a second hand-in from the author of {shown(other.items[0].file.label)}. "
                "Both play: if they are one pupil's, take one away."
            )
    return ""


def _not_chosen(item: Item, chosen: Item) -> tuple[Status, str]:
    if item.is_receipt:
        return "ignored", "The site's receipt for a hand-in."
    is_imported = names.stem(item.name) in chosen.contents.imports
    if names.stem(chosen.name) in item.contents.imports and not item.contents.defines_bot:
        return "ignored", "Not a bot of its own: it imports the one that plays."
    if item.is_bot and not is_imported:
        plays = shown(chosen.file.label)
        later = item.attempt < chosen.attempt
        if later or names.try_number(item.name) < names.try_number(chosen.name):
            return "replaced", f"Replaced by a later hand-in, {plays}"
        return "replaced", f"A second bot. No name says which is later, and {plays} plays."
    if item.contents.problem and not item.contents.is_code:
        return "ignored", item.contents.problem
    if not item.file.path.is_relative_to(chosen.file.path.parent):
        return "ignored", "Not a bot, and not beside the one that plays."
    return "support", "Not a bot. The bot beside it may import or open it."


def _nobodys(item: Item, code: Contents) -> tuple[Status, str]:
    if item.is_set_aside:
        return "support", "Not entered, as a name that starts with _ marks what the bots share."
    if item.contents.is_code and item.place and names.stem(item.place[0]) in code.imports:
        return "support", "Not a bot, but a module that a bot imports."
    if item.contents.problem:
        return "ignored", item.contents.problem
    if any(item.name + quote in code.text for quote in "'\""):
        return "support", "Not a bot, but a file that a bot names."
    return "ignored", "No bot was found in it. A bot is a .py file with a function called bot."
