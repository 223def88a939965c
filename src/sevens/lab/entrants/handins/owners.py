"""Works out whose each handed-in file is."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sevens.lab.entrants.handins import names
from sevens.lab.entrants.handins.contents import Contents, read_contents
from sevens.lab.entrants.handins.listing import File, Parts, is_zip
from sevens.lab.entrants.handins.names import Label
from sevens.lab.entrants.kinds import read_bytes
from sevens.text.decoding import decode

# Teams has a folder for each pupil in both of these.
_DRAFTS = "Working files"
_TEAMS_FOLDERS = ("Submitted files", _DRAFTS)


@dataclass(frozen=True, eq=False)
class Item:
    """A file that has been read. `place` is its path below any folders that wrap the class."""

    file: File
    name: str  # as the pupil called it
    contents: Contents
    place: Parts
    label: Label | None = None
    class_name: str = ""  # where one folder or zip holds several classes

    @property
    def is_renamed(self) -> bool:
        return self.name != self.file.parts[-1]

    @property
    def is_receipt(self) -> bool:
        return not self.name

    @property
    def is_set_aside(self) -> bool:
        return any(part.startswith("_") for part in self.file.parts)

    @property
    def is_code(self) -> bool:
        return self.contents.is_code and not self.is_set_aside

    @property
    def is_bot(self) -> bool:
        return self.is_code and self.contents.has_bot

    @property
    def attempt(self) -> tuple[int, ...]:
        """Higher for a later try, as far as the names of the site and the folders tell."""
        folders = self.file.parts[:-1]
        return (
            _DRAFTS not in folders,
            self.label.attempt if self.label else 0,
            max(map(names.version_number, folders), default=0),
            max(map(names.copy_number, self.place[:-1]), default=0),
        )


@dataclass(frozen=True)
class Pupil:
    name: str
    account: str
    items: list[Item]


def by_pupil(files: Sequence[File]) -> tuple[list[Pupil], list[Item]]:
    """Each pupil's files, and those that are nobody's."""
    items = _placed([_read(file) for file in files])
    bots = [item.place[0] for item in items if item.place and item.contents.has_bot]
    pupil_first = names.pupils_come_first(bots)
    items = [_labelled(item, pupil_first) for item in items]
    imported = {module for item in items for module in item.contents.imports}
    pupils = [pupil for pupil in _grouped(items) if _handed_in(pupil, imported)]
    owned = {item for pupil in pupils for item in pupil.items}
    return pupils, [item for item in items if item not in owned]


def may_be_a_class(pupil: Pupil) -> bool:
    """Whether a folder that is taken for one pupil's has bots under several other names."""
    inside = [item.place[1] for item in pupil.items if item.is_bot and _folder(item)]
    others = {names.unrevised(names.stem(name)) for name in inside if _may_name_a_pupil(name)}
    return len(others) > 1 and not pupil.account


def _read(file: File) -> Item:
    label = names.site_label(file.parts[-1:])
    name = label.file if label else file.parts[-1]
    return Item(file, name, read_contents(file, name) if name else Contents(), file.parts)


def _placed(items: Sequence[Item]) -> list[Item]:
    """Looks through the folders that wrap a class, until each place starts with a pupil's name."""
    if any(_folder(item) in _TEAMS_FOLDERS for item in items):
        return [_inside(item) if _folder(item) in _TEAMS_FOLDERS else item for item in items]
    if wrapper := _wrapper(items):
        outside = [replace(item, place=()) for item in items if _folder(item) != wrapper]
        return outside + _placed([_inside(item) for item in items if _folder(item) == wrapper])
    classes = dict.fromkeys(_folder(item) for item in items if _shows_a_class(item))
    placed = [item for item in items if _folder(item) not in classes]
    for folder in classes:
        placed += _placed([_in_class(item) for item in items if _folder(item) == folder])
    return placed


def _folder(item: Item) -> str:
    """The outermost folder or zip of its place, if it is in one."""
    return item.place[0] if len(item.place) > 1 else ""


def _inside(item: Item) -> Item:
    return replace(item, place=item.place[1:])


def _in_class(item: Item) -> Item:
    class_name = f"{item.class_name}/{_without_zip(item.place[0])}".removeprefix("/")
    return replace(_inside(item), class_name=class_name)


def _without_zip(folder: str) -> str:
    return names.stem(folder) if is_zip(folder) else folder


def _wrapper(items: Sequence[Item]) -> str:
    """The one folder that holds all the work, unless it looks like one pupil's."""
    work = [item for item in items if item.place and item.is_code]
    work += [item for item in items if _folder(item) and item.contents.problem and not item.is_code]
    folders = set(map(_folder, work))
    if len(folders) != 1 or "" in folders or _is_one_pupils(work):
        return ""
    return folders.pop()


def _is_one_pupils(work: Sequence[Item]) -> bool:
    """True of a folder with one `bot.py` and its modules, or with the versions of one hand-in."""
    if any(names.version_number(part) for item in work for part in item.place[1:3]):
        return len({item.place[1] for item in work if _may_name_a_pupil(item.place[1])}) < 2
    bots = [item for item in work if item.is_bot] or work
    is_flat = all(len(item.place) == 2 for item in work)
    return is_flat and len(bots) == 1 and not _may_name_a_pupil(bots[0].place[1])


def _may_name_a_pupil(name: str) -> bool:
    return not (names.version_number(name) or names.names_nobody(names.stem(name)))


def _shows_a_class(item: Item) -> bool:
    """Whether the folder that this bot is in must be a class's, going by the names in its path."""
    if not (item.is_bot and _folder(item)):
        return False
    if any(folder in _TEAMS_FOLDERS for folder in item.place):
        return True
    return names.names_a_class(_without_zip(item.place[0])) and _may_name_a_pupil(item.place[1])


def _labelled(item: Item, pupil_first: bool) -> Item:
    if label := names.site_label(item.file.parts):
        return replace(item, label=label)
    if not item.place or item.place[0].startswith("_"):
        return item
    top = item.place[0]
    is_file = len(item.place) == 1
    if (is_file or is_zip(top)) and (label := names.dashed_label(top, pupil_first=pupil_first)):
        return replace(item, label=label, name=label.file if is_file else item.name)
    name = names.stem(top) if is_file else _without_zip(top)
    # `ada (1)` is Ada again, but `bot (1)` may be anyone.
    pupil = name if names.names_nobody(name) else names.original(name)
    return replace(item, label=Label(names.tidy(pupil), top, attempt=names.copy_number(top)))


def _grouped(items: Sequence[Item]) -> list[Pupil]:
    accounts = defaultdict(set)
    for item in items:
        if item.label and item.label.account:
            accounts[item.label.pupil.casefold()].add(item.label.account)
    pupils: dict[tuple[str, str, str], Pupil] = {}
    for item in items:
        if label := item.label:
            key = label.pupil.casefold()
            # A file that came by another road joins the site's one pupil of that name.
            account = min(accounts[key]) if len(accounts[key]) == 1 else label.account
            whose = (item.class_name, key, account)
            pupils.setdefault(whose, Pupil(label.pupil, account, [])).items.append(item)
    return [replace(pupil, name=_full_name(pupil)) for pupil in pupils.values()]


def _full_name(pupil: Pupil) -> str:
    for item in pupil.items:
        if item.is_receipt and not item.file.unreadable:
            receipt = decode(read_bytes(item.file.path, item.file.label))
            return names.name_on_receipt(receipt) or pupil.name
    return pupil.name


def _handed_in(pupil: Pupil, imported: set[str]) -> bool:
    """False of the teacher's own notes, data and shared modules."""
    if pupil.account or any(item.is_bot for item in pupil.items):
        return True
    if pupil.name in imported:
        return False
    return any(item.is_code or _is_a_try(item) for item in pupil.items)


def _is_a_try(item: Item) -> bool:
    """A document counts as a try at a bot where it is plainly a pupil's."""
    is_named_for_it = item.is_renamed and names.names_nobody(names.stem(item.name))
    is_a_pupils = len(item.place) > 1 or is_named_for_it or is_zip(item.name)
    return bool(item.contents.problem) and is_a_pupils
