"""How much a host takes on, and from whom."""

from ipaddress import IPv6Address, IPv6Network
from time import monotonic
from typing import NamedTuple

from sevens.game import SevensError

_HOUR = 3600


class BusyError(SevensError):
    """A refusal that time will cure, so the page tries again by itself."""


class Rate(NamedTuple):
    """So many at once, and so many again in each period."""

    times: int
    seconds: float


class Limits(NamedTuple):
    rooms: int = 2000
    idle_seconds: float = 7 * 24 * 3600
    sockets: int = 2000
    sockets_a_room: int = 100
    # A whole school may share one address, and reconnect before its old sockets close.
    sockets_an_address: int = 600
    message_bytes: int = 2048
    hello_seconds: float = 10
    messages: Rate = Rate(40, 2)
    arrivals: Rate = Rate(600, 30)
    # Both tell whether a code is in use. A school needs many at once, and a guesser many for long.
    wrong_codes: Rate = Rate(240, 2 * _HOUR)
    new_rooms: Rate = Rate(240, 8 * _HOUR)


def counted_as(address: str) -> str:
    """The address that limits are counted by. With IPv6, one subscriber has a whole /64."""
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))


class Allowances:
    """A token bucket for each of many callers."""

    _REMEMBERED = 10_000

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at: dict[str, float] = {}

    def has_one(self, who: str = "") -> bool:
        count, seconds = self._rate
        return self._full_at.get(who, 0) - monotonic() <= seconds - seconds / count

    def take(self, who: str = "") -> bool:
        if not self.has_one(who):
            return False
        count, seconds = self._rate
        self._full_at[who] = max(self._full_at.pop(who, 0), monotonic()) + seconds / count
        if len(self._full_at) > self._REMEMBERED:
            del self._full_at[next(iter(self._full_at))]
        return True
