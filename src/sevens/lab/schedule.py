"""Hands blocks to whatever plays them, and their results to the ledgers."""

import os
import random
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import islice
from uuid import uuid4

from sevens.game import SevensError
from sevens.game.checks import require_whole
from sevens.lab.blocks import Block, Played
from sevens.lab.interrupts import interrupt_deferred
from sevens.lab.ledger import Ledger
from sevens.lab.limits import MAX_WORKERS
from sevens.lab.play import play_block
from sevens.lab.supervisor import ChildPool
from sevens.text.words import quoted

Work = Iterator[tuple[Ledger, Block]]
Report = Callable[[int], None]

# Less work than this, in seconds, is over before more processes could help with it.
WORTH_A_PROCESS = 1.0
EXECUTOR_BACKLOG = 256
# Each worker keeps a process for each user's bot, which can take as much as a new Python.
MOST_HOSTS = 128


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


@dataclass(frozen=True)
class BlockRunner:
    """Plays a run's blocks in this process, in child processes or on an executor."""

    workers: int | None
    executor: Executor | None
    isolate: bool

    def __post_init__(self) -> None:
        if self.workers is not None:
            require_whole("The number of workers", self.workers, 1, MAX_WORKERS)
        if self.executor is not None and not isinstance(self.executor, Executor):
            raise SevensError(
                f"The executor must be a concurrent.futures.Executor, not {quoted(self.executor)}."
            )
        if not self.isolate and (self.executor or (self.workers or 1) > 1):
            raise SevensError("isolate=False plays in this process, so it takes no more workers.")

    def run(self, ledgers: Sequence[Ledger], report: Report) -> None:
        if not self.isolate:
            with _random_state_kept():
                _play_here(_interleaved(ledgers), report)
        elif self.executor:
            work, task = _interleaved(ledgers), partial(play_anywhere, uuid4().hex)
            _dispatch(work, report, self.executor, task, lambda: self.workers or EXECUTOR_BACKLOG)
        else:
            _play_on_cores(ledgers, report, self.workers or _usual_workers(ledgers))


def _usual_workers(ledgers: Sequence[Ledger]) -> int:
    users = {each.whole.entrants[index] for each in ledgers for index in each.whole.users}
    return min(usable_cores(), max(2, MOST_HOSTS // len(users))) if users else usable_cores()


def _play_on_cores(ledgers: Sequence[Ledger], report: Report, workers: int) -> None:
    work, warm = _interleaved(ledgers), time.monotonic() + WORTH_A_PROCESS
    if not any(ledger.whole.users for ledger in ledgers):
        games = sum(ledger.whole.stop for ledger in ledgers)
        _play_here(_until_slow(work, games) if workers > 1 else work, report)
        warm = time.monotonic()
    children = ChildPool()
    with ThreadPoolExecutor(workers) as threads:
        try:
            _dispatch(
                work,
                report,
                threads,
                children.play,
                lambda: workers if time.monotonic() >= warm else 1,
            )
        finally:
            children.dismiss()


def play_anywhere(run: str, block: Block) -> Played:
    """An executor's task. Its worker is not ours to kill, so users' code runs in a child of it."""
    return _pool(run).play(block) if block.users else play_block(block)


@lru_cache(maxsize=8)
def _pool(run: str) -> ChildPool:
    return ChildPool()


def _interleaved(ledgers: Sequence[Ledger]) -> Work:
    """A block from each match in turn, so that a tournament stopped early is still a fair one."""
    waiting = deque((ledger, ledger.blocks()) for ledger in ledgers)
    while waiting:
        ledger, blocks = waiting.popleft()
        if block := next(blocks, None):
            yield ledger, block
            waiting.append((ledger, blocks))


def _until_slow(work: Work, games_left: int) -> Work:
    """Stops once the rest looks long. It takes two slow blocks, as the first pays for imports."""
    slow_before = False
    for ledger, block in work:
        started, games = time.monotonic(), block.stop - block.start
        yield ledger, block
        games_left -= games
        slow = (time.monotonic() - started) / games * games_left >= WORTH_A_PROCESS
        if slow and slow_before:
            return
        slow_before = slow


def _play_here(work: Work, report: Report) -> None:
    for ledger, block in work:
        _record(ledger, block, play_block(block), report)


def _dispatch(
    work: Work,
    report: Report,
    executor: Executor,
    task: Callable[[Block], Played],
    width: Callable[[], int],
) -> None:
    running: dict[Future[Played], tuple[Ledger, Block]] = {}
    try:
        while True:
            for ledger, block in islice(work, max(0, width() - len(running))):
                running[executor.submit(task, block)] = (ledger, block)
            if not running:
                return
            # The timeout lets the width grow, and lets Ctrl-C through on Windows.
            for future in wait(running, 0.1, FIRST_COMPLETED).done:
                _record(*running.pop(future), future.result(), report)
            for future, (ledger, block) in list(running.items()):
                if not ledger.needs(block):
                    future.cancel()
                    del running[future]
    finally:
        for future in running:
            future.cancel()


def _record(ledger: Ledger, block: Block, played: Played, report: Report) -> None:
    before = ledger.games_done
    # Ctrl-C must not leave a block half counted.
    with interrupt_deferred():
        ledger.add(block, played)
    report(ledger.games_done - before)


@contextmanager
def _random_state_kept() -> Iterator[None]:
    """Users' bots are given seeded global generators, which here are the caller's too."""
    with ExitStack() as stack:
        stack.callback(random.setstate, random.getstate())
        if numpy_random := sys.modules.get("numpy.random"):
            stack.callback(numpy_random.set_state, numpy_random.get_state())
        yield
