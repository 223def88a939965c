"""One guest's WebSocket, from its hello to its close."""

import asyncio
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256

import orjson
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from sevens.game import NotationError, SevensError
from sevens.game.commands import TAG_FIELD, commands_in, read_command
from sevens.game.encoding import as_object
from sevens.game.fields import Fields, field, read_value
from sevens.rooms import answers, commands
from sevens.rooms.changes import changed_by
from sevens.rooms.host import RoomHost
from sevens.rooms.invite import invite
from sevens.rooms.limits import Allowances, BusyError, counted_as
from sevens.rooms.live import Listener, LiveRoom
from sevens.rooms.view import Invite, RoomNews
from sevens.text.catalogue import Catalogue
from sevens.text.words import _, speaking

_SECRET = re.compile("[0-9a-f]{32}")
_PAGE = re.compile(r"https?://[!-~]{1,200}")
_POLICY_VIOLATION = 1008
_TRY_AGAIN_LATER = 1013


async def attend(host: RoomHost, catalogues: Mapping[str, Catalogue], socket: WebSocket) -> None:
    if not host.proxy_check.admits(socket):
        return await socket.close(_POLICY_VIOLATION)
    address = counted_as(socket.client.host if socket.client else "")
    language = catalogues.get(socket.query_params.get("language", ""))
    with speaking(language), suppress(WebSocketDisconnect, TimeoutError):
        await socket.accept()
        try:
            with host.socket_from(address):
                await _greet(host, socket, address)
        except BusyError as error:
            await _send(socket, RoomNews(busy=str(error)))
            await socket.close(_TRY_AGAIN_LATER)
        except SevensError as error:
            await _send(socket, RoomNews(closed=str(error)))
            await socket.close(_POLICY_VIOLATION)


async def _greet(host: RoomHost, socket: WebSocket, address: str) -> None:
    async with asyncio.timeout(host.limits.hello_seconds):
        message = await _receive(socket)
    if message.get("protocol") != commands.PROTOCOL:
        raise SevensError(_("This page is of another version than the host. Reload it."))
    hello: commands.Hello = read_value("hello", message, commands.Hello)
    code = socket.path_params["code"]
    secret = hello.secret
    if secret and not _SECRET.fullmatch(secret):
        raise NotationError("A secret is 32 hexadecimal digits.")
    listener = Listener(secret and sha256(f"{code}{secret}".encode()).hexdigest())
    async with host.visit(code, listener, address, hello.make) as live:
        await _Guest(host, socket, live, listener, hello.page).serve()


class _Guest:
    def __init__(
        self, host: RoomHost, socket: WebSocket, live: LiveRoom, listener: Listener, page: str
    ) -> None:
        self._host = host
        self._socket = socket
        self._live = live
        self._listener = listener
        self._page = page
        self._invite: Invite | None = None
        self._wanted_review: commands.AskReview | None = None
        self._reviewing: asyncio.Task[None] | None = None

    async def serve(self) -> None:
        if first := self._new_invite():
            await _send(self._socket, RoomNews(invite=first))
        teller = asyncio.create_task(self._keep_told())
        allowance = Allowances(self._host.limits.messages)
        try:
            while True:
                message = await _receive(self._socket)
                if not allowance.take():
                    raise BusyError(_("That was too many taps at once."))
                try:
                    await self._answer(message)
                except SevensError as error:
                    await _send(self._socket, RoomNews(refusal=str(error)))
        finally:
            teller.cancel()
            if self._reviewing:
                self._reviewing.cancel()

    async def _answer(self, message: Fields) -> None:
        if field(message, TAG_FIELD, str) in commands_in(commands.Question):
            await self._answer_question(read_command(commands.Question, message))
            return
        if message[TAG_FIELD] in commands_in(commands.Aside):
            self._live.say(self._listener, read_command(commands.Aside, message))
            return
        caller = self._live.caller(self._listener)
        if not await self._live.change(lambda room: changed_by(room, caller, message)):
            # So that a stale tap is answered too.
            self._listener.has_news.set()

    async def _answer_question(self, question: commands.Question) -> None:
        match question:
            case commands.Ping():
                await _send(self._socket, RoomNews(invite=self._new_invite()))
            case commands.Explain():
                await _send(self._socket, answers.explain(self._live.room))
            case commands.AskEarlierTurns(before):
                await _send(self._socket, answers.turns_before(self._live.room, before))
            case commands.AskReview():
                self._wanted_review = question
                if not self._reviewing or self._reviewing.done():
                    self._reviewing = asyncio.create_task(self._send_review())

    def _new_invite(self) -> Invite | None:
        """The invitation, unless this guest has it. It changes when the host changes network."""
        if not _PAGE.fullmatch(self._page):
            return None
        before = self._invite
        self._invite = invite(self._page, self._live.room.code, self._host.network_url)
        return None if self._invite == before else self._invite

    async def _keep_told(self) -> None:
        while await self._listener.has_news.wait():
            self._listener.has_news.clear()
            await _send(self._socket, RoomNews(view=self._live.view(self._listener)))

    async def _send_review(self) -> None:
        """Works on one review at a time, and sends only the one that was last asked for."""
        while asked := self._wanted_review:
            self._wanted_review = None
            room = self._live.room
            try:
                news = await answers.review(room, self._listener.key, asked.deal, self._host.jobs)
            except SevensError as error:
                news = RoomNews(refusal=str(error))
            if self._wanted_review is None:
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
            await socket.send_text(encoded(news))


def encoded(news: RoomNews) -> str:
    """The JSON of `as_json` in a sixth of the time, which matters to a host that is busy."""
    return orjson.dumps(news, as_object).decode()
