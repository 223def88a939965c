"""A room that has someone in it: it syncs each change, then tells everyone, and runs the bots."""

import asyncio
from collections.abc import Callable
from contextvars import copy_context
from dataclasses import dataclass, field
from functools import partial
from time import monotonic

from sevens.game import SevensError
from sevens.rooms import asides, at_table, waiting
from sevens.rooms.commands import Aside
from sevens.rooms.jobs import Jobs
from sevens.rooms.passing import Passing
from sevens.rooms.room import Caller, Room
from sevens.rooms.store import Store
from sevens.rooms.view import RoomView, room_view, shared_view
from sevens.table.table import Table
from sevens.text.words import catalogue

_SECONDS_BEFORE_ANOTHER_TRY = 5

# Gives the room after a command, or refuses it.
Step = Callable[[Room], Room]
# Whether a step changed the room, or else why it failed.
Outcome = bool | Exception


@dataclass(eq=False)
class Listener:
    """One open socket. It has a flag and no queue, so a slow phone gets only the latest view."""

    key: str
    has_news: asyncio.Event = field(default_factory=asyncio.Event)


class LiveRoom:
    """`room` is always as it stands on the disk, so anyone may be shown it."""

    def __init__(self, room: Room, store: Store, jobs: Jobs, pace: float) -> None:
        self.room = room
        self.listeners: list[Listener] = []
        self._store = store
        self._jobs = jobs
        self._pace = pace
        self._bots: asyncio.Task[None] | None = None
        self._steps: dict[asyncio.Future[Outcome], Step] = {}
        self._storing: asyncio.Task[None] | None = None
        self._passing = Passing()
        self._alarm: asyncio.Task[None] | None = None
        self._present: frozenset[str] = frozenset()
        self._shared_views: dict[object, RoomView] = {}  # by language, since the last news

    def caller(self, listener: Listener) -> Caller:
        return Caller(listener.key, self._present, self._passing._replace(now=monotonic()))

    def view(self, listener: Listener) -> RoomView:
        """What this listener sees now, in the language of their socket."""
        language = catalogue.get()
        if language not in self._shared_views:
            self._shared_views[language] = shared_view(self.room, self._present, self._passing)
        return room_view(self.room, self.caller(listener), self._shared_views[language])

    def enter(self, listener: Listener) -> None:
        self.listeners.append(listener)
        self._count_heads()
        self._tell_everyone()

    def leave(self, listener: Listener) -> None:
        self.listeners.remove(listener)
        self._count_heads()
        if self.listeners:
            self._tell_everyone()
            return
        for pending in (self._bots, self._alarm):
            if pending:
                pending.cancel()

    async def change(self, step: Step) -> bool:
        """Takes a step in its turn, and says whether it changed the room.

        Even a refusal waits for the sync, since it can tell of an earlier step.
        """
        answer: asyncio.Future[Outcome] = asyncio.Future()
        # In the caller's context, so that a refusal is in their language.
        context = copy_context()
        self._steps[answer] = lambda room: context.run(step, room)
        self._storing = self._storing or asyncio.create_task(self._store_steps())
        outcome = await answer
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def settled(self) -> None:
        """Waits until no change is on its way to the disk."""
        while self._storing:
            await asyncio.shield(self._storing)

    async def _store_steps(self) -> None:
        """Steps that come during one sync share the next, as when a whole class taps at once."""
        try:
            while self._steps:
                await self._store.next_batch()
                steps = self._steps
                self._steps = {}
                outcomes = await self._take([*steps.values()])
                for answer, outcome in zip(steps, outcomes, strict=True):
                    if not answer.cancelled():
                        answer.set_result(outcome)
        finally:
            self._storing = None

    async def _take(self, steps: list[Step]) -> list[Outcome]:
        room = self.room
        outcomes: list[Outcome] = []
        for step in steps:
            before = room
            try:
                room = step(before)
                outcomes.append(room != before)
            except Exception as error:
                outcomes.append(error)
        if True in outcomes:
            try:
                await self._store.write(room, stored=self.room)
            except SevensError as error:
                return [error] * len(steps)
            self.room = room
            self._tell_everyone()
        return outcomes

    def say(self, listener: Listener, aside: Aside) -> None:
        caller = self.caller(listener)
        self._passing = asides.said(self.room, caller, aside)
        if self._passing == caller.passing:
            listener.has_news.set()
        else:
            self._tell_everyone()

    def _count_heads(self) -> None:
        self._present = frozenset(each.key for each in self.listeners if each.key)

    def _keep_time(self) -> None:
        """Forgets what has lapsed, and sets the alarm for the next thing that time will change."""
        present = self._present
        passing = self._passing = asides.as_of(monotonic(), self.room, present, self._passing)
        times = (waiting.goes_on_at(self.room, present, passing), asides.next_lapse(passing))
        soonest = min((time for time in times if time is not None), default=None)
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        if soonest is not None and self.listeners:
            self._alarm = asyncio.create_task(self._wake_at(soonest))

    async def _wake_at(self, time: float) -> None:
        await asyncio.sleep(time - monotonic())
        due = waiting.goes_on_at(self.room, self._present, self._passing)
        if due is not None and monotonic() >= due:
            try:
                await self.change(partial(_gone_on, self.room))
            except SevensError:
                await asyncio.sleep(_SECONDS_BEFORE_ANOTHER_TRY)
        self._tell_everyone()

    def _tell_everyone(self) -> None:
        self._keep_time()
        self._shared_views.clear()
        for listener in self.listeners:
            listener.has_news.set()
        if self.listeners and self.room.bot_to_move and not self._bots:
            self._bots = asyncio.create_task(self._play_bots())

    async def _play_bots(self) -> None:
        try:
            while (table := self.room.table) and (bot := self.room.bot_to_move):
                pause = asyncio.sleep(table.game.pause(table.state) * self._pace)
                move, _ = await asyncio.gather(self._jobs.bot_move(table, bot), pause)
                try:
                    await self.change(partial(_bot_moved, table, move))
                except SevensError:
                    await asyncio.sleep(_SECONDS_BEFORE_ANOTHER_TRY)
        finally:
            self._bots = None


def _gone_on(waited_in: Room, room: Room) -> Room:
    """A move that came just in time may still have been on its way to the disk."""
    return at_table.gone_on(room) if room is waited_in else room


def _bot_moved(table: Table, move: str, room: Room) -> Room:
    """The seat's owner may have taken it back while the bot thought at this `table`."""
    return at_table.bot_moved(room, move) if room.table is table and room.bot_to_move else room
