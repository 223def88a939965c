"""What bots print. A little helps their authors; all of it would bury the result."""

import sys
from contextlib import suppress
from itertools import count
from typing import IO

from sevens.lab.entrants.referee import MAX_MESSAGE, printable

MAX_LINES = 20
_CHUNK = 2**16


class Chatter:
    """Passes the first lines of a run to standard error, whichever processes they come from."""

    def __init__(self) -> None:
        self._lines = count()

    def drain(self, stream: IO[bytes]) -> None:
        with stream:
            while line := stream.readline(_CHUNK):
                heard = next(self._lines)
                if heard > MAX_LINES:
                    break
                text = line.decode(errors="replace").rstrip().expandtabs()
                if heard == MAX_LINES:
                    text = "(The rest of what the bots print is left out.)"
                with suppress(OSError, ValueError):
                    print(printable(text, MAX_MESSAGE), file=sys.stderr, flush=True)
            while stream.read(_CHUNK):
                pass
