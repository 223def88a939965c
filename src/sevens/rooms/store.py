"""The database as the event loop uses it: on a thread of its own, with many changes to a sync."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from pathlib import Path
from typing import TypeVar

from sevens.game import SevensError
from sevens.rooms.database import Change, Database
from sevens.rooms.room import Room
from sevens.text.words import _

T = TypeVar("T")
# A sync costs as much for one move as for many, and moves made back to back find the processor's
# caches warm. Nobody notices this long.
_SECONDS_TO_GATHER = 0.05


class Store:
    """Whatever it reads has been synced, since one thread does its work in order."""

    def __init__(self, folder: Path) -> None:
        self._database = Database(folder)
        self._thread = ThreadPoolExecutor(1, "rooms-database")
        self._waiting: dict[asyncio.Future[Exception | None], Change] = {}
        self._syncing: asyncio.Task[None] | None = None
        self._has_gathered = asyncio.Event()
        self._has_gathered.set()

    async def count(self) -> int:
        return await self._run(self._database.count)

    async def read(self, code: str) -> Room | None:
        # With the guest's context, so that an error is in their language.
        return await self._run(copy_context().run, self._database.read, code)

    async def expire(self, idle_seconds: float, in_use: Sequence[str]) -> None:
        await self._run(self._database.expire, idle_seconds, in_use)

    async def next_batch(self) -> None:
        """Waits until a change made now would be written at once. Only a busy host waits."""
        await self._has_gathered.wait()

    async def write(self, room: Room, stored: Room | None = None) -> None:
        """Returns once the room is on the disk, or else raises with nothing changed."""
        outcome: asyncio.Future[Exception | None] = asyncio.Future()
        self._waiting[outcome] = Change(room, stored)
        self._syncing = self._syncing or asyncio.create_task(self._sync_batches())
        if error := await outcome:
            raise NotStoredError(error)

    def close(self) -> None:
        if self._syncing:
            self._syncing.cancel()
        self._thread.shutdown()
        self._database.close()

    async def _sync_batches(self) -> None:
        """Changes that come during one sync share the next."""
        try:
            while batch := self._waiting:
                self._waiting = {}
                errors = await self._run(self._write_batch, [*batch.values()])
                for outcome, error in zip(batch, errors, strict=True):
                    if not outcome.cancelled():
                        outcome.set_result(error)
                # Only on a busy host, so that a room that has it to itself never waits.
                if len(batch) > 1 or self._waiting:
                    await self._gather()
        finally:
            self._syncing = None

    async def _gather(self) -> None:
        self._has_gathered.clear()
        try:
            await asyncio.sleep(_SECONDS_TO_GATHER)
        finally:
            self._has_gathered.set()
        await asyncio.sleep(0)  # for the rooms that waited to make their changes

    def _write_batch(self, changes: Sequence[Change]) -> list[Exception | None]:
        """The error of each change, if it has one. One room's trouble does not fail another's."""
        try:
            self._database.write_all(changes)
        except Exception as error:
            if len(changes) == 1:
                return [error]
            return [self._write_batch([change])[0] for change in changes]
        return [None] * len(changes)

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)


class NotStoredError(SevensError):
    """It is put into words when it is shown, since guests of several languages can share one."""

    def __str__(self) -> str:
        return _("The host could not store that, so it did not happen: {why}", why=self.args[0])
