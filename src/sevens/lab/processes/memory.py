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

from sevens.game import SevensError


def new_name(size: int) -> str:
    if sys.platform == "win32":
        return f"sevens-{uuid4().hex}"
    name = ""
    try:
        descriptor, name = mkstemp(prefix="sevens-")
        # Written out, since on a full disk a sparse file would crash whoever first touched it.
        with os.fdopen(descriptor, "wb") as file:
            file.write(bytes(size))
    except OSError as error:
        forget(name)
        raise SevensError(f"Cannot write a temporary file: {error.strerror}.") from None
    return name


def shared_memory(name: str, size: int) -> mmap.mmap:
    if sys.platform == "win32":
        return mmap.mmap(-1, size, tagname=name)
    with Path(name).open("r+b") as file:
        return mmap.mmap(file.fileno(), size)


def forget(name: str) -> None:
    """Deletes the memory's name. Processes that already share the memory keep it."""
    with suppress(OSError):
        Path(name).unlink()
