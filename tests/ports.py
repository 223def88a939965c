"""Ports on loopback for the tests of what happens when one is taken."""

import socket
from contextlib import ExitStack, suppress

LOOPBACK = "127.0.0.1"


def taken_port():
    """A listener that never answers. The next two ports are free, so no stranger is asked."""
    while True:
        taken = socket.create_server((LOOPBACK, 0))
        port = taken.getsockname()[1]
        with suppress(OSError, OverflowError), ExitStack() as trials:
            for step in (1, 2):
                trials.enter_context(socket.create_server((LOOPBACK, port + step)))
            return taken
        taken.close()
