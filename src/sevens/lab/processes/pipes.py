"""Starts one of the lab's processes, and talks to it over its standard input and output.

They are plain subprocesses, not `multiprocessing`'s: those cannot be started from a Dask worker,
and would run the caller's script again on some systems.
"""

import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any, NamedTuple

from sevens.game import SevensError
from sevens.lab.entrants.referee import MissingBotError, ProcessLostError

BROKEN = (EOFError, OSError, ValueError, pickle.UnpicklingError)


class Pipes(NamedTuple):
    incoming: IO[bytes]
    outgoing: IO[bytes]

    def send(self, message: object) -> None:
        self.outgoing.write(pickle.dumps(message))
        self.outgoing.flush()

    def receive(self) -> Any:
        return pickle.load(self.incoming)

    def close(self) -> None:
        for pipe in self:
            with suppress(OSError):
                pipe.close()


@contextmanager
def starting() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SevensError(f"Cannot start a process: {error.strerror}. Use fewer workers.") from None


def start(module: str, activity_name: str, **options: Any) -> tuple[subprocess.Popen[bytes], Pipes]:
    command = [sys.executable, "-P", "-m", f"sevens.lab.processes.{module}", activity_name]
    with starting():
        process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options
        )
    assert process.stdin
    assert process.stdout
    return process, Pipes(process.stdout, process.stdin)


def to_parent() -> Pipes:
    """Takes the pipes for ourselves. A bot then reads nothing, and prints to standard error."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    pipes = Pipes(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return pipes


def outcome(work: Callable[..., object], *arguments: object) -> object:
    """What the work returns, or its error in a form that is sure to survive pickling."""
    try:
        return work(*arguments)
    except (ProcessLostError, MissingBotError) as error:
        return error
    except SevensError as error:
        return SevensError(str(error))
    except Exception:
        return RuntimeError(traceback.format_exc())


def kill(pid: int) -> None:
    with suppress(OSError):
        os.kill(pid, getattr(signal, "SIGKILL", signal.SIGTERM))
