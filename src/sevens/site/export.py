"""Copying the site into a folder that may also hold other people's files."""

import hashlib
import json
from pathlib import Path

from sevens.game import SevensError
from sevens.site.address import published_at, read_address
from sevens.text.words import listed

# What was written here, with hashes, so that the next export replaces only that.
_RECEIPT = ".sevens-site.json"
_RECEIPT_VERSION = 1
_BINARY = (".bin", ".png", ".wasm")


def export(site: Path, folder: Path, address: str | None = None) -> None:
    """Writes or updates the site. It changes nothing if a file that is not ours is in the way.

    `address` is where the folder will be on the web, for search engines and previews.
    """
    if folder.resolve().is_relative_to(site.resolve()):
        raise SevensError(f"{folder} is inside the installed site. Choose another folder.")
    if folder.is_file():
        raise SevensError(f"{folder} is a file, not a folder.")
    paths = (path for path in site.rglob("*") if path.is_file())
    files = {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}
    if address is not None:
        files = published_at(read_address(address), files)
    try:
        _export(files, folder)
    except OSError as error:
        raise SevensError(f"Cannot write to {folder}: {error.strerror}.") from error


def _export(files: dict[str, bytes], folder: Path) -> None:
    new = {name: _hash(name, content) for name, content in files.items()}
    ours = _untouched(folder, _read_receipt(folder)) | _untouched(folder, new)
    in_the_way = sorted({found for name in new.keys() - ours if (found := _obstacle(folder, name))})
    if in_the_way:
        raise SevensError(
            f"Writing to {folder} would overwrite {listed(in_the_way)}, which this command did "
            "not write or which has changed since. Move that away, or choose another folder."
        )
    # A visitor who arrives during an export must not be sent to files that are not there yet.
    for name in sorted(new, key=lambda name: (name == "sw.js", name.endswith(".html"), name)):
        _write(folder / name, files[name])
    for name in ours - new.keys():
        (folder / name).unlink()
    receipt = {"version": _RECEIPT_VERSION, "files": dict(sorted(new.items()))}
    _write(folder / _RECEIPT, json.dumps(receipt, indent=1).encode())


def _read_receipt(folder: Path) -> dict[str, str]:
    path = folder / _RECEIPT
    if not path.exists():
        return {}
    try:
        receipt = json.loads(path.read_bytes())
        if receipt["version"] == _RECEIPT_VERSION:
            return dict(receipt["files"].items())
    except (ValueError, LookupError, TypeError, AttributeError):
        pass
    raise SevensError(f"{path} is damaged or from a newer version. Choose another folder.")


def _untouched(folder: Path, hashes: dict[str, str]) -> set[str]:
    """The names in `hashes` that are files inside `folder` with just that content."""
    return {
        name
        for name, expected in hashes.items()
        if (path := folder / name).is_file()
        and path.resolve().is_relative_to(folder.resolve())
        and _hash(name, path.read_bytes()) == expected
    }


def _obstacle(folder: Path, name: str) -> str | None:
    """What stands where `name` goes: anything of that name, or a file in place of its folder."""
    for part in (Path(name), *Path(name).parents[:-1]):
        path = folder / part
        if path.is_symlink() or (path.exists() and (part == Path(name) or not path.is_dir())):
            return part.as_posix()
    return None


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.sevens-partial")
    partial.write_bytes(content)
    partial.replace(path)


def _hash(name: str, content: bytes) -> str:
    """Git on Windows checks text out with other line ends, which is no edit."""
    is_text = not name.endswith(_BINARY)
    return hashlib.sha256(content.replace(b"\r\n", b"\n") if is_text else content).hexdigest()
