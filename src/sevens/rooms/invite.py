"""The address to give to guests, and its QR code."""

from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr
import segno

from sevens.rooms.view import Invite

# Adapters that lead only to containers and virtual machines.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "bridge", "hyper-v", "virtualbox")


def addresses(bind: str) -> list[str]:
    """Where other devices can reach a server bound here, the likeliest first."""
    if not ip_address(bind).is_unspecified:
        return [] if ip_address(bind).is_loopback else [f"[{bind}]" if ":" in bind else bind]
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    # A home router gives out 192.168.x.x, where a VPN is usually in 10.x.x.x.
    found.sort(key=lambda it: (it[0], not str(it[1]).startswith("192.168."), not it[1].is_private))
    return [str(ip) for _virtual, ip in found if not (ip.is_loopback or ip.is_link_local)]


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
