"""What a server needs on Windows alone: to outlive a reset, and to hear its window close."""

import asyncio
import ctypes
import socket
import sys
from collections.abc import Awaitable, Callable
from functools import cache, partial
from typing import Any, TypeVar

T = TypeVar("T")

_ERROR_NETNAME_DELETED = 64
# The window is closing, the user is logging off, or the system is shutting down.
_LAST_EVENTS = (2, 5, 6)


async def accept_despite_resets(accept: Callable[[], Awaitable[T]]) -> T:
    """The next connection. If a phone hangs up as it is accepted, asyncio stops listening for good.

    That is cpython#93821. The other event loop is no way out, since it holds only 512 sockets.
    """
    while True:
        try:
            return await accept()
        except OSError as error:
            is_deleted = getattr(error, "winerror", None) == _ERROR_NETNAME_DELETED
            if not (is_deleted or isinstance(error, ConnectionError)):
                raise


def hear_console_event(shutdown: Callable[[], None], event: int) -> bool:
    """Windows ends the process once this returns, before any handler of a signal could run."""
    if event not in _LAST_EVENTS:
        return False
    shutdown()
    return True


if sys.platform == "win32":
    _ConsoleHandler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            accept = partial(super().accept, listener)
            return asyncio.ensure_future(accept_despite_resets(accept))

    def event_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())

    @cache
    def shut_down_with_the_window(shutdown: Callable[[], None]) -> object:
        """Returns the handler only so that the cache keeps it, as Windows may call it any time."""
        handler = _ConsoleHandler(partial(hear_console_event, shutdown))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        return handler
