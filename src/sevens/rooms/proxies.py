"""Telling the host's owner, in one line each, what is wrong with the proxy in front of it."""

import sys
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse

from sevens.rooms.limits import Allowances, Rate

_UPGRADE_REQUIRED = 426
_LONGEST_HEADER = 100
# A refused page tries again every few seconds.
_EACH_COMPLAINT = Rate(1, 600)


class ProxyCheck:
    def __init__(self) -> None:
        self._complaints = Allowances(_EACH_COMPLAINT)

    def admits(self, socket: HTTPConnection) -> bool:
        """Whether a socket comes from our own page. A browser always says; a program need not."""
        origin = socket.headers.get("origin")
        host = socket.headers.get("host", "")
        if origin is not None and not _is_at(origin, host):
            self._complain(
                "host",
                f"Refused a socket from a page at {_shown(origin)}, because its Host header is "
                f"{_shown(host)}. A proxy must pass Host on unchanged, with its port.",
            )
            return False
        forwarded = socket.headers.get("x-forwarded-for")
        if forwarded and socket.client and socket.client.host not in forwarded:
            self._complain(
                "address",
                "All guests behind a proxy share one address's limits. If the proxy at "
                f"{socket.client.host} is yours, put that address in FORWARDED_ALLOW_IPS.",
            )
        return True

    async def refuse_plain_request(self, _request: Request) -> PlainTextResponse:
        """Answers a request for a room's socket that has lost the headers which made it one."""
        line = (
            "Refused a socket that arrived as a plain request. "
            "A proxy must pass on the Upgrade and Connection headers, over HTTP/1.1."
        )
        self._complain("upgrade", line)
        return PlainTextResponse(line, _UPGRADE_REQUIRED)

    def _complain(self, fault: str, line: str) -> None:
        if self._complaints.take(fault):
            print(line, file=sys.stderr, flush=True)


def _is_at(origin: str, host: str) -> bool:
    with suppress(ValueError):
        return urlsplit(origin).netloc == host
    return False


def _shown(header: str) -> str:
    """Anyone can send a header, so it is cut short and cannot steer the terminal."""
    return ascii(header[:_LONGEST_HEADER])
