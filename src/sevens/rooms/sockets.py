"""One guest's WebSocket, from its hello to its close."""

import asyncio
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from urllib.parse import urlsplit

import orjson
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from sevens.game import NotationError, SevensError
from sevens.game.fields import Fields, field
from sevens.rooms.commands import obey
from sevens.rooms.host import Host
from sevens.rooms.invite import invite
from sevens.rooms.limits import Allowances
from sevens.rooms.live import Listener, LiveRoom
from sevens.rooms.view import RoomNews, room_view
from sevens.text.catalogue import Catalogue
from sevens.text.words import _, speaking
from sevens.worker.how_to_play import how_to_play

PROTOCOL = 1
_SECRET = re.compile("[0-9a-f]{32}")
_PAGE = re.compile(r"https?://[!-~]{1,200}")
_POLICY_VIOLATION = 1008


async def attend(host: Host, catalogues: Mapping[str, Catalogue], socket: WebSocket) -> None:
    if not _is_from_our_page(socket):
        return await socket.close(_POLICY_VIOLATION)
    address = socket.client.host if socket.client else ""
    language = catalogues.get(socket.query_params.get("language", ""))
    with speaking(language), suppress(WebSocketDisconnect, TimeoutError):
        await socket.accept()
        try:
            with host.socket_from(address):
                await _greet(host, socket, address)
        except SevensError as error:
            await _send(socket, RoomNews(closed=str(error)))
            await socket.close(_POLICY_VIOLATION)


def _is_from_our_page(socket: WebSocket) -> bool:
    """A browser always says where a socket comes from. A program need not."""
    origin = socket.headers.get("origin")
    with suppress(ValueError):
        return origin is None or urlsplit(origin).netloc == socket.headers.get("host")
    return False


async def _greet(host: Host, socket: WebSocket, address: str) -> None:
    async with asyncio.timeout(host.limits.hello_seconds):
        hello = await _receive(socket)
    if hello.get("protocol") != PROTOCOL:
        raise SevensError(_("This page is of another version than the host. Reload it."))
    code, secret = socket.path_params["code"], field(hello, "secret", str)
    if secret and not _SECRET.fullmatch(secret):
        raise NotationError("A secret is 32 hexadecimal digits.")
    listener = Listener(secret and sha256(f"{code}{secret}".encode()).hexdigest())
    wish = field(hello, "make", dict) if hello.get("make") else None
    with host.visit(code, listener, address, wish) as live:
        if _PAGE.fullmatch(page := str(hello.get("page"))):
            await _send(socket, RoomNews(invite=invite(page, code, host.network_url)))
        await _Guest(host, socket, live, listener).serve()


class _Guest:
    def __init__(self, host: Host, socket: WebSocket, live: LiveRoom, listener: Listener) -> None:
        self._host, self._socket, self._live, self._listener = host, socket, live, listener
        self._reviewing: asyncio.Task[None] | None = None

    async def serve(self) -> None:
        teller = asyncio.create_task(self._keep_told())
        allowance = Allowances(self._host.limits.messages)
        try:
            while True:
                message = await _receive(self._socket)
                if not allowance.take():
                    raise SevensError(_("That was too many taps at once."))
                try:
                    await self._answer(message)
                except SevensError as error:
                    await _send(self._socket, RoomNews(refusal=str(error)))
        finally:
            teller.cancel()
            if self._reviewing:
                self._reviewing.cancel()

    async def _answer(self, message: Fields) -> None:
        live = self._live
        if message.get("do") == "ping":
            await _send(self._socket, RoomNews())
        elif message.get("do") == "explain":
            rules = live.room.table.record.rules if live.room.table else live.room.rule_set()
            await _send(self._socket, RoomNews(explain=how_to_play(rules)))
        elif message.get("do") == "review":
            if not self._reviewing or self._reviewing.done():
                self._reviewing = asyncio.create_task(self._review())
        elif (room := obey(live.room, live.caller(self._listener), message)) != live.room:
            live.change(room)
        else:
            # So that a stale tap is answered too.
            self._listener.has_news.set()

    async def _keep_told(self) -> None:
        while await self._listener.has_news.wait():
            self._listener.has_news.clear()
            view = room_view(self._live.room, self._live.caller(self._listener))
            await _send(self._socket, RoomNews(view=view))

    async def _review(self) -> None:
        room = self._live.room
        try:
            if not room.table or room.table.awaits_move:
                raise SevensError(_("A game can be reviewed once it is over."))
            seat = room.seat_of(self._listener.key)
            news = RoomNews(review=await self._host.thinkers.review(room.table, seat))
        except SevensError as error:
            news = RoomNews(refusal=str(error))
        await _send(self._socket, news)


async def _receive(socket: WebSocket) -> Fields:
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    with suppress(ValueError, RecursionError):
        if isinstance(message := json.loads(event.get("text") or ""), dict):
            return message
    raise NotationError("A message is a JSON object.")


async def _send(socket: WebSocket, news: RoomNews) -> None:
    """To a guest who has gone, this does nothing. The reader is the one to find that out."""
    if socket.application_state is WebSocketState.CONNECTED:
        with suppress(WebSocketDisconnect):
            # The standard library's encoder would be a quarter of all that a busy host does.
            await socket.send_text(orjson.dumps(news, lambda named: named._asdict()).decode())
