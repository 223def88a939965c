"""Plays batches in child processes, and kills the process of a bot that overstays."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from threading import Event, Lock, Thread

from sevens.game import SevensError
from sevens.lab.entrants.advice import SLOW_TO_LOAD, SLOW_TO_MOVE
from sevens.lab.entrants.referee import Activity, ProcessLostError, Snapshot
from sevens.lab.limits import LOADING_ALLOWANCE
from sevens.lab.playing.batches import Batch, BatchResult
from sevens.lab.playing.scorecard import Forfeit, Scorecard
from sevens.lab.processes.chatter import Chatter
from sevens.lab.processes.memory import forget, new_name, shared_memory
from sevens.lab.processes.pipes import BROKEN, kill, start

POLL_SECONDS = 0.05
IDLE_SECONDS = 2.0
ATTEMPTS = 3


class Child:
    """One process, and a thread that kills it if a bot overstays or no more work comes."""

    def __init__(self, chatter: Chatter | None) -> None:
        self._activity_name = new_name(Activity.SIZE)
        self._activity = Activity(shared_memory(self._activity_name, Activity.SIZE))
        self._process, self._pipes = start(
            "child",
            self._activity_name,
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
        self.idle = False
        self._batch: Batch | None = None
        self._timed_out: Forfeit | None = None
        self._lock = Lock()
        self._ended = Event()
        Thread(target=self._watch, daemon=True).start()

    def reserve(self) -> bool:
        """Takes an idle child for one batch. False if it is busy or has ended."""
        with self._lock:
            free = self.idle and not self.ended
            self.idle = False
            return free

    @property
    def ended(self) -> bool:
        return self._ended.is_set()

    def play(self, batch: Batch) -> BatchResult | Forfeit | int:
        """The batch's result; or if a process ended, whose fault that was, or else its status."""
        self._batch = batch
        self._timed_out = None
        try:
            self._pipes.send(batch)
            reply = self._pipes.receive()
        except BROKEN:
            self.end()
            return self._timed_out or self._process.returncode
        with self._lock:
            snapshot = self._activity.read()
            timed_out = self._timed_out
            self.idle = True
            self._activity.clear()
        if timed_out:
            return timed_out
        if isinstance(reply, ProcessLostError):
            status: int = reply.args[0]
            cause = f"exited with status {status} {snapshot.task}."
            return (
                batch.forfeit(snapshot.bot, "exited", cause, snapshot.game)
                if snapshot.ticket
                else status
            )
        if not isinstance(reply, BatchResult):
            raise reply
        return reply

    def end(self) -> None:
        with self._lock:
            self._end()

    def _end(self) -> None:
        if self.ended:
            return
        self._ended.set()
        # The child takes this as the sign to end its bots' processes, and then itself.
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
        forget(self._activity_name)
        if self._listener:
            self._listener.join(timeout=1)

    def _watch(self) -> None:
        # Time is counted in polls, so a machine that slept does not make a bot look slow.
        before = None
        polls = 0
        while not self._ended.wait(POLL_SECONDS):
            with self._lock:
                now = (self._activity.read(), self.idle)
                polls = polls + 1 if now == before else 0
                before = now
                self._enforce(now[0], polls * POLL_SECONDS)

    def _enforce(self, snapshot: Snapshot, waited: float) -> None:
        if self.idle and waited > IDLE_SECONDS:
            self._end()
        if self.idle or not snapshot.ticket or not (batch := self._batch):
            return
        allowed = batch.time_limit * (LOADING_ALLOWANCE if snapshot.loading else 1)
        if waited > allowed and snapshot.pid and not self._timed_out:
            advice = SLOW_TO_LOAD if snapshot.loading else SLOW_TO_MOVE
            cause = f"timed out after {allowed:g} s {snapshot.task}. {advice}"
            self._timed_out = batch.forfeit(snapshot.bot, "hung", cause, snapshot.game)
            kill(snapshot.pid)  # and the other bots' processes live on
        elif waited > allowed + IDLE_SECONDS:
            self._end()  # something that the bot started is holding its pipe open


class ChildPool:
    """Children that are started as they are needed and used again. Any thread may call `play`."""

    def __init__(self) -> None:
        self._children: list[Child] = []
        self._lock = Lock()
        self._dismissed = False
        self._chatter = Chatter()

    def play(self, batch: Batch) -> BatchResult:
        result = self._attempt(batch)
        if isinstance(result, BatchResult):
            return result
        if result.first_game <= batch.start:
            return BatchResult(Scorecard(len(batch.entrants)), retired=result)
        # The games before the fault were lost with the process.
        earlier = self.play(replace(batch, stop=result.first_game))
        return replace(earlier, retired=earlier.retired or result)

    def _attempt(self, batch: Batch) -> BatchResult | Forfeit:
        """A process may be killed from outside, so a bot is blamed only if it happens each time."""
        for _ in range(ATTEMPTS):
            result = self._free_child(None if batch.is_league else self._chatter).play(batch)
            if isinstance(result, BatchResult) or (
                isinstance(result, Forfeit) and result.fault == "hung"
            ):
                return result
        if isinstance(result, Forfeit):
            return result
        raise SevensError(
            f"A worker process ended {ATTEMPTS} times running, the last with status {result}. "
            "The machine may be short of memory: use fewer workers."
        )

    @contextmanager
    def working(self) -> Iterator[None]:
        """Afterwards any batch still under way is given up. Idle children stay, for more work."""
        self._dismissed = False
        try:
            yield
        finally:
            with self._lock:
                self._dismissed = True
                for child in self._children:
                    if not child.idle:
                        child.end()

    def end(self) -> None:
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
