"""All the rooms of one host, and who is let into them."""

import asyncio
import re
import sqlite3
import sys
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from weakref import WeakValueDictionary

from sevens.game import SevensError
from sevens.rooms.commands import RoomSetup
from sevens.rooms.database import FILE_NAME
from sevens.rooms.jobs import Jobs
from sevens.rooms.limits import Allowances, BusyError, Limits, Rate
from sevens.rooms.live import Listener, LiveRoom
from sevens.rooms.lobby import new_room
from sevens.rooms.proxies import ProxyCheck
from sevens.rooms.room import Room
from sevens.rooms.store import Store
from sevens.text.words import _

# No vowels, so no words; no digits to take for letters. There are 64 million codes.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 6
_CODE = re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}")
_SECONDS_BETWEEN_SWEEPS = 3600
_REPORTS_OF_DAMAGE = Rate(1, 600)


class RoomHost:
    """Lets guests into rooms, each of which is in memory only while somebody is in it.

    `pace` scales the bots' pauses.
    """

    def __init__(self, folder: Path, limits: Limits | None = None, pace: float = 1) -> None:
        self.limits = limits = limits or Limits()
        self.jobs = Jobs()
        self.proxy_check = ProxyCheck()
        self.network_url: str | None = None
        self._store = Store(folder)
        self._file = folder / FILE_NAME
        self._pace = pace
        self._live: dict[str, LiveRoom] = {}
        self._doors: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._sockets: Counter[str] = Counter()
        self._arrivals = Allowances(limits.arrivals)
        self._guesses = Allowances(limits.wrong_codes)
        self._makings = Allowances(limits.new_rooms)
        self._damage_reports = Allowances(_REPORTS_OF_DAMAGE)

    @asynccontextmanager
    async def running(self, _app: object) -> AsyncIterator[None]:
        async def sweep() -> None:
            while True:
                with suppress(SevensError), self._reporting_damage():
                    await self._store.expire(self.limits.idle_seconds, [*self._live, *self._doors])
                await asyncio.sleep(_SECONDS_BETWEEN_SWEEPS)

        sweeper = asyncio.create_task(sweep())
        try:
            yield
        finally:
            sweeper.cancel()
            # First, as a job may take longer to end than the system allows.
            self._store.close()
            self.jobs.close()

    @contextmanager
    def socket_from(self, address: str) -> Iterator[None]:
        if self._sockets.total() >= self.limits.sockets:
            raise BusyError(_("The host is full. Try again later."))
        is_crowded = self._sockets[address] >= self.limits.sockets_an_address
        if is_crowded or not self._arrivals.take(address):
            raise BusyError(_("There are too many connections from your network."))
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets -= Counter([address])

    @asynccontextmanager
    async def visit(
        self, code: str, listener: Listener, address: str, make: RoomSetup | None
    ) -> AsyncIterator[LiveRoom]:
        """Puts a listener in a room for a while. Given a set-up to `make`, the room may be new."""
        # One at a time, so that a room is read or made only once.
        async with self._doors.setdefault(code, asyncio.Lock()):
            with self._reporting_damage():
                live = await self._open(code, listener, address, make)
            live.enter(listener)
        try:
            yield live
        finally:
            live.leave(listener)
            if not live.listeners:
                await self._close(code, live)

    async def _close(self, code: str, live: LiveRoom) -> None:
        """Drops an empty room from memory, once the disk has all of it."""
        await live.settled()
        if not live.listeners and self._live.get(code) is live:
            del self._live[code]

    async def _open(
        self, code: str, listener: Listener, address: str, make: RoomSetup | None
    ) -> LiveRoom:
        live = self._live.get(code)
        room = live.room if live else await self._store.read(code)
        if room and room.includes(listener.key):
            # Whoever has a seat gets back to it, whatever others on their network have typed.
            self._require_space(live, spare=room.capacity)
        elif make and listener.key and _CODE.fullmatch(code):
            await self._allow_making(address, is_in_use=room is not None)
            room = new_room(code, listener.key, make)
            await self._store.write(room)
        else:
            room = self._allow_guess(address, room)
            self._require_space(live)
        live = live or LiveRoom(room, self._store, self.jobs, self._pace)
        self._live[code] = live
        return live

    def _allow_guess(self, address: str, room: Room | None) -> Room:
        """Past the limit a right code is refused too, or the refusals would tell it apart."""
        if not self._guesses.has_one(address):
            raise BusyError(_("Too many wrong codes have come from your network."))
        if room is None:
            self._guesses.take(address)
            raise SevensError(_("There is no room with that code. Check it, or ask for a new one."))
        return room

    async def _allow_making(self, address: str, is_in_use: bool) -> None:
        """Counts the try before saying that a code is in use, so that this is no free guess."""
        if await self._store.count() >= self.limits.rooms or not self._makings.take(address):
            raise BusyError(_("The host cannot make another room just now."))
        if is_in_use:
            raise SevensError(_("That code is in use. Try again."))

    @contextmanager
    def _reporting_damage(self) -> Iterator[None]:
        """Turns a file that cannot be read into a refusal, and one line for the host's owner."""
        try:
            yield
        except sqlite3.DatabaseError as error:
            if self._damage_reports.take():
                advice = "To start afresh, stop the host and move that file away."
                print(f"Cannot read part of {self._file}: {error}. {advice}", file=sys.stderr)
            raise SevensError(_("The host’s copy of this room is damaged.")) from None

    def _require_space(self, live: LiveRoom | None, spare: int = 0) -> None:
        """`spare` keeps a crowd of watchers from shutting out those with a seat."""
        if live and len(live.listeners) >= self.limits.sockets_a_room + spare:
            raise BusyError(_("This room has too many screens open."))
