"""How much a host takes on, and from whom."""

from time import monotonic
from typing import NamedTuple


class Rate(NamedTuple):
    """So many at once, and so many again in each period."""

    times: int
    seconds: float


class Limits(NamedTuple):
    rooms: int = 2000
    idle_seconds: float = 7 * 24 * 3600
    sockets: int = 2000
    sockets_a_room: int = 100
    # A school's classes may all come from one address.
    sockets_an_address: int = 200
    message_bytes: int = 2048
    hello_seconds: float = 10
    messages: Rate = Rate(40, 2)
    arrivals: Rate = Rate(400, 20)
    wrong_codes: Rate = Rate(10, 60)
    new_rooms: Rate = Rate(30, 3600)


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
