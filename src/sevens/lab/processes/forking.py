"""Starts a bot's process as a copy of this one, which is quicker and smaller than a new Python."""

import gc
import os
import subprocess
import sys
import time
from collections.abc import Callable
from warnings import catch_warnings

from sevens.lab.processes.pipes import Pipes, kill, starting

# macOS can fork, but its own libraries may then crash.
CAN_FORK = sys.platform == "linux"
_POLL_SECONDS = 0.005


class Forked:
    """A stand-in for `subprocess.Popen`. It runs `main` with the pipes as its input and output."""

    def __init__(self, main: Callable[[], object]) -> None:
        gc.freeze()  # or the copy's collector would touch, and so duplicate, every page
        # The one other thread waits on a pipe that the copy never uses.
        with starting(), catch_warnings(action="ignore", category=DeprecationWarning):
            its_input, to_it = os.pipe()
            from_it, its_output = os.pipe()
            self.pid = os.fork()
        if not self.pid:
            try:
                os.dup2(its_input, 0)
                os.dup2(its_output, 1)
                os.closerange(3, os.sysconf("SC_OPEN_MAX"))
                main()
            finally:
                os._exit(1)
        os.close(its_input)
        os.close(its_output)
        self.pipes = Pipes(os.fdopen(from_it, "rb"), os.fdopen(to_it, "wb"))
        self._status: int | None = None

    def poll(self) -> int | None:
        if self._status is None:
            try:
                pid, status = os.waitpid(self.pid, os.WNOHANG)
            except ChildProcessError:  # another thread got there first
                pid = self.pid
                status = 0
            self._status = os.waitstatus_to_exitcode(status) if pid else None
        return self._status

    def wait(self, timeout: float = float("inf")) -> int:
        deadline = time.monotonic() + timeout
        while (status := self.poll()) is None:
            if time.monotonic() > deadline:
                raise subprocess.TimeoutExpired("bot process", timeout)
            time.sleep(_POLL_SECONDS)
        return status

    def kill(self) -> None:
        if self.poll() is None:
            kill(self.pid)
