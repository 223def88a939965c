"""Choosing the port to listen on. A browser keeps its games by port, so the choice is steady."""

import json
import os
import platform
import socket
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_address

from sevens.game import SevensError

LOOPBACK = "127.0.0.1"
_PORTS_TO_TRY = 20
_SECONDS_TO_ANSWER = 1
_MANIFEST_BYTES = 65536
# macOS and Windows let two programs hold one port, on loopback and on every address. This
# computer's browser then reaches only the first.
_OVERLAPPING = {LOOPBACK: "0.0.0.0", "0.0.0.0": LOOPBACK, "::": LOOPBACK}


def listening_socket(address: str, port: int) -> socket.socket:
    """Listens on `port`, or else on the next free one, so that it is the same one next time."""
    family = _family(address)
    both = family == socket.AF_INET6 and ip_address(address).is_unspecified
    create = partial(socket.create_server, family=family, dualstack_ipv6=both)
    for candidate in _ports_from(port):
        if _is_free(address, candidate):
            with suppress(OSError):
                return _without_delay(create((address, candidate)))
    try:
        return _without_delay(create((address, 0)))
    except OSError as error:
        raise SevensError(f"Cannot listen on {address}: {error.strerror}.") from None


def running_copy(port: int) -> str | None:
    """The address of a Sevens on this computer that holds the port which a new one would take."""
    for candidate in _ports_from(port):
        if _is_free(LOOPBACK, candidate):
            break
        if _is_sevens(candidate):
            return f"http://{LOOPBACK}:{candidate}/"
    return None


def _ports_from(port: int) -> range:
    """Port 0 asks for any free one, so it has none to try."""
    return range(port, min(port + _PORTS_TO_TRY, 65536)) if port else range(0)


def _is_free(address: str, port: int) -> bool:
    addresses = [address]
    if platform.system() != "Linux" and address in _OVERLAPPING:
        addresses.append(_OVERLAPPING[address])
    return all(_can_bind(each, port) for each in addresses)


def _can_bind(address: str, port: int) -> bool:
    """It never listens, so no firewall asks about it."""
    with suppress(OSError), socket.socket(_family(address)) as trial:
        if os.name == "posix":
            # Or the closing connections of the last run would hold the port for a minute.
            trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        trial.bind((address, port))
        return True
    return False


def _is_sevens(port: int) -> bool:
    """Every release names itself in its web app manifest."""
    connection = HTTPConnection(LOOPBACK, port, timeout=_SECONDS_TO_ANSWER)
    with closing(connection), suppress(OSError, HTTPException, ValueError):
        connection.request("GET", "/manifest.webmanifest")
        manifest = json.loads(connection.getresponse().read(_MANIFEST_BYTES))
        return isinstance(manifest, dict) and manifest.get("short_name") == "Sevens"
    return False


def _family(address: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ip_address(address).version == 6 else socket.AF_INET


def _without_delay(bound: socket.socket) -> socket.socket:
    """Connections inherit it. Without it, a small message can wait 40 ms for the one before."""
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return bound
