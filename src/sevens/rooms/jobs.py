"""Searches and reviews run in other processes, so that no room waits for another's."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import get_context, parent_process
from random import SystemRandom
from threading import Thread
from typing import Any, TypeVar

from sevens.game import SevensError
from sevens.game.interface import GameName
from sevens.game.review import Review
from sevens.games import GAMES
from sevens.study.subject import reviewed
from sevens.table.save import Save
from sevens.table.table import Table
from sevens.text.catalogue import Catalogue
from sevens.text.words import _, catalogue, speaking

T = TypeVar("T")
# The rest follow a rule, in less time than it takes to ask another process.
_SEARCHERS = ("perfect", "expert")
# A process was killed, or the system would not start one.
_NO_PROCESS = (BrokenExecutor, OSError)
_SECONDS_BEFORE_ANOTHER_TRY = 2


class Jobs:
    """Runs the bots' searches and the coach's reviews, each in a pool of its own."""

    def __init__(self) -> None:
        self._bots = _Pool(max(4, os.cpu_count() or 1))
        self._reviews = _Pool(2)

    async def bot_move(self, table: Table, bot: str) -> str:
        """Keeps trying however many processes are lost, since the game cannot go on without it."""
        if bot not in _SEARCHERS:
            return _bot_move(table.game.name, table.state, bot)
        state = table.game.for_a_bot(table.state)
        while True:
            try:
                return await self._bots.run(_bot_move, table.game.name, state, bot)
            except _NO_PROCESS:
                await asyncio.sleep(_SECONDS_BEFORE_ANOTHER_TRY)

    async def review(self, save: Save, seat: int | None) -> Review:
        try:
            return await self._reviews.run(_review, save, seat, catalogue.get())
        except _NO_PROCESS:
            raise SevensError(_("The host could not finish the review. Try again.")) from None

    def close(self) -> None:
        self._bots.close()
        self._reviews.close()


class _Pool:
    """Started when first needed, and again if one of its processes is killed."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[..., T], *arguments: object) -> T:
        try:
            return await self._submit(job, *arguments)
        except BrokenExecutor:
            return await self._submit(job, *arguments)

    async def _submit(self, job: Callable[..., T], *arguments: object) -> T:
        pool = self._pool = self._pool or _new_pool(self._size)
        try:
            return await asyncio.wrap_future(pool.submit(job, *arguments))
        except BrokenExecutor:
            self._pool = None if self._pool is pool else self._pool
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _new_pool(size: int) -> ProcessPoolExecutor:
    start = partial(ProcessPoolExecutor, size, get_context("spawn"), _defer_to_the_host)
    if sys.platform == "win32":
        return start()
    # Python's resource tracker starts here and inherits this, so a closing terminal spares it.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])
    try:
        return start()
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _defer_to_the_host() -> None:
    """Takes only the processor time that the host leaves, and ends with it however it ends."""

    def follow() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(0)

    # A terminal sends these to the host too.
    for name in ("SIGINT", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    Thread(target=follow, daemon=True).start()


def _bot_move(game: GameName, state: Any, bot: str) -> str:
    return GAMES[game].bot_move(state, bot, SystemRandom())


def _review(save: Save, seat: int | None, language: Catalogue | None) -> Review:
    table = replace(Table.replay(save), reader=seat)
    with speaking(language):
        review = reviewed(table)
    return review if seat is None else review._replace(focus=seat)
