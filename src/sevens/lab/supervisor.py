"""Plays blocks in child processes, which can be killed whatever a bot is doing.

They are plain subprocesses, not `multiprocessing`'s: those cannot be started from a Dask worker,
and would run the caller's script again on some systems.
"""

import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Event, Lock, Thread

from sevens.lab.blocks import Block, Played
from sevens.lab.limits import LOADING_ALLOWANCE
from sevens.lab.memory import forget, new_name, shared_memory
from sevens.lab.referee import Board, Moment
from sevens.lab.tally import Forfeit, Tally

POLL_SECONDS = 0.05
IDLE_SECONDS = 2.0


class Child:
    """One process, and a thread that kills it if a bot overstays or no more work comes."""

    def __init__(self) -> None:
        self._board_name = new_name()
        self._board = Board(shared_memory(self._board_name, Board.SIZE))
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "sevens.lab.child", self._board_name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=_environment(),
            start_new_session=True,
        )
        self._idle = False
        self._block: Block | None = None
        self._timed_out: Forfeit | None = None
        self._lock, self._ended = Lock(), Event()
        Thread(target=self._watch, daemon=True).start()

    def reserve(self) -> bool:
        """Takes an idle child for one block. False if it is busy or has ended."""
        with self._lock:
            free, self._idle = self._idle and not self.ended, False
            return free

    @property
    def ended(self) -> bool:
        return self._ended.is_set()

    def play(self, block: Block) -> Played | Forfeit:
        """The block's result, or the forfeit of the bot that took the process down."""
        assert self._process.stdin
        assert self._process.stdout
        self._block = block
        try:
            pickle.dump(block, self._process.stdin)
            self._process.stdin.flush()
            reply = pickle.load(self._process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            return self._post_mortem(block)
        self._idle = True
        if not isinstance(reply, Played):
            raise reply
        return reply

    def end(self) -> None:
        with self._lock:
            self._end()

    def _end(self) -> None:
        if self.ended:
            return
        self._ended.set()
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                # The whole group, in case a bot has started programs of its own.
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()
        forget(self._board_name)

    def _post_mortem(self, block: Block) -> Forfeit:
        if self._timed_out:
            return self._timed_out
        called_off = self.ended
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=1)
        self.end()
        moment, status = self._board.read(), self._process.returncode
        if called_off or not moment.ticket:
            raise RuntimeError(f"A worker process ended unexpectedly, with status {status}.")
        cause = f"exited with status {status} while {moment.task}."
        return block.forfeit(moment.bot, "exited", cause, moment.game)

    def _watch(self) -> None:
        # Time is counted in polls, so a machine that slept does not make a bot look slow.
        before, polls = None, 0
        while not self._ended.wait(POLL_SECONDS):
            with self._lock:
                now = (self._board.read(), self._idle)
                before, polls = now, polls + 1 if now == before else 0
                if self._overdue(now[0], polls * POLL_SECONDS):
                    self._end()

    def _overdue(self, moment: Moment, waited: float) -> bool:
        if self._idle:
            return waited > IDLE_SECONDS
        if not moment.ticket or not (block := self._block):
            return False
        allowed = block.time_limit * (LOADING_ALLOWANCE if moment.loading else 1)
        if waited > allowed:
            cause = f"timed out after {allowed:g} s while {moment.task}."
            self._timed_out = block.forfeit(moment.bot, "hung", cause, moment.game)
        return waited > allowed


class ChildPool:
    """Children that are started as they are needed and used again. Any thread may call `play`."""

    def __init__(self) -> None:
        self._children: list[Child] = []
        self._lock = Lock()
        self._dismissed = False

    def play(self, block: Block) -> Played:
        result = self._free_child().play(block)
        if isinstance(result, Played):
            return result
        if result.first_game <= block.start:
            return Played(Tally(len(block.entrants)), retired=result)
        # The games before the fault were lost with the process.
        earlier = self.play(replace(block, stop=result.first_game))
        return replace(earlier, retired=earlier.retired or result)

    def dismiss(self) -> None:
        with self._lock:
            self._dismissed = True
            for child in self._children:
                child.end()

    def _free_child(self) -> Child:
        with self._lock:
            if self._dismissed:
                raise RuntimeError("The run has ended.")
            self._children = [child for child in self._children if not child.ended]
            for child in self._children:
                if child.reserve():
                    return child
            self._children.append(Child())
            return self._children[-1]


def _environment() -> dict[str, str]:
    """The caller's import path, one order for sets of strings, and one core for each child."""
    path = os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path)
    fixed = {"PYTHONPATH": path, "PYTHONHASHSEED": "0"}
    return {"OMP_NUM_THREADS": "1", **os.environ, **fixed}
