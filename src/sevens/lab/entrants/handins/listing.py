"""Lists every file in a folder or a zip of hand-ins, and in the zips inside it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from sevens.game import SevensError
from sevens.lab.entrants.handins.archives import Unpacker
from sevens.lab.entrants.kinds import shown
from sevens.lab.limits import MAX_HANDED_IN_FILES, MAX_ZIP_DEPTH

Parts = tuple[str, ...]

MAX_FOLDER_DEPTH = 40
_LITTER = {"__macosx", ".ds_store", "thumbs.db", "desktop.ini", "__pycache__", ".ipynb_checkpoints"}


@dataclass(frozen=True)
class File:
    """A file among the hand-ins.

    `parts` is its path as the teacher sees it, with a zip as a folder. `path` is on the disk.
    """

    parts: Parts
    path: Path
    passed_over: str = ""  # why it is not looked at
    unreadable: str = ""  # why it could not be opened

    @property
    def label(self) -> str:
        return "/".join(self.parts)


def list_files(source: Path, scratch: Path) -> list[File]:
    """Every file in a folder or a zip, in order of name. Zips are unpacked into `scratch`."""
    unpacker = Unpacker(scratch)
    try:
        found = (_in_folder if source.is_dir() else _in_zip)(source, (), unpacker)
        files = list(islice(found, MAX_HANDED_IN_FILES + 1))
    except OSError as error:
        raise SevensError(f"Cannot read {shown(str(source))}: {error.strerror}.") from None
    except SevensError as error:
        raise SevensError(f"{shown(str(source))} {error}") from None
    if len(files) > MAX_HANDED_IN_FILES:
        raise SevensError(
            f"{shown(str(source))} holds more than {MAX_HANDED_IN_FILES:,} files. "
            "Put the hand-ins in a folder of their own."
        )
    return files


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _in_zip(path: Path, parts: Parts, unpacker: Unpacker) -> Iterator[File]:
    if sum(map(is_zip, parts)) > MAX_ZIP_DEPTH:
        raise SevensError("is inside too many other zips. Hand in the bot's own file.")
    folder, refused = unpacker.unpack(path)
    for name, reason in refused.items():
        yield File((*parts, name), path, passed_over=reason)
    yield from _in_folder(folder, parts, unpacker)


def _in_folder(folder: Path, parts: Parts, unpacker: Unpacker) -> Iterator[File]:
    paths = sorted(folder.iterdir(), key=lambda path: (path.name.casefold(), path.name))
    if parts and not paths:
        yield File(parts, folder, passed_over="It is empty: nothing was handed in.")
    for path in paths:
        inner = (*parts, path.name)
        try:
            yield from _at(path, inner, unpacker)
        except OSError as error:
            yield File(inner, path, unreadable=f"cannot be read: {error.strerror}.")
        except SevensError as error:
            yield File(inner, path, unreadable=str(error))


def _at(path: Path, parts: Parts, unpacker: Unpacker) -> Iterator[File]:
    if reason := _reason_to_pass_over(path, len(parts)):
        yield File(parts, path, passed_over=reason)
    elif path.is_dir():
        yield from _in_folder(path, parts, unpacker)
    elif not path.is_file():
        yield File(parts, path, unreadable="is not a file. Hand in the bot's own file.")
    elif is_zip(path.name):
        yield from _in_zip(path, parts, unpacker)
    else:
        yield File(parts, path)


def _reason_to_pass_over(path: Path, depth: int) -> str:
    if path.name.lower() in _LITTER or path.name.startswith(("._", "~$")):
        return "Made by the computer, not by a pupil."
    if path.name.startswith("."):
        return "Hidden: its name starts with a dot."
    if not path.is_dir():
        return ""
    if path.is_symlink():
        return "A link to a folder, which is not followed."
    if (path / "pyvenv.cfg").exists():
        return "A Python environment, not a hand-in."
    return "Too many folders deep." if depth > MAX_FOLDER_DEPTH else ""
