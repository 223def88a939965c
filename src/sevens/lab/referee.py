"""Keeps track of whose code is running, so that any fault can be laid at one bot's door."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from traceback import walk_tb
from typing import Any, NamedTuple, TypeVar

from sevens.game import SevensError
from sevens.lab.tally import Fault

ViewT = TypeVar("ViewT")
MoveT = TypeVar("MoveT")

MAX_MESSAGE = 200
_TICKET_STEP = 8  # the most seats at a table
_PACKAGE = str(Path(__file__).parents[1])


class MissingBotError(SevensError):
    """A file that ran, but has no function of the name that was asked for."""


class ReportedError(Exception):
    """The fault and cause that a bot's host found."""


class HostLostError(Exception):
    """The exit status of a host that has ended."""


class _IllegalAnswerError(Exception):
    pass


class Moment(NamedTuple):
    """What a process is doing. `ticket` is 0 unless it is in a user's code."""

    game: int
    ticket: int
    loading: int
    host: int  # the id of the process that was last asked

    @property
    def bot(self) -> int:
        return self.ticket % _TICKET_STEP

    @property
    def task(self) -> str:
        return "loading" if self.loading else "taking its turn"


class Board:
    """A Moment in memory that is shared with the watcher, and so outlives a crash or a hang.

    Each entry into a user's code posts a new ticket, which also tells whose code it is.
    """

    SIZE = 8 * len(Moment._fields)
    GAME, TICKET, LOADING, HOST = range(4)

    def __init__(self, memory: Any = None, *, hears_ctrl_c: bool = True) -> None:
        # Where Ctrl-C is ignored, a KeyboardInterrupt is the bot's own doing.
        ctrl_c = [KeyboardInterrupt] if hears_ctrl_c else []
        self._passed_on = (HostLostError, MissingBotError, *ctrl_c)
        self.cells = memoryview(bytearray(self.SIZE) if memory is None else memory).cast("q")
        self.tickets = [count(_TICKET_STEP + bot, _TICKET_STEP) for bot in range(_TICKET_STEP)]

    def read(self) -> Moment:
        return Moment(*self.cells)

    def watched(self, bot: int, function: Callable[..., MoveT]) -> Callable[..., MoveT]:
        """If the function raises, its ticket stays up for `blame` to find."""
        cells, tickets = self.cells, self.tickets[bot]

        def call(*arguments: object) -> MoveT:
            cells[self.TICKET] = next(tickets)
            result = function(*arguments)
            cells[self.TICKET] = 0
            return result

        return call

    def loading(self, bot: int, load: Callable[[], MoveT]) -> MoveT:
        self.cells[self.LOADING] = True
        loaded = self.watched(bot, load)()
        self.cells[self.LOADING] = False
        return loaded

    def checked(
        self, read: Callable[[object, Any], Any], function: Callable[[Any], Any], bot: int | None
    ) -> Callable[[Any], Any]:
        """A user's bot, watched and held to legal moves. A built-in one has no number."""
        if bot is None:
            return function
        return self.watched(bot, lambda view: legal(read, function(view), view))

    def blame(self, error: BaseException) -> tuple[int, Fault, str, int]:
        """The bot, fault, cause and game of an error. One that is no bot's is raised again."""
        moment = self.read()
        if not moment.ticket or isinstance(error, self._passed_on):
            raise error
        fault: Fault = "raised"
        if isinstance(error, ReportedError):
            fault, cause = error.args
        elif isinstance(error, _IllegalAnswerError):
            fault, cause = "illegal", f"made an illegal move: {printable(str(error), MAX_MESSAGE)}"
        else:
            cause = f"raised {_described(error)}{' while loading' if moment.loading else ''}."
        self.clear()
        return moment.bot, fault, cause, moment.game

    def clear(self) -> None:
        self.cells[self.TICKET] = self.cells[self.LOADING] = 0


def legal(read: Callable[[object, ViewT], MoveT], answer: object, view: ViewT) -> MoveT:
    """Reads a bot's answer, keeping a bad one apart from any error that the bot itself raises."""
    try:
        return read(answer, view)
    except SevensError as error:
        raise _IllegalAnswerError(error) from None


def _described(error: BaseException) -> str:
    """The error, with the last line outside Sevens that it passed through."""
    places = [
        f" ({Path(frame.f_code.co_filename).name}, line {line})"
        for frame, line in walk_tb(error.__traceback__)
        if not frame.f_code.co_filename.startswith((_PACKAGE, "<frozen"))
    ]
    place = "".join(places[-1:])
    try:
        message = printable(str(error), MAX_MESSAGE)
    except Exception:
        message = ""
    return ": ".join(filter(None, [type(error).__name__, message])) + printable(place, MAX_MESSAGE)


def printable(text: str, limit: int) -> str:
    """Outside text on one short line, with control characters spelt out."""
    shown = "".join(char if char.isprintable() else repr(char)[1:-1] for char in text[: limit + 1])
    return shown if len(shown) <= limit else shown[: limit - 1] + "…"
