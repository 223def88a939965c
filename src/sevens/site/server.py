"""The web server: the site on loopback, or the site and its rooms on a network."""

import signal
import socket
import sys
from functools import partial
from ipaddress import ip_address
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Any, Self

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Mount, Route, WebSocketRoute

from sevens.site import catalogues_in
from sevens.site.files import SiteFiles
from sevens.site.ports import LOOPBACK, listening_socket

if TYPE_CHECKING:
    from sevens.rooms.host import RoomHost

# Ctrl-C, `kill`, a terminal that closes, and Windows' Ctrl-Break.
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_EVENT_LOOP = "sevens.site.windows:event_loop" if sys.platform == "win32" else "auto"
# A phone that stops answering is shown as away within the sum of these.
_PING_SECONDS = 10
_PONG_SECONDS = 5


class _Uvicorn(uvicorn.Server):
    def handle_exit(self, sig: int, frame: object) -> None:
        """Its own would take a second Ctrl-C as an order to leave without closing the rooms."""
        self.should_exit = True


class SiteServer:
    """It listens from the start, and answers while `serve_forever` runs."""

    def __init__(self, app: Starlette, bound: socket.socket, **options: Any) -> None:
        self._socket = bound
        self._stopped = Event()
        self.server_address: tuple[str, int] = bound.getsockname()[:2]
        self.server_port = self.server_address[1]
        quiet: dict[str, Any] = {"log_level": "error", "access_log": False, "server_header": False}
        config = uvicorn.Config(
            app, loop=_EVENT_LOOP, timeout_graceful_shutdown=1, **quiet, **options
        )
        self._server = _Uvicorn(config)

    @property
    def url(self) -> str:
        """For a browser on this computer."""
        address = ip_address(self.server_address[0])
        name = f"[{address}]" if address.version == 6 else address
        return f"http://{LOOPBACK if address.is_unspecified else name}:{self.server_port}/"

    def stop_on_signals(self) -> None:
        """From now on, each usual way to end a program makes `serve_forever` finish and return."""
        for name in _STOP_SIGNALS:
            number = getattr(signal, name, None)
            # One that is ignored, as under `nohup`, stays so.
            if number and signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, self._server.handle_exit)
        if sys.platform == "win32":
            from sevens.site.windows import shut_down_with_the_window

            shut_down_with_the_window(self.shutdown)

    def serve_forever(self) -> None:
        try:
            self._server.run([self._socket])
        finally:
            self._stopped.set()

    def shutdown(self) -> None:
        self._server.should_exit = True
        self._stopped.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._socket.close()


def listen(site: Path, port: int) -> SiteServer:
    """The site alone, to this computer alone."""
    app = Starlette(routes=[Mount("/", SiteFiles(site))])
    return SiteServer(app, listening_socket(LOOPBACK, port), ws="none")


def listen_with_rooms(site: Path, host: "RoomHost", bind: str, port: int) -> SiteServer:
    from sevens.rooms.host import CODE_LENGTH, CODE_LETTERS
    from sevens.rooms.keepalive import DropsSilentGuests
    from sevens.rooms.network import local_name
    from sevens.rooms.sockets import attend

    async def about(request: Request) -> JSONResponse:
        """Tells the page that there are rooms here."""
        is_direct = "x-forwarded-for" not in request.headers
        name = local_name(request.url.hostname or "") if is_direct else ""
        return JSONResponse({"letters": CODE_LETTERS, "length": CODE_LENGTH, "local_name": name})

    routes = [
        Route("/rooms", about),
        Route("/rooms/{code}", host.proxy_check.refuse_plain_request),
        WebSocketRoute("/rooms/{code}", partial(attend, host, catalogues_in(site))),
        WebSocketRoute("/{elsewhere:path}", lambda refused: refused.close()),
        Mount("/", SiteFiles(site)),
    ]
    return SiteServer(
        Starlette(routes=routes, lifespan=host.running),
        listening_socket(bind, port),
        ws=DropsSilentGuests,
        ws_max_size=host.limits.message_bytes,
        ws_per_message_deflate=False,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PONG_SECONDS,
    )
