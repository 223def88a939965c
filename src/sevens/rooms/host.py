"""All the rooms of one host, and who is let into them."""

import asyncio
import re
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from sevens.game import SevensError
from sevens.game.fields import Fields
from sevens.rooms.database import Database
from sevens.rooms.limits import Allowances, Limits
from sevens.rooms.live import Listener, LiveRoom
from sevens.rooms.lobby import new_room
from sevens.rooms.room import Room
from sevens.rooms.thinking import Thinkers
from sevens.text.words import _

# No vowels, so no words; no digits to take for letters. There are 64 million codes.
CODE_LETTERS, CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 6
_CODE = re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}")
_SECONDS_BETWEEN_SWEEPS = 3600


class Host:
    """A room is in memory only while somebody is in it. `pace` scales the bots' pauses."""

    def __init__(self, folder: Path, limits: Limits | None = None, pace: float = 1) -> None:
        self.limits = limits = limits or Limits()
        self.thinkers = Thinkers()
        self.network_url: str | None = None
        self._database, self._pace = Database(folder), pace
        self._live: dict[str, LiveRoom] = {}
        self._sockets: Counter[str] = Counter()
        self._arrivals, self._guesses, self._makings = (
            Allowances(rate) for rate in (limits.arrivals, limits.wrong_codes, limits.new_rooms)
        )

    @asynccontextmanager
    async def running(self, _app: object) -> AsyncIterator[None]:
        async def sweep() -> None:
            while True:
                self._database.expire(self.limits.idle_seconds)
                await asyncio.sleep(_SECONDS_BETWEEN_SWEEPS)

        sweeper = asyncio.create_task(sweep())
        try:
            yield
        finally:
            sweeper.cancel()
            self.thinkers.close()
            self._database.close()

    @contextmanager
    def socket_from(self, address: str) -> Iterator[None]:
        if self._sockets.total() >= self.limits.sockets:
            raise SevensError(_("The host is full. Try again later."))
        if self._sockets[address] >= self.limits.sockets_an_address or not self._arrivals.take(
            address
        ):
            raise SevensError(_("There are too many connections from your network."))
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets -= Counter([address])

    @contextmanager
    def visit(
        self, code: str, listener: Listener, address: str, wish: Fields | None
    ) -> Iterator[LiveRoom]:
        """With a `wish`, the room is made if it is not there."""
        live = self._live.get(code)
        room = live.room if live else self._database.read(code)
        # Whoever has a seat gets back to it, whatever others on their network have typed.
        if not (room and _belongs(room, listener.key)):
            room = self._admit_stranger(code, room, listener.key, address, wish)
        elif live:
            self._require_space(live, spare=room.capacity)
        live = live or LiveRoom(room, self._database, self.thinkers, self._pace)
        self._live[code] = live
        live.enter(listener)
        try:
            yield live
        finally:
            live.leave(listener)
            if not live.listeners:
                del self._live[code]

    def _admit_stranger(
        self, code: str, room: Room | None, key: str, address: str, wish: Fields | None
    ) -> Room:
        if not self._guesses.has_one(address):
            raise SevensError(_("Too many wrong codes. Wait a minute, and try again."))
        if room and wish is None:
            if live := self._live.get(code):
                self._require_space(live)
            return room
        if room or wish is None or not (key and _CODE.fullmatch(code)):
            self._guesses.take(address)
            if room:
                raise SevensError(_("That code is in use. Try again."))
            raise SevensError(_("There is no room with that code. Check it, or ask for a new one."))
        if not self._makings.take(address) or self._database.count() >= self.limits.rooms:
            raise SevensError(_("The host cannot make another room just now."))
        room = new_room(code, key, wish)
        self._database.write(room)
        return room

    def _require_space(self, live: LiveRoom, spare: int = 0) -> None:
        """`spare` keeps a crowd of watchers from shutting out those with a seat."""
        if len(live.listeners) >= self.limits.sockets_a_room + spare:
            raise SevensError(_("This room has too many screens open."))


def _belongs(room: Room, key: str) -> bool:
    return key == room.maker or room.index_of(key) is not None
