"""The baseline of `rooms.py`: any message is answered to the whole room with one view."""

import socket
from collections import defaultdict

import uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from sevens.game.encoding import as_json
from sevens.rooms import at_table
from sevens.rooms.room import Caller, Place, Room
from sevens.rooms.view import RoomNews, room_view


def a_view() -> str:
    places = tuple(Place(seat, f"Player {seat}", f"key {seat}") for seat in range(4))
    room = at_table.start(Room("BCDFGH", "table", "", "cards", {}, places), Caller("", {""}))
    assert room.table
    return as_json(RoomNews(room_view(room, Caller(places[room.table.state.mover].key, {""}))))


def main() -> None:
    rooms = defaultdict[str, list[WebSocket]](list)
    view = a_view()

    async def relay(guest: WebSocket) -> None:
        await guest.accept()
        rooms[guest.url.path].append(guest)
        async for _message in guest.iter_text():
            for each in rooms[guest.url.path]:
                await each.send_text(view)

    bound = socket.create_server(("127.0.0.1", 0))
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"127.0.0.1:{bound.getsockname()[1]}", flush=True)
    app = Starlette(routes=[WebSocketRoute("/rooms/{code}", relay)])
    options = uvicorn.Config(app, log_level="error", ws_per_message_deflate=False)
    uvicorn.Server(options).run([bound])


if __name__ == "__main__":
    main()
