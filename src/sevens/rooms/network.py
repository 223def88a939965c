"""Where other devices can reach this computer."""

import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address, ip_address

import ifaddr

# Adapters that lead to containers, virtual machines and VPNs. Linux and macOS give an adapter a
# short name, and Windows a description.
_LEADS_ELSEWHERE = re.compile(
    r"^(docker|podman|br-|bridge|lx[cd]br|veth|virbr|vmnet|vnic|vbox|u?tun|tap|wg|zt)"
    r"|vmware|virtualbox|hyper-v|vpn|wintun|wireguard|tailscale|zerotier|anyconnect|bluetooth",
    re.IGNORECASE,
)


def addresses(bind: str) -> list[str]:
    """Where other devices can now reach a server that is bound here, the likeliest first."""
    bound = ip_address(bind)
    if bound.is_loopback:
        return []
    if not bound.is_unspecified:
        return [f"[{bind}]" if bound.version == 6 else bind]
    names = {
        IPv4Address(each.ip): adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    }
    usable = [ip for ip in names if not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)]
    usable.sort(key=lambda ip: _doubts(ip, names[ip]))
    return [str(ip) for ip in usable]


def _doubts(ip: IPv4Address, adapter: str) -> tuple[bool, ...]:
    """The reasons to think that phones are not on this network, the strongest first."""
    leads_elsewhere = bool(_LEADS_ELSEWHERE.search(adapter))
    # A router keeps .1 for itself, so this is a network of the computer's own, such as a hotspot.
    is_the_router = str(ip).endswith(".1")
    is_like_a_home = str(ip).startswith("192.168.")
    return leads_elsewhere, is_the_router, not is_like_a_home, not ip.is_private


def local_name(reached_at: str) -> str:
    """This computer's `.local` name, for a guest who reached it by number on a private network.

    Safari 26 may refuse a socket to a number, and open one to a name. Nobody else is told it.
    """
    with suppress(ValueError):
        ip = ip_address(reached_at)
        if ip.is_private and not ip.is_loopback:
            return f"{socket.gethostname().partition('.')[0].lower()}.local"
    return ""
