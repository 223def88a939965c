"""Everything that a screen needs to draw a table of any game, from one seat."""

from typing import Literal, NamedTuple

from sevens.game.interface import Board, Forced, GameName
from sevens.table.record import Occasion
from sevens.table.remark import Remark
from sevens.table.setup import TableSetup

# A "person" is the one in this seat. While it is another's turn the seat is "waiting".
Phase = Literal["person", "waiting", "bot", "hand-over", "between-deals", "over"]


class SeatView(NamedTuple):
    name: str
    bot: str | None
    to_move: bool
    away: bool = False


class TableResult(NamedTuple):
    headline: str
    detail: str
    celebrate: bool


class RecordLine(NamedTuple):
    game: GameName
    rules: str
    player: str
    opponents: str
    won: int
    lost: int
    best: int | None
    best_title: str


class TableView(NamedTuple):
    id: str
    turn: int
    seat: int | None
    title: str
    occasion: Occasion
    occasion_title: str
    setup: TableSetup  # for the next game
    seats: tuple[SeatView, ...]
    phase: Phase
    pause: float
    begun: bool
    worth_keeping: bool
    note: str
    prompt: str
    marked: str
    can_take_back: bool
    can_ask_why: bool
    why_is_a_hint: bool
    result: TableResult | None
    board: Board
    ladder: tuple[str, ...]
    forced: Forced | None
    remark: Remark | None
    # These two are the device's to fill in. A secret view shows a hand on a shared screen.
    record: RecordLine | None = None
    secret: bool = False
