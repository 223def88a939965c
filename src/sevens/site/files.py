"""The site's files over HTTP: compressed, typed, and under the page's policy."""

import gzip
import hashlib
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote

from anyio import to_thread
from starlette.datastructures import Headers
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from sevens.site import CONTENT_SECURITY_POLICY

# Our own list: on Windows `mimetypes` reads the registry, which often has these wrong.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_ALREADY_COMPRESSED = (".bin", ".br", ".png")
# What is in these folders is named after its content, so it never changes.
_HASHED_FOLDERS = frozenset({"assets", "engine", "languages"})


class SiteFiles(StaticFiles):
    """Starlette finds the file, and keeps a request from leaving the folder."""

    def __init__(self, site: Path) -> None:
        super().__init__(directory=site, html=True)
        self._site = site.resolve()

    async def get_response(self, path: str, scope: Scope) -> Response:
        found = await super().get_response(path, scope)
        if isinstance(found, RedirectResponse):
            # To a folder's own address. Only a relative one survives a proxy and its sub-path.
            return RedirectResponse(f"./{quote(Path(path).name)}/")
        if not isinstance(found, FileResponse):
            return found
        return await to_thread.run_sync(self._answer, Path(found.path), Headers(scope=scope))

    def is_not_modified(self, response_headers: Headers, request_headers: Headers) -> bool:
        """Its own tags go by a file's date. Ours go by the content."""
        return False

    def _answer(self, path: Path, asked: Headers) -> Response:
        content, tag, encoding = _encoded(path, asked.get("Accept-Encoding", ""))
        hashed = not _HASHED_FOLDERS.isdisjoint(path.relative_to(self._site).parts)
        headers = {
            "Cache-Control": "max-age=31536000, immutable" if hashed else "no-cache",
            "Content-Security-Policy": f"{CONTENT_SECURITY_POLICY}; frame-ancestors 'none'",
            "Content-Type": _TYPES.get(path.suffix, "application/octet-stream"),
            "ETag": tag,
            "Referrer-Policy": "no-referrer",
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        } | ({"Content-Encoding": encoding} if encoding else {})
        if asked.get("If-None-Match") == tag:
            return Response(None, 304, headers)
        return Response(content, 200, headers)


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
