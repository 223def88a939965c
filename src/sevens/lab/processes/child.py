"""The process that plays batches for a supervisor, which runs this module as a program.

It runs no user's code. Each user's bot has a process of its own, which this one asks.
"""

import os
import subprocess
import sys
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any

from sevens.lab.entrants.kinds import Entrant, Function
from sevens.lab.entrants.referee import Activity, ProcessLostError
from sevens.lab.playing.batches import Batch
from sevens.lab.playing.play import play_batch
from sevens.lab.playing.wire import Remote, wire_for
from sevens.lab.processes.affinity import on_one_core
from sevens.lab.processes.bot_process import serve
from sevens.lab.processes.forking import CAN_FORK, Forked
from sevens.lab.processes.memory import forget, shared_memory
from sevens.lab.processes.pipes import BROKEN, Pipes, outcome, start, to_parent


class BotProcess:
    """This end of the process of one user's bot."""

    def __init__(self, activity_name: str, activity: Activity) -> None:
        self.process: Forked | subprocess.Popen[bytes]
        if CAN_FORK:
            self.process = Forked(lambda: serve(activity_name))
            self._pipes = self.process.pipes
        else:
            self.process, self._pipes = start("bot_process", activity_name)
        self._cells = activity.cells
        try:
            self._pipes.receive()
        except BROKEN:
            raise self._lost() from None

    def ask(self, request: object) -> Any:
        self._cells[Activity.PID] = self.process.pid
        try:
            self._pipes.send(request)
            reply = self._pipes.receive()
        except BROKEN:
            raise self._lost() from None
        if isinstance(reply, Exception):
            raise reply
        return reply

    def _lost(self) -> ProcessLostError:
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(timeout=1)
        self.process.kill()
        self._pipes.close()
        self._cells[Activity.PID] = 0
        return ProcessLostError(self.process.wait())


class BotProcesses:
    """The processes of the users' bots. Each is started when first needed, and kept."""

    def __init__(self, activity_name: str, activity: Activity) -> None:
        self._activity_name = activity_name
        self._activity = activity
        self._started: dict[tuple[Entrant, int], BotProcess] = {}

    def play(self, batch: Batch) -> object:
        self._activity.clear()
        if len(batch.users) == 1:
            # With no rival's code to keep apart, the bot's own process plays the whole batch.
            return self._process_for(batch, batch.users[0]).ask(batch)
        if not batch.users:
            return play_batch(batch, self._activity)
        with on_one_core([self._process_for(batch, index).process.pid for index in batch.users]):
            return play_batch(batch, self._activity, self._load)

    def end(self) -> None:
        processes = [bot.process for bot in list(self._started.values())]
        for process in processes:
            process.kill()
        for process in processes:
            process.wait()

    def _process_for(self, batch: Batch, index: int) -> BotProcess:
        entrant = batch.entrants[index]
        key = (entrant, batch.entrants[:index].count(entrant))
        if key not in self._started or self._started[key].process.poll() is not None:
            self._started[key] = BotProcess(self._activity_name, self._activity)
        return self._started[key]

    def _load(self, batch: Batch, index: int, activity: Activity) -> Function:
        bot = self._process_for(batch, index)
        wire = wire_for(batch.rules)
        activity.loading(index, lambda: bot.ask((batch, index)))
        return Remote(wire, bot.ask)


def main() -> None:
    supervisor = to_parent()
    activity_name = sys.argv[1]
    activity = Activity(shared_memory(activity_name, Activity.SIZE))
    bots = BotProcesses(activity_name, activity)
    batches: SimpleQueue[Batch] = SimpleQueue()
    Thread(target=_listen, args=(supervisor, batches, bots), daemon=True).start()
    while True:
        reply = outcome(bots.play, batches.get())
        with suppress(OSError):
            supervisor.send(reply)


def _listen(supervisor: Pipes, batches: SimpleQueue[Batch], bots: BotProcesses) -> None:
    """Ends the process when the supervisor goes, and its bots', which may be stuck."""
    try:
        while True:
            batches.put(supervisor.receive())
    finally:
        forget(sys.argv[1])
        bots.end()
        os._exit(0)


if __name__ == "__main__":
    main()
