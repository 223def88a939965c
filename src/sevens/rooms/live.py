"""A room that has someone in it: it stores each change, then tells everyone, and runs the bots."""

import asyncio
from dataclasses import dataclass, field

from sevens.game import SevensError
from sevens.rooms import at_table
from sevens.rooms.database import Database
from sevens.rooms.room import Caller, Room
from sevens.rooms.thinking import Thinkers

_SECONDS_BEFORE_ANOTHER_TRY = 5


@dataclass(eq=False)
class Listener:
    """A flag and no queue: a phone that falls behind is sent only the latest view."""

    key: str
    has_news: asyncio.Event = field(default_factory=asyncio.Event)


class LiveRoom:
    def __init__(self, room: Room, database: Database, thinkers: Thinkers, pace: float) -> None:
        self.room = room
        self.listeners: list[Listener] = []
        self._database, self._thinkers, self._pace = database, thinkers, pace
        self._bots: asyncio.Task[None] | None = None

    def caller(self, listener: Listener) -> Caller:
        return Caller(listener.key, {each.key for each in self.listeners if each.key})

    def enter(self, listener: Listener) -> None:
        self.listeners.append(listener)
        self._tell_everyone()

    def leave(self, listener: Listener) -> None:
        self.listeners.remove(listener)
        if self.listeners:
            self._tell_everyone()
        elif self._bots:
            self._bots.cancel()

    def change(self, room: Room) -> None:
        self._database.write(room)
        self.room = room
        self._tell_everyone()

    def _tell_everyone(self) -> None:
        for listener in self.listeners:
            listener.has_news.set()
        if self.room.bot_to_move and not self._bots:
            self._bots = asyncio.create_task(self._play_bots())

    async def _play_bots(self) -> None:
        try:
            while (table := self.room.table) and (bot := self.room.bot_to_move):
                pause = asyncio.sleep(table.game.pause(table.state) * self._pace)
                move, _ = await asyncio.gather(self._thinkers.bot_move(table, bot), pause)
                # The seat's owner may have taken it back meanwhile.
                if self.room.table is table and self.room.bot_to_move:
                    try:
                        self.change(at_table.bot_moved(self.room, move))
                    except SevensError:
                        await asyncio.sleep(_SECONDS_BEFORE_ANOTHER_TRY)
        finally:
            self._bots = None
