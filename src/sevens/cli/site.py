"""`sevens serve`, `sevens host` and `sevens site`."""

import codecs
import gc
import sys
import time
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, get_app_dir

from sevens.cli.common import switch
from sevens.game import SevensError
from sevens.text.words import quoted

if TYPE_CHECKING:
    from sevens.rooms.host import RoomHost
    from sevens.site.server import SiteServer

# Browsers keep saved games by port, so this never changes.
DEFAULT_PORT = 7707
_SECONDS_BETWEEN_LOOKS = 3

Port = Annotated[
    int, Option(min=0, max=65535, metavar="N", help="The port to try first; 0 takes any free one.")
]
NoBrowser = Annotated[bool, switch("--no-browser", "Do not open a browser.")]


def serve(port: Port = DEFAULT_PORT, no_browser: NoBrowser = False) -> None:
    """Serve the game to this computer, and open it in a browser."""
    import webbrowser

    from sevens.site import built_site
    from sevens.site.ports import running_copy
    from sevens.site.server import listen

    if running := running_copy(port):
        print(f"Sevens is already running at {running} (stop that one to start afresh)", flush=True)
        if not no_browser:
            webbrowser.open(running)
        return
    with listen(built_site(), port) as server:
        server.stop_on_signals()
        _note_other_port(server, port)
        print(f"Sevens is at {server.url} (Ctrl-C to stop)", flush=True)
        _run(server, None if no_browser else server.url)


def host(
    port: Port = DEFAULT_PORT,
    bind: Annotated[
        str, Option(metavar="ADDRESS", help="The address to listen on; 0.0.0.0 is all of them.")
    ] = "0.0.0.0",
    data: Annotated[
        Path | None,
        Option(metavar="DIR", help="Where to keep the rooms. By default, your own app folder."),
    ] = None,
    url: Annotated[
        str | None,
        Option(metavar="ADDRESS", help="Where guests find it, if not at this computer's address."),
    ] = None,
    no_browser: NoBrowser = False,
) -> None:
    """Serve the game to your network, with rooms to play together in."""
    from sevens.rooms.host import RoomHost
    from sevens.site import built_site
    from sevens.site.address import read_address
    from sevens.site.ports import LOOPBACK
    from sevens.site.server import listen_with_rooms

    bind = LOOPBACK if bind.strip().lower() == "localhost" else bind.strip()
    try:
        ip_address(bind)
    except ValueError:
        raise SevensError(f"--bind takes an address such as 0.0.0.0, not {quoted(bind)}.") from None
    public_url = read_address(url) if url else None
    site = built_site()
    folder = (data or Path(get_app_dir("sevens"))).expanduser()
    rooms = RoomHost(folder)
    _allow_open_files(2 * rooms.limits.sockets)
    # A full collection stops every room, and games make hardly any cycles.
    gc.set_threshold(50_000)
    with listen_with_rooms(site, rooms, bind, port) as server:
        server.stop_on_signals()
        _note_other_port(server, port)
        urls = [public_url] if public_url else _network_urls(server)
        _announce(rooms, server, urls)
        print(f"Rooms are kept in {folder}", flush=True)
        if not public_url:
            Thread(target=_follow_the_network, args=[rooms, server], daemon=True).start()
        _run(server, None if no_browser else f"{server.url}#/room")


def _network_urls(server: "SiteServer") -> list[str]:
    from sevens.rooms.network import addresses

    bind, port = server.server_address
    return [f"http://{address}:{port}/" for address in addresses(bind)]


def _announce(rooms: "RoomHost", server: "SiteServer", urls: list[str]) -> None:
    """Gives the first of these addresses to guests, in the terminal and in invitations."""
    import segno

    rooms.network_url = next(iter(urls), None)
    door = f"{rooms.network_url or server.url}#/room"
    print(f"Play together at {door} (Ctrl-C to stop)")
    is_unicode = codecs.lookup(sys.stdout.encoding).name == "utf-8"
    segno.make_qr(door).terminal(compact=is_unicode, border=2)
    for url in urls[1:]:
        print(f"If phones cannot reach that, try {url}#/room")
    if not urls:
        print("Only this computer can reach that address.")
    sys.stdout.flush()


def _follow_the_network(rooms: "RoomHost", server: "SiteServer") -> None:
    """Announces each new address, as a laptop may join the Wi-Fi late or move to another."""
    while True:
        time.sleep(_SECONDS_BETWEEN_LOOKS)
        urls = _network_urls(server)
        if next(iter(urls), None) != rooms.network_url:
            print("This computer's address has changed.")
            _announce(rooms, server, urls)


def _allow_open_files(count: int) -> None:
    """Raises the limit on open files. Each socket is one, and macOS allows only 256 at first."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, count), hard))


def _note_other_port(server: "SiteServer", port: int) -> None:
    if port not in (0, server.server_port):
        print(
            f"Port {port} is not free, so this is port {server.server_port}. "
            "A browser keeps separate games and records for each port."
        )


def _run(server: "SiteServer", opening: str | None) -> None:
    import webbrowser

    if opening:
        # A text-mode browser would block until it is closed.
        Thread(target=webbrowser.open, args=[opening], daemon=True).start()
    server.serve_forever()


def write(
    directory: Annotated[
        Path, Argument(metavar="DIR", help="A new folder, or one that holds an earlier version.")
    ],
    url: Annotated[
        str | None,
        Option(metavar="ADDRESS", help="Where it will be on the web, for searches and previews."),
    ] = None,
) -> None:
    """Write the game as files that any static web host can serve."""
    from sevens.site import built_site
    from sevens.site.export import export

    export(built_site(), directory.expanduser(), url)
    print(f"Wrote the site to {directory}")
