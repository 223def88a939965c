"""Unpacks zips into a scratch folder, within one allowance of bytes and files."""

import shutil
import stat
import zlib
from collections.abc import Sequence
from io import BytesIO
from itertools import count
from pathlib import Path, PureWindowsPath
from tempfile import mkdtemp
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from sevens.game import SevensError
from sevens.lab.limits import MAX_HANDED_IN_FILES, MAX_UNPACKED_BYTES
from sevens.text.decoding import decode

_ENCRYPTED = 0x1
_NAMED_IN_UTF8 = 0x800
# Windows names a zip's files as DOS did, and not in the code page of its own text files.
_DOS_CODE_PAGES = ("cp850", "cp866", "cp932")
_INDEX_ENTRY = b"PK\x01\x02"
_DAMAGE = (BadZipFile, EOFError, NotImplementedError, ValueError, zlib.error)


class Unpacker:
    """Unpacks a class's zips. They share one allowance, so nesting cannot multiply it."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._bytes_left = MAX_UNPACKED_BYTES
        self._files_left = MAX_HANDED_IN_FILES

    def unpack(self, path: Path) -> tuple[Path, dict[str, str]]:
        """A new folder with the zip's files, and the reason for each that was not written.

        The message of the `SevensError` for a zip that is refused whole follows the zip's name.
        """
        try:
            self._require_room(path.stat().st_size, 0)
            data = path.read_bytes()
            # Counted in the raw bytes, as parsing an index of millions takes many seconds.
            self._require_room(0, data.count(_INDEX_ENTRY))
            with ZipFile(BytesIO(data)) as archive:
                return self._unpack(archive)
        except SevensError:
            raise
        except OSError as error:
            raise SevensError(f"cannot be read: {error.strerror}.") from None
        except _DAMAGE:
            raise SevensError("is damaged, or is not a zip. Make or download it again.") from None

    def _unpack(self, archive: ZipFile) -> tuple[Path, dict[str, str]]:
        members = archive.infolist()
        # ZipFile reads no further than the size that a member declares.
        size = sum(member.file_size for member in members)
        self._require_room(size, len(members))
        if any(member.flag_bits & _ENCRYPTED for member in members):
            raise SevensError("is locked with a password. Zip the files again without one.")
        self._bytes_left -= size
        self._files_left -= len(members)
        folder = Path(mkdtemp(dir=self._scratch))
        refused = {}
        for member, name in zip(members, _names(members), strict=True):
            if reason := _objection(member, name) or _write(archive, member, name, folder):
                refused[name] = reason
        return folder, refused

    def _require_room(self, size: int, files: int) -> None:
        if size > self._bytes_left:
            limit = f"{MAX_UNPACKED_BYTES // 10**6} MB"
        elif files > self._files_left:
            limit = f"{MAX_HANDED_IN_FILES:,} files"
        else:
            return
        raise SevensError(
            f"is too large: hand-ins may unpack to {limit} in all. Zip only what the bots need."
        )


def _names(members: Sequence[ZipInfo]) -> list[str]:
    """Each member's path. An older zip does not say how its names are encoded."""
    unmarked = [each.orig_filename for each in members if not each.flag_bits & _NAMED_IN_UTF8]
    legacy = [name for name in unmarked if not name.isascii() and "\n" not in name]
    # ZipFile took them for code page 437. They are decoded together, as one is little to go on.
    decoded = decode("\n".join(legacy).encode("cp437"), _DOS_CODE_PAGES).split("\n")
    mended = dict(zip(legacy, decoded, strict=False))
    names = (mended.get(each.orig_filename, each.orig_filename) for each in members)
    return [name.replace("\\", "/") for name in names]


def _objection(member: ZipInfo, name: str) -> str:
    parts = name.split("/")
    if name.startswith("/") or ".." in parts or any(PureWindowsPath(each).drive for each in parts):
        return "Not unpacked: its path leads outside the zip."
    if stat.S_ISLNK(member.external_attr >> 16):
        return "Not unpacked: it is a link. Hand in the file itself."
    # The other methods inflate a whole chunk at once, whatever size was declared.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "Not unpacked: it is compressed in an unusual way. Make an ordinary zip."
    return ""


def _write(archive: ZipFile, member: ZipInfo, name: str, folder: Path) -> str:
    """Writes one member, or says why it could not."""
    try:
        if name.endswith("/"):
            (folder / name).mkdir(parents=True, exist_ok=True)
            return ""
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        target = _unused(folder / name)
        try:
            with archive.open(member) as source, target.open("xb") as stream:
                shutil.copyfileobj(source, stream)
        except BaseException:
            target.unlink(missing_ok=True)
            raise
    except OSError as error:
        return f"Not unpacked: {error.strerror}."
    except (*_DAMAGE, RecursionError):
        return "Not unpacked: it is damaged. Make or download the zip again."
    return ""


def _unused(path: Path) -> Path:
    """A zip may hold one name twice, and then the second is numbered as a download would be."""
    numbers = count(1)
    free = path
    while free.exists():
        free = path.with_stem(f"{path.stem} ({next(numbers)})")
    return free
