"""Calls users' bots, turns their faults into forfeits, and shows a watcher who is thinking."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from traceback import walk_tb
from typing import Any, NamedTuple, TypeVar

from sevens.game import SevensError
from sevens.lab.tally import Fault

ViewT = TypeVar("ViewT")
MoveT = TypeVar("MoveT")

MAX_CAUSE = 300
_PACKAGE = str(Path(__file__).parents[1])


class ForfeitError(Exception):
    """A user's bot has given up the game."""

    def __init__(self, bot: int, fault: Fault, cause: str) -> None:
        self.bot, self.fault = bot, fault
        self.cause = printable(cause.removesuffix("."), MAX_CAUSE) + "."


class Moment(NamedTuple):
    """What a child is doing. `call` goes up each time that a user's code is entered."""

    game: int
    bot: int
    call: int
    loading: int

    @property
    def task(self) -> str:
        return "loading" if self.loading else "choosing a move"


class Board:
    """A few numbers in memory shared with the watcher, which outlive a crash or a hang."""

    SIZE = 32
    NOBODY = -1
    GAME, BOT, CALL, LOADING = range(4)

    def __init__(self, memory: Any = None) -> None:
        self.cells = memoryview(bytearray(self.SIZE) if memory is None else memory).cast("q")
        self.cells[self.BOT] = self.NOBODY
        self._calls = count(1)

    def read(self) -> Moment:
        return Moment(*self.cells)

    def start_game(self, number: int) -> None:
        self.cells[self.GAME] = number

    @contextmanager
    def loading(self, bot: int) -> Iterator[None]:
        cells = self.cells
        cells[self.CALL], cells[self.LOADING], cells[self.BOT] = next(self._calls), True, bot
        try:
            yield
        finally:
            cells[self.BOT], cells[self.LOADING] = self.NOBODY, False

    def guarded(
        self, bot: int, function: Callable[[ViewT], object], read: Callable[[object, ViewT], MoveT]
    ) -> Callable[[ViewT], MoveT]:
        """A bot that returns a legal move or raises ForfeitError."""
        cells, calls = self.cells, self._calls
        who, call, nobody = self.BOT, self.CALL, self.NOBODY

        def ask(view: ViewT) -> MoveT:
            cells[call], cells[who] = next(calls), bot
            answered = False
            try:
                answer = function(view)
                answered = True
                return read(answer, view)
            except KeyboardInterrupt:
                raise
            except BaseException as error:
                if answered and isinstance(error, SevensError):
                    raise ForfeitError(bot, "illegal", f"made an illegal move: {error}") from None
                raise ForfeitError(bot, "raised", f"raised {describe_error(error)}") from None
            finally:
                cells[who] = nobody

        return ask


def describe_error(error: BaseException) -> str:
    """The error, with the last line outside Sevens that it passed through."""
    places = [
        f" ({Path(frame.f_code.co_filename).name}, line {line})"
        for frame, line in walk_tb(error.__traceback__)
        if not frame.f_code.co_filename.startswith(_PACKAGE)
    ]
    try:
        message = printable(str(error), MAX_CAUSE // 2)
    except Exception:
        message = ""
    return ": ".join(filter(None, [type(error).__name__, message])) + "".join(places[-1:])


def printable(text: str, limit: int) -> str:
    """Outside text on one short line, with control characters spelt out."""
    shown = "".join(char if char.isprintable() else repr(char)[1:-1] for char in text[: limit + 1])
    return shown if len(shown) <= limit else shown[: limit - 1] + "…"
