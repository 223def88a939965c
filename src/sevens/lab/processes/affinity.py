"""Processes that only ever take turns are quicker on one core, as waking another is slow."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

_CORE_FIELD = 36  # in /proc/PID/stat, counting from after the name


@contextmanager
def on_one_core(others: Sequence[int]) -> Iterator[None]:
    """Draws them to this thread's core. Afterwards the system is free to choose a better one."""
    allowed: set[int] = set()
    if sys.platform == "linux":
        with suppress(OSError):
            allowed = os.sched_getaffinity(0)
            fields = Path("/proc/self/stat").read_bytes().rpartition(b")")[2].split()
            _confine([0, *others], {int(fields[_CORE_FIELD])})
    try:
        yield
    finally:
        if allowed:
            _confine([0, *others], allowed)


def _confine(pids: Sequence[int], cores: set[int]) -> None:
    if sys.platform == "linux":
        for pid in pids:
            with suppress(OSError):
                os.sched_setaffinity(pid, cores)
