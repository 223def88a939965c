"""Somebody else's web server: no headers of ours, and the site under a sub-path."""

import re
from base64 import b64encode
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from sevens.site.export import export

SUB_PATH = "class 7/games/sevens"


class StaticHost(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, root, site):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.root, self.folder = root, root / SUB_PATH
        self.url = f"http://127.0.0.1:{self.server_port}/{SUB_PATH.replace(' ', '%20')}/"
        self.sent = []
        self.reachable = True
        export(site, self.folder)

    def verify_request(self, request, client_address):
        return self.reachable

    def handle_error(self, request, client_address):
        """A page that closes in the middle of a download is no error."""


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, request, address, server):
        super().__init__(request, address, server, directory=server.root)

    def guess_type(self, path):
        text = {".html": "html", ".js": "javascript", ".css": "css", ".txt": "plain"}
        kind = text.get(Path(path).suffix)
        return f"text/{kind}" if kind else "application/octet-stream"

    def log_request(self, code, size=None):
        if code == 200:
            self.server.sent.append(self.path)

    def log_message(self, *arguments):
        pass


def version_of(site):
    return re.search(r'name="version" content="(\w+)"', (site / "index.html").read_text("utf-8"))[1]


def write_next_version(site, folder):
    """The same site as if every file had changed. Scripts and styles now end in -next."""
    renamed = {path.name: f"{path.stem}-next{path.suffix}" for path in (site / "assets").iterdir()}
    changes = {**renamed, version_of(site): "nextversion"}
    changes |= {'"engine/': '"engine/next/', "?integrity=": "?next&integrity="}
    # The service worker holds the hashes of the rest, so it goes last.
    for path in sorted(filter(Path.is_file, site.rglob("*")), key=lambda it: it.name == "sw.js"):
        content = before = path.read_bytes()
        if path.parent.name == "assets" or path.name in ("index.html", "sw.js"):
            for old, new in changes.items():
                content = content.replace(old.encode(), new.encode())
            changes[integrity_of(before)] = integrity_of(content)
        name = path.relative_to(site).as_posix().replace("engine/", "engine/next/")
        target = (folder / name).with_name(renamed.get(path.name, path.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)
    return folder


def integrity_of(content):
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"
