"""A reverse proxy on loopback, which puts a host under a sub-path and counts what it sends."""

import re
import socket
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread
from urllib.parse import urlsplit

SUB_PATH = b"/games/sevens/"


class SubPathProxy(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, behind):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.behind = ("127.0.0.1", urlsplit(behind).port)
        self.url = f"http://127.0.0.1:{self.server_address[1]}{SUB_PATH.decode()}"
        self.bytes_sent = 0
        self.rewrites_host = False


class _Relay(BaseRequestHandler):
    def handle(self):
        with socket.create_connection(self.server.behind) as host, suppress(OSError):
            Thread(target=self.answer, args=[host], daemon=True).start()
            while data := self.request.recv(65536):
                if data.startswith(b"GET "):
                    data, found = re.subn(b"^GET " + SUB_PATH, b"GET /", data)
                    if not found:
                        break
                    if self.server.rewrites_host:
                        data = re.sub(rb"\nHost: \S+", b"\nHost: behind", data)
                host.sendall(data)
            host.shutdown(socket.SHUT_RDWR)

    def answer(self, host):
        with suppress(OSError):
            while data := host.recv(65536):
                self.server.bytes_sent += len(data)
                self.request.sendall(data)
            self.request.shutdown(socket.SHUT_RDWR)
