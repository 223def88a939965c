"""Searches and reviews run in other processes, so that no room waits for another's."""

import asyncio
import os
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context, parent_process
from random import SystemRandom
from threading import Thread
from typing import Any, TypeVar

from sevens.game.interface import GameName
from sevens.game.review import Review
from sevens.games import GAMES
from sevens.table.saves import read_save, write_save
from sevens.table.table import Table
from sevens.text.catalogue import Catalogue
from sevens.text.words import catalogue, speaking

T = TypeVar("T")
# The rest follow a rule, in less time than it takes to ask another process.
_SEARCHERS = ("perfect", "expert")


class Thinkers:
    def __init__(self) -> None:
        self._bots, self._reviews = _Pool(max(4, os.cpu_count() or 1)), _Pool(2)

    async def bot_move(self, table: Table, bot: str) -> str:
        if bot in _SEARCHERS:
            return await self._bots.run(_bot_move, table.game.name, table.state, bot)
        return _bot_move(table.game.name, table.state, bot)

    async def review(self, table: Table, seat: int | None) -> Review:
        return await self._reviews.run(_review, write_save(table.record), seat, catalogue.get())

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
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._size, get_context("spawn"), _defer_to_the_host
        )
        try:
            return await asyncio.wrap_future(pool.submit(job, *arguments))
        except BrokenExecutor:
            self._pool = None if self._pool is pool else self._pool
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _defer_to_the_host() -> None:
    """Takes only the processor time that the host leaves, and ends with it however it ends."""

    def follow() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    Thread(target=follow, daemon=True).start()


def _bot_move(game: GameName, state: Any, bot: str) -> str:
    return GAMES[game].bot_move(state, bot, SystemRandom())


def _review(save: str, seat: int | None, language: Catalogue | None) -> Review:
    table = replace(read_save(save), reader=seat)
    with speaking(language):
        review = table.game.coach().review(table)
    return review if seat is None else review._replace(focus=seat)
