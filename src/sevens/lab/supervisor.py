"""Plays blocks in child processes, and kills a bot's host whatever the bot is doing."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Event, Lock, Thread

from sevens.game import SevensError
from sevens.lab.blocks import Block, Played
from sevens.lab.chatter import Chatter
from sevens.lab.limits import LOADING_ALLOWANCE
from sevens.lab.memory import forget, new_name, shared_memory
from sevens.lab.pipes import BROKEN, kill, start
from sevens.lab.referee import Board, HostLostError, Moment
from sevens.lab.tally import Forfeit, Tally

POLL_SECONDS = 0.05
IDLE_SECONDS = 2.0
ATTEMPTS = 3


class Child:
    """One process, and a thread that kills it if a bot overstays or no more work comes."""

    def __init__(self, chatter: Chatter | None) -> None:
        self._board_name = new_name(Board.SIZE)
        self._board = Board(shared_memory(self._board_name, Board.SIZE))
        self._process, self._pipes = start(
            "child",
            self._board_name,
            stderr=subprocess.PIPE if chatter else subprocess.DEVNULL,
            env=_environment(),
            start_new_session=True,
        )
        self.chatter = chatter
        self._listener = chatter and Thread(
            target=chatter.drain, args=(self._process.stderr,), daemon=True
        )
        if self._listener:
            self._listener.start()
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

    def play(self, block: Block) -> Played | Forfeit | int:
        """The block's result; or if a process ended, whose fault that was, or else its status."""
        self._block, self._timed_out = block, None
        try:
            self._pipes.send(block)
            reply = self._pipes.receive()
        except BROKEN:
            self.end()
            return self._timed_out or self._process.returncode
        with self._lock:
            moment, timed_out, self._idle = self._board.read(), self._timed_out, True
            self._board.clear()
        if timed_out:
            return timed_out
        if isinstance(reply, HostLostError):
            status: int = reply.args[0]
            cause = f"exited with status {status} while {moment.task}."
            return (
                block.forfeit(moment.bot, "exited", cause, moment.game) if moment.ticket else status
            )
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
        # The child takes this as the sign to end its hosts, and then itself.
        with suppress(OSError):
            self._pipes.outgoing.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=IDLE_SECONDS)
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                # The whole group, in case a bot has started programs of its own.
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        self._pipes.close()
        forget(self._board_name)
        if self._listener:
            self._listener.join(timeout=1)

    def _watch(self) -> None:
        # Time is counted in polls, so a machine that slept does not make a bot look slow.
        before, polls = None, 0
        while not self._ended.wait(POLL_SECONDS):
            with self._lock:
                now = (self._board.read(), self._idle)
                before, polls = now, polls + 1 if now == before else 0
                self._enforce(now[0], polls * POLL_SECONDS)

    def _enforce(self, moment: Moment, waited: float) -> None:
        if self._idle and waited > IDLE_SECONDS:
            self._end()
        if self._idle or not moment.ticket or not (block := self._block):
            return
        allowed = block.time_limit * (LOADING_ALLOWANCE if moment.loading else 1)
        if waited > allowed and moment.host and not self._timed_out:
            cause = f"timed out after {allowed:g} s while {moment.task}."
            self._timed_out = block.forfeit(moment.bot, "hung", cause, moment.game)
            kill(moment.host)  # and the other bots' hosts live on
        elif waited > allowed + IDLE_SECONDS:
            self._end()  # something that the bot started is holding its pipe open


class ChildPool:
    """Children that are started as they are needed and used again. Any thread may call `play`."""

    def __init__(self) -> None:
        self._children: list[Child] = []
        self._lock = Lock()
        self._dismissed = False
        self._chatter = Chatter()

    def play(self, block: Block) -> Played:
        result = self._attempt(block)
        if isinstance(result, Played):
            return result
        if result.first_game <= block.start:
            return Played(Tally(len(block.entrants)), retired=result)
        # The games before the fault were lost with the process.
        earlier = self.play(replace(block, stop=result.first_game))
        return replace(earlier, retired=earlier.retired or result)

    def _attempt(self, block: Block) -> Played | Forfeit:
        """A process may be killed from outside, so a bot is blamed only if it happens each time."""
        for _ in range(ATTEMPTS):
            result = self._free_child(None if block.is_league else self._chatter).play(block)
            if isinstance(result, Played) or (
                isinstance(result, Forfeit) and result.fault == "hung"
            ):
                return result
        if isinstance(result, Forfeit):
            return result
        raise SevensError(
            f"A worker process ended {ATTEMPTS} times running, the last with status {result}. "
            "The machine may be short of memory: use fewer workers."
        )

    def dismiss(self) -> None:
        with self._lock:
            self._dismissed = True
            for child in self._children:
                child.end()

    def _free_child(self, chatter: Chatter | None) -> Child:
        with self._lock:
            if self._dismissed:
                raise RuntimeError("The run has ended.")
            self._children = [child for child in self._children if not child.ended]
            for child in self._children:
                if child.chatter is chatter and child.reserve():
                    return child
            self._children.append(Child(chatter))
            return self._children[-1]


def _environment() -> dict[str, str]:
    """The caller's import path, one order for sets of strings, and one core for each child."""
    path = os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path)
    fixed = {"PYTHONPATH": path, "PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8"}
    return {"OMP_NUM_THREADS": "1", **os.environ, **fixed}
