"""`sevens serve` and `sevens site`."""

from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Annotated

from typer import Argument, Option

from sevens.cli.common import switch

# Browsers keep saved games by port, so this never changes.
DEFAULT_PORT = 7707


def serve(
    port: Annotated[
        int,
        Option(min=0, max=65535, metavar="N", help="The port to try first; 0 takes any free one."),
    ] = DEFAULT_PORT,
    no_browser: Annotated[bool, switch("--no-browser", "Do not open a browser.")] = False,
) -> None:
    """Serve the game to this computer, and open it in a browser."""
    import webbrowser

    from sevens.site import built_site
    from sevens.site.server import listen

    with listen(built_site(), port) as server:
        if port not in (0, server.server_port):
            print(
                f"Port {port} is not free, so this is port {server.server_port}. "
                "A browser keeps separate games and records for each port."
            )
        print(f"Sevens is at {server.url} (Ctrl-C to stop)", flush=True)
        if not no_browser:
            # A text-mode browser would block until it is closed.
            Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def write(
    directory: Annotated[
        Path, Argument(metavar="DIR", help="A new folder, or one that holds an earlier version.")
    ],
) -> None:
    """Write the game as files that any static web host can serve."""
    from sevens.site import built_site
    from sevens.site.export import export

    export(built_site(), directory.expanduser())
    print(f"Wrote the site to {directory}")
