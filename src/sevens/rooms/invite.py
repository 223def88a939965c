"""The address to give to guests, and its QR code."""

from contextlib import suppress
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno

from sevens.rooms.view import Invite


@lru_cache(maxsize=256)
def invite(page: str, code: str, network_url: str | None) -> Invite:
    """`page` is where this guest found the site. The host's own `localhost` is no use to others."""
    address = f"{network_url if network_url and _is_local(page) else page}#/room/{code}"
    # Choosing the best mask takes ten times as long, and any mask scans.
    qr = segno.make_qr(address, error="m", mask=2)
    return Invite(address, qr.svg_data_uri(border=3, light="#fff", omitsize=True))


def _is_local(page: str) -> bool:
    with suppress(ValueError):
        name = urlsplit(page).hostname or ""
        return name == "localhost" or ip_address(name).is_loopback or name == "0.0.0.0"
    return False
