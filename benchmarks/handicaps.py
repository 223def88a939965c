"""A slow line and a slow processor. Chromium's own throttling does not reach workers."""

import os
import signal
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Event, Lock, Thread

_CHUNK = 16_384
_SLICE_SECONDS = 0.02


class SlowLine(ThreadingTCPServer):
    """A relay to a port on loopback. The answers of all its connections share one slow line."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port: int, bits_a_second: float) -> None:
        super().__init__(("127.0.0.1", 0), _Relay)
        self.url = f"http://127.0.0.1:{self.server_address[1]}/"
        self.port = port
        self._rate = bits_a_second / 8
        self._carried: list[tuple[float, int]] = []
        self._free_at = 0.0
        self._lock = Lock()

    def carry(self, size: int) -> None:
        with self._lock:
            # A little slack, or every late wake-up would be lost to the line for good.
            start = max(self._free_at, time.time() - 0.01)
            done = start + size / self._rate
            self._free_at = done
            self._carried.append((done, size))
        time.sleep(max(0, done - time.time()))

    def bytes_between(self, start: float, end: float) -> int:
        return sum(size for when, size in self._carried if start <= when <= end)


class _Relay(BaseRequestHandler):
    server: SlowLine

    def handle(self) -> None:
        with socket.create_connection(("127.0.0.1", self.server.port)) as far, suppress(OSError):
            self.request.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            Thread(target=self._pass_requests, args=[far], daemon=True).start()
            while data := far.recv(_CHUNK):
                self.server.carry(len(data))
                self.request.sendall(data)

    def _pass_requests(self, far: socket.socket) -> None:
        with suppress(OSError):
            while data := self.request.recv(_CHUNK):
                far.sendall(data)
            far.shutdown(socket.SHUT_WR)


@contextmanager
def slowed(leader: int, share: float) -> Iterator[None]:
    """Lets the process group that `leader` heads run for only this share of the time."""
    over = Event()

    def pulse() -> None:
        while not over.wait(_SLICE_SECONDS * share):
            os.killpg(leader, signal.SIGSTOP)
            time.sleep(_SLICE_SECONDS * (1 - share))
            os.killpg(leader, signal.SIGCONT)

    thread = Thread(target=pulse)
    if share < 1:
        thread.start()
    try:
        yield
    finally:
        over.set()
        if share < 1:
            thread.join()
