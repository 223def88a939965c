"""A web server for one folder, on loopback only."""

import gzip
import hashlib
import os
import sys
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from socketserver import TCPServer
from typing import Any
from urllib.parse import unquote

from sevens.site import CONTENT_SECURITY_POLICY

_HOST = "127.0.0.1"
_PORTS_TO_TRY = 20
# Our own list: on Windows `mimetypes` reads the registry, which often has these wrong.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_ALREADY_COMPRESSED = (".bin", ".br", ".png")
# What is in these folders is named after its content, so it never changes.
_HASHED_FOLDERS = frozenset({"assets", "engine"})


class SiteServer(ThreadingHTTPServer):
    # On Windows this option would let us take a port that is in use.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 64

    def __init__(self, site: Path, port: int) -> None:
        self.site = site.resolve()
        super().__init__((_HOST, port), _Handler)

    @property
    def url(self) -> str:
        return f"http://{_HOST}:{self.server_port}/"

    def server_bind(self) -> None:
        # HTTPServer also looks up the host's name, which can stall for many seconds.
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)

    def file_at(self, target: str) -> Path | None:
        """The file that a request names, if it is in the site."""
        name = unquote(target.partition("?")[0])
        # Windows would read these as a drive or a network share.
        if "\\" in name or ":" in name:
            return None
        if name.endswith("/"):
            name += "index.html"
        with suppress(OSError, ValueError):
            path = (self.site / PurePosixPath(name.lstrip("/"))).resolve()
            if path.is_relative_to(self.site) and path.is_file():
                return path
        return None


def listen(site: Path, port: int) -> SiteServer:
    """A server on `port`, or else on the next free one, so that it is the same one next time."""
    for candidate in range(port, min(port + _PORTS_TO_TRY, 65536)):
        with suppress(OSError):
            return SiteServer(site, candidate)
    return SiteServer(site, 0)


@lru_cache(maxsize=256)
def _body(path: Path, modified: int, compress: bool) -> tuple[bytes, str]:
    """The content, and its ETag."""
    content = path.read_bytes()
    tag = f'W/"{hashlib.sha256(content).hexdigest()[:16]}"'
    return gzip.compress(content, 5, mtime=0) if compress else content, tag


def _accepts(header: str, encoding: str) -> bool:
    offers = (offer.partition(";q=") for offer in header.lower().replace(" ", "").split(","))
    return any(name == encoding and (not q or q.strip("0.") != "") for name, _, q in offers)


def _encoded(path: Path, offers: str) -> tuple[bytes, str, str | None]:
    """The content in the densest encoding on offer, its ETag, and that encoding."""
    # Brotli is too slow to do here. The build leaves a copy beside each file where it pays.
    brotli = path.with_name(f"{path.name}.br")
    if _accepts(offers, "br") and brotli.is_file():
        return *_body(brotli, brotli.stat().st_mtime_ns, False), "br"
    compress = path.suffix not in _ALREADY_COMPRESSED and _accepts(offers, "gzip")
    return *_body(path, path.stat().st_mtime_ns, compress), "gzip" if compress else None


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: SiteServer

    def do_GET(self) -> None:
        self.wfile.write(self._start_answer())

    def do_HEAD(self) -> None:
        self._start_answer()

    def log_message(self, format: str, *args: object) -> None:
        """The terminal shows the address and nothing else."""

    def _start_answer(self) -> bytes:
        """Sends the status and headers, and returns the body that goes with them."""
        path = self.server.file_at(self.path)
        if path is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        content, tag, encoding = _encoded(path, self.headers.get("Accept-Encoding", ""))
        hashed = not _HASHED_FOLDERS.isdisjoint(path.relative_to(self.server.site).parts)
        unchanged = self.headers.get("If-None-Match") == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        headers = {
            "Cache-Control": "max-age=31536000, immutable" if hashed else "no-cache",
            "Content-Length": str(len(content)),
            "Content-Security-Policy": f"{CONTENT_SECURITY_POLICY}; frame-ancestors 'none'",
            "Content-Type": _TYPES.get(path.suffix, "application/octet-stream"),
            "ETag": tag,
            "Referrer-Policy": "no-referrer",
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }
        if encoding:
            headers["Content-Encoding"] = encoding
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        return b"" if unchanged else content
