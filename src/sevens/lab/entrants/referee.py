"""Keeps track of whose code is running, so that a fault is blamed on the right bot."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from traceback import walk_tb
from typing import Any, Literal, NamedTuple, TypeVar

from sevens.game import SevensError
from sevens.lab.entrants.advice import NO_ANSWER, advice_on
from sevens.text.words import sentences

ViewT = TypeVar("ViewT")
MoveT = TypeVar("MoveT")
Fault = Literal["raised", "illegal", "hung", "exited", "broken"]

MAX_MESSAGE = 200
WHILE_LOADING = "while loading"
_JOINERS = "\u200c\u200d"  # part of the spelling of many Persian and Indian names
_TICKET_STEP = 8  # the most seats at a table
_PACKAGE = str(Path(__file__).parents[2])


class MissingBotError(SevensError):
    """A file that ran, but has no function of the name that was asked for."""


class ReportedError(Exception):
    """The fault and cause that were found in a bot's own process."""


class ProcessLostError(Exception):
    """A bot's process has ended. The argument is its exit status."""


class _IllegalAnswerError(Exception):
    pass


class Blame(NamedTuple):
    """Which bot went wrong, how, and in which game."""

    bot: int
    fault: Fault
    cause: str
    game: int


class Snapshot(NamedTuple):
    """What a process is doing. `ticket` is 0 unless it is in a user's code."""

    game: int
    ticket: int
    loading: int
    pid: int  # of the bot's process that was last asked

    @property
    def bot(self) -> int:
        return self.ticket % _TICKET_STEP

    @property
    def task(self) -> str:
        return WHILE_LOADING if self.loading else "while taking its turn"


class Activity:
    """Tells the supervisor which bot's code is running, even after a crash or during a hang.

    It keeps the fields of a `Snapshot` in shared memory. Each call of a user's code posts a new
    number, its ticket, which also says whose code it is. A ticket that stays up means a hang.
    """

    SIZE = 8 * len(Snapshot._fields)
    GAME, TICKET, LOADING, PID = range(4)

    def __init__(self, memory: Any = None, *, hears_ctrl_c: bool = True) -> None:
        # Where Ctrl-C is ignored, a KeyboardInterrupt is the bot's own doing.
        ctrl_c = [KeyboardInterrupt] if hears_ctrl_c else []
        self._passed_on = (ProcessLostError, MissingBotError, *ctrl_c)
        self.cells = memoryview(bytearray(self.SIZE) if memory is None else memory).cast("q")
        self.tickets = [count(_TICKET_STEP + bot, _TICKET_STEP) for bot in range(_TICKET_STEP)]

    def read(self) -> Snapshot:
        return Snapshot(*self.cells)

    def watched(self, bot: int, function: Callable[..., MoveT]) -> Callable[..., MoveT]:
        """Wraps a user's function to post a ticket, which stays up for `blame` if it raises."""
        cells = self.cells
        tickets = self.tickets[bot]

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

    def blame(self, error: BaseException) -> Blame:
        """Lays an error on the bot whose code was running. If none was, raises it again."""
        snapshot = self.read()
        if not snapshot.ticket or isinstance(error, self._passed_on):
            raise error
        fault: Fault = "raised"
        if isinstance(error, ReportedError):
            fault, cause = error.args
        elif isinstance(error, _IllegalAnswerError):
            fault = "illegal"
            cause = f"made an illegal move: {printable(str(error), MAX_MESSAGE)}"
        else:
            when = f" {WHILE_LOADING}" if snapshot.loading else ""
            cause = sentences(f"raised {_described(error)}{when}.", advice_on(error))
        self.clear()
        return Blame(snapshot.bot, fault, cause, snapshot.game)

    def clear(self) -> None:
        self.cells[self.TICKET] = self.cells[self.LOADING] = 0


def legal(read: Callable[[object, ViewT], MoveT], answer: object, view: ViewT) -> MoveT:
    """Reads a bot's answer, keeping a bad one apart from any error that the bot itself raises."""
    try:
        return read(answer, view)
    except SevensError as error:
        raise _IllegalAnswerError(sentences(error, NO_ANSWER if answer is None else "")) from None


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
    shown = "".join(
        char if char.isprintable() or char in _JOINERS else repr(char)[1:-1]
        for char in text[: limit + 1]
    )
    return shown if len(shown) <= limit else shown[: limit - 1] + "…"
