"""Hands batches to whatever plays them, and their results to their matches."""

import os
import random
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import islice
from typing import Self
from uuid import uuid4

from sevens.game import SevensError
from sevens.game.checks import require_whole
from sevens.lab.limits import MAX_WORKERS
from sevens.lab.playing.batches import Batch, BatchResult
from sevens.lab.playing.open_match import OpenMatch
from sevens.lab.playing.play import play_batch
from sevens.lab.processes.interrupts import interrupt_deferred
from sevens.lab.processes.supervisor import ChildPool
from sevens.text.words import quoted

Work = Iterator[tuple[OpenMatch, Batch]]
Report = Callable[[int], None]

# Less work than this, in seconds, is over before more processes could help with it.
WORTH_A_PROCESS = 1.0
EXECUTOR_BACKLOG = 256
# Each worker keeps a process for each user's bot, which can take as much as a new Python.
MOST_BOT_PROCESSES = 128


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


@dataclass(frozen=True)
class BatchRunner:
    """Plays a run's batches in this process, in child processes or on an executor.

    Its child processes last until its context ends, as they are slow to start.
    """

    workers: int | None
    executor: Executor | None
    isolate: bool
    _children: ChildPool = field(default_factory=ChildPool, init=False)

    def __post_init__(self) -> None:
        if self.workers is not None:
            require_whole("The number of workers", self.workers, 1, MAX_WORKERS)
        if self.executor is not None and not isinstance(self.executor, Executor):
            raise SevensError(
                f"The executor must be a concurrent.futures.Executor, not {quoted(self.executor)}."
            )
        if not self.isolate and (self.executor or (self.workers or 1) > 1):
            raise SevensError("isolate=False plays in this process, so it takes no more workers.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._children.end()

    def run(self, open_matches: Sequence[OpenMatch], report: Report) -> None:
        if not self.isolate:
            with _random_state_kept():
                _play_here(_interleaved(open_matches), report)
        elif self.executor:
            work = _interleaved(open_matches)
            task = partial(play_anywhere, uuid4().hex)
            _dispatch(work, report, self.executor, task, lambda: self.workers or EXECUTOR_BACKLOG)
        else:
            workers = self.workers or _usual_workers(open_matches)
            _play_on_cores(open_matches, report, workers, self._children)


def _usual_workers(open_matches: Sequence[OpenMatch]) -> int:
    users = {each.whole.entrants[index] for each in open_matches for index in each.whole.users}
    return (
        min(usable_cores(), max(2, MOST_BOT_PROCESSES // len(users))) if users else usable_cores()
    )


def _play_on_cores(
    open_matches: Sequence[OpenMatch], report: Report, workers: int, children: ChildPool
) -> None:
    work = _interleaved(open_matches)
    warm = time.monotonic() + WORTH_A_PROCESS
    if not any(open_match.whole.users for open_match in open_matches):
        games = sum(open_match.whole.stop for open_match in open_matches)
        _play_here(_until_slow(work, games) if workers > 1 else work, report)
        warm = time.monotonic()

    def width() -> int:
        return workers if time.monotonic() >= warm else 1

    with ThreadPoolExecutor(workers) as threads, children.working():
        _dispatch(work, report, threads, children.play, width)


def play_anywhere(run: str, batch: Batch) -> BatchResult:
    """An executor's task. Its worker is not ours to kill, so users' code runs in a child of it."""
    return _pool(run).play(batch) if batch.users else play_batch(batch)


@lru_cache(maxsize=8)
def _pool(run: str) -> ChildPool:
    return ChildPool()


def _interleaved(open_matches: Sequence[OpenMatch]) -> Work:
    """A batch from each match in turn, so that a tournament stopped early is still a fair one."""
    waiting = deque((open_match, open_match.batches()) for open_match in open_matches)
    while waiting:
        open_match, batches = waiting.popleft()
        if batch := next(batches, None):
            yield open_match, batch
            waiting.append((open_match, batches))


def _until_slow(work: Work, games_left: int) -> Work:
    """Stops once the rest looks long. It takes two slow batches, as the first pays for imports."""
    slow_before = False
    for open_match, batch in work:
        started = time.monotonic()
        games = batch.stop - batch.start
        yield open_match, batch
        games_left -= games
        slow = (time.monotonic() - started) / games * games_left >= WORTH_A_PROCESS
        if slow and slow_before:
            return
        slow_before = slow


def _play_here(work: Work, report: Report) -> None:
    for open_match, batch in work:
        _record(open_match, batch, play_batch(batch), report)


def _dispatch(
    work: Work,
    report: Report,
    executor: Executor,
    task: Callable[[Batch], BatchResult],
    width: Callable[[], int],
) -> None:
    running: dict[Future[BatchResult], tuple[OpenMatch, Batch]] = {}
    try:
        while True:
            for open_match, batch in islice(work, max(0, width() - len(running))):
                running[executor.submit(task, batch)] = (open_match, batch)
            if not running:
                return
            # The timeout lets the width grow, and lets Ctrl-C through on Windows.
            for future in wait(running, 0.1, FIRST_COMPLETED).done:
                _record(*running.pop(future), future.result(), report)
            for future, (open_match, batch) in list(running.items()):
                if not open_match.needs(batch):
                    future.cancel()
                    del running[future]
    finally:
        for future in running:
            future.cancel()


def _record(open_match: OpenMatch, batch: Batch, played: BatchResult, report: Report) -> None:
    before = open_match.games_done
    # Ctrl-C must not leave a batch half counted.
    with interrupt_deferred():
        open_match.add(batch, played)
    report(open_match.games_done - before)


@contextmanager
def _random_state_kept() -> Iterator[None]:
    """Restores the caller's global generators, which are seeded for users' bots meanwhile."""
    with ExitStack() as stack:
        stack.callback(random.setstate, random.getstate())
        if numpy_random := sys.modules.get("numpy.random"):
            stack.callback(numpy_random.set_state, numpy_random.get_state())
        yield
