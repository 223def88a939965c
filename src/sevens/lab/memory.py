"""Memory that a supervisor shares with its child, by name.

Windows cannot delete a file that is mapped, so there the name is of no file.
"""

import mmap
import os
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import mkstemp
from uuid import uuid4


def new_name() -> str:
    if sys.platform == "win32":
        return f"sevens-{uuid4().hex}"
    descriptor, name = mkstemp(prefix="sevens-")
    os.close(descriptor)
    return name


def shared_memory(name: str, size: int) -> mmap.mmap:
    if sys.platform == "win32":
        return mmap.mmap(-1, size, tagname=name)
    with Path(name).open("r+b") as file:
        file.truncate(size)
        return mmap.mmap(file.fileno(), size)


def forget(name: str) -> None:
    """The memory lives on for those who have it."""
    with suppress(OSError):
        Path(name).unlink()
