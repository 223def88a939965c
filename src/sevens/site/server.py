"""The web server: the site on loopback, or the site and its rooms on a network."""

import socket
from contextlib import suppress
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

from sevens.game import SevensError
from sevens.site import catalogues_in
from sevens.site.files import SiteFiles

if TYPE_CHECKING:
    from sevens.rooms.host import Host

LOOPBACK = "127.0.0.1"
_PORTS_TO_TRY = 20
# A phone that stops answering is shown as away within the sum of these.
_PING_SECONDS, _PONG_SECONDS = 5, 10


class SiteServer:
    """It listens from the start, and answers while `serve_forever` runs."""

    def __init__(self, app: Starlette, bound: socket.socket, **options: Any) -> None:
        self._socket, self._stopped = bound, Event()
        self.server_address: tuple[str, int] = bound.getsockname()[:2]
        self.server_port = self.server_address[1]
        quiet: dict[str, Any] = {"log_level": "error", "access_log": False, "server_header": False}
        config = uvicorn.Config(app, timeout_graceful_shutdown=1, **quiet, **options)
        self._server = uvicorn.Server(config)

    @property
    def url(self) -> str:
        """For a browser on this computer."""
        address = ip_address(self.server_address[0])
        name = f"[{address}]" if address.version == 6 else address
        return f"http://{LOOPBACK if address.is_unspecified else name}:{self.server_port}/"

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
    return SiteServer(app, _bound(LOOPBACK, port), ws="none")


def listen_with_rooms(site: Path, host: "Host", bind: str, port: int) -> SiteServer:
    from sevens.rooms.host import CODE_LENGTH, CODE_LETTERS
    from sevens.rooms.sockets import attend

    async def about(_request: Request) -> JSONResponse:
        """Tells the page that there are rooms here."""
        return JSONResponse({"letters": CODE_LETTERS, "length": CODE_LENGTH})

    routes = [
        Route("/rooms", about),
        WebSocketRoute("/rooms/{code}", partial(attend, host, catalogues_in(site))),
        WebSocketRoute("/{elsewhere:path}", lambda refused: refused.close()),
        Mount("/", SiteFiles(site)),
    ]
    return SiteServer(
        Starlette(routes=routes, lifespan=host.running),
        _bound(bind, port),
        ws="websockets-sansio",
        ws_max_size=host.limits.message_bytes,
        ws_per_message_deflate=False,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PONG_SECONDS,
    )


def _bound(address: str, port: int) -> socket.socket:
    """On `port`, or else on the next free one, so that it is the same one next time."""
    both = ip_address(address).version == 6 and ip_address(address).is_unspecified
    family = socket.AF_INET6 if ip_address(address).version == 6 else socket.AF_INET
    create = partial(socket.create_server, family=family, dualstack_ipv6=both)
    for candidate in range(port, min(port + _PORTS_TO_TRY, 65536)):
        with suppress(OSError):
            return _without_delay(create((address, candidate)))
    try:
        return _without_delay(create((address, 0)))
    except OSError as error:
        raise SevensError(f"Cannot listen on {address}: {error.strerror}.") from None


def _without_delay(bound: socket.socket) -> socket.socket:
    """Connections inherit it. Without it, a small message can wait 40 ms for the one before."""
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return bound
