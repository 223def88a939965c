"""A user's own bot, named as `file.py:name` on the command line and run in this process."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any

from sevens.game import SevensError
from sevens.lab.entrants.kinds import BuiltIn, FromFile, enter
from sevens.lab.entrants.modules import OwnModules
from sevens.lab.entrants.referee import Activity


class OwnBot:
    """A bot from a file. Its faults become a `SevensError` that names the bot and the line."""

    def __init__(self, given: str) -> None:
        self.given = given.strip()
        self._activity = Activity()
        self.load()

    def load(self) -> None:
        """Reads the file afresh, and the modules beside it."""
        entrant = enter(self.given, isolate=False)
        assert isinstance(entrant, FromFile)
        self._modules = OwnModules()
        with self.blamed():
            self._function = self._activity.watched(0, entrant.load)()

    def held_to(self, read: Callable[[object, Any], Any]) -> Callable[[Any], Any]:
        """The bot with its answers read as moves. Call it inside `blamed`."""
        return self._activity.checked(read, self._function, 0)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """The context to run the bot in. What it prints goes to stderr, clear of any result."""
        try:
            with redirect_stdout(sys.stderr), self._modules:
                yield
        except BaseException as error:
            cause = self._activity.blame(error).cause
            raise SevensError(f"{self.given} {cause}") from None


def own_bot(given: str) -> OwnBot | None:
    """Loads the bot that `file.py:name` names. None for a built-in bot's name."""
    return None if isinstance(enter(given, isolate=False), BuiltIn) else OwnBot(given)
