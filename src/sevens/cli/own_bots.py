"""A user's own bot, named as `file.py:name` on the command line and run in this process."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any

from sevens.game import SevensError
from sevens.lab.entrants import BuiltIn, FromFile, enter
from sevens.lab.modules import OwnModules
from sevens.lab.referee import Board


class OwnBot:
    """Whatever goes wrong in it is a `SevensError` that names the bot and the line."""

    def __init__(self, given: str) -> None:
        self.given, self._board = given.strip(), Board()
        self.load()

    def load(self) -> None:
        """Reads the file afresh, and the modules beside it."""
        entrant = enter(self.given, isolate=False)
        assert isinstance(entrant, FromFile)
        self._modules = OwnModules()
        with self.blamed():
            self._function = self._board.watched(0, entrant.load)()

    def held_to(self, read: Callable[[object, Any], Any]) -> Callable[[Any], Any]:
        """The bot with its answers read as moves. Call it inside `blamed`."""
        return self._board.checked(read, self._function, 0)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Also sends what the bot prints to stderr, out of the way of a result."""
        try:
            with redirect_stdout(sys.stderr), self._modules:
                yield
        except BaseException as error:
            cause = self._board.blame(error)[2]
            raise SevensError(f"{self.given} {cause}") from None


def own_bot(given: str) -> OwnBot | None:
    """None for the name of a built-in bot."""
    return None if isinstance(enter(given, isolate=False), BuiltIn) else OwnBot(given)
