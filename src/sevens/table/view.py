"""Everything that a screen needs to draw a table of any game, from one seat."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Literal, NamedTuple

from sevens.game.board import Board
from sevens.game.interface import Forced, GameName
from sevens.table.remark import Remark, remark
from sevens.table.save import MARKS, Mark, Occasion, daily_number
from sevens.table.setup import TableSetup, bot_title, write_setup
from sevens.table.so_far import GameSoFar
from sevens.text.words import _, listed

# A "person" is the one in this seat. While it is another's turn the seat is "waiting".
Phase = Literal["person", "waiting", "bot", "hand-over", "between-deals", "over"]


@dataclass(frozen=True)  # which a room's encoder reads much faster than a named tuple
class SeatView:
    name: str
    bot: str | None
    to_move: bool
    away: bool = False


class TableResult(NamedTuple):
    headline: str
    detail: str
    celebrate: bool
    winners: tuple[int, ...]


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
    variant: str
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
    aided: bool = False
    # These two are the device's to fill in. A secret view shows a hand on a shared screen.
    record: RecordLine | None = None
    secret: bool = False


def table_view(table: GameSoFar, seat: int | None) -> TableView:
    """What this seat may see of a table. Its size does not grow with the game."""
    save = table.save
    game = table.game
    phase = _phase(table, seat)
    occasion_title = _occasion_title(table)
    aided = "aid" in save.marks
    return TableView(
        id=save.id,
        turn=table.turn,
        seat=seat,
        title=_dated(occasion_title, save.day) if save.day else occasion_title or str(save.rules),
        variant=game.variant(save.rules),
        occasion=save.occasion,
        occasion_title=occasion_title,
        setup=write_setup(save.rules, table.next_seats),
        seats=_seats(table),
        phase=phase,
        pause=game.pause(table.state),
        begun=table.begun,
        worth_keeping=table.was_played and (bool(save.day) or not table.state.is_over),
        note=game.news(table),
        prompt=_prompt(table),
        marked=_off_the_record(save.marks),
        can_take_back=table.last_move_by(None) is not None,
        can_ask_why=table.last_move_by("house") is not None,
        why_is_a_hint=table.why_is_a_hint,
        result=None if table.awaits_move else _result(table),
        board=game.aided_board(table, seat) if aided else game.board(table, seat),
        ladder=game.ladder(save.rules),
        forced=game.forced(table.state) if phase == "person" else None,
        remark=remark(game, table),
        aided=aided,
    )


def readers_view(watched: TableView, table: GameSoFar, seat: int) -> TableView:
    """The view that calls this seat "you", made from what a spectator has `watched`.

    It is for guests on their own devices, who have no aid, and it remakes only what differs.
    """
    game = table.game
    own: dict[str, Any] = {"seat": seat}
    if game.narrates_to_reader:
        table = replace(table, reader=seat)
        own["note"] = game.news(table)
    own["board"] = game.seated_board(watched.board, table, seat)
    if watched.result and seat in watched.result.winners:
        own["result"] = _result(replace(table, reader=seat))
    elif watched.result:
        own["result"] = watched.result._replace(celebrate=False)
    elif watched.phase == "waiting" and seat == table.state.mover:
        own["phase"] = "person"
        own["prompt"] = _("Your turn")
        own["forced"] = game.forced(table.state)
    return watched._replace(**own)


def _phase(table: GameSoFar, seat: int | None) -> Phase:
    if not table.awaits_move:
        return "over" if table.state.is_over else "between-deals"
    if table.bot_to_move:
        return "bot"
    return "person" if seat == table.state.mover else "waiting"


def _occasion_title(table: GameSoFar) -> str:
    if day := table.save.day:
        return _("{daily} #{n}", daily=_(table.game.daily_title), n=daily_number(day))
    return _("Winnable deal") if table.save.occasion == "winnable" else ""


def _dated(title: str, on: date) -> str:
    year, month, day = str(on).split("-")
    return _("{title}, {year}-{month}-{day}", title=title, year=year, month=month, day=day)


def _seats(table: GameSoFar) -> tuple[SeatView, ...]:
    mover = table.state.mover if table.awaits_move else None
    return tuple(
        SeatView(player.name, player.bot and bot_title(table.game, player.bot), seat == mover)
        for seat, player in enumerate(table.players)
    )


def _prompt(table: GameSoFar) -> str:
    if not table.awaits_move:
        return ""
    mover = table.players[table.state.mover]
    return _("Your turn") if mover.is_you else _("{name}’s turn", name=mover)


def _off_the_record(marks: tuple[Mark, ...]) -> str:
    reasons = [_(MARKS[mark]) for mark in marks]
    return _("Off the record: {reasons}", reasons=listed(reasons)) if reasons else ""


def _result(table: GameSoFar) -> TableResult:
    ending = table.game.ending(table)
    ours = table.people if table.reader is None else (table.reader,)
    celebrate = any(seat in ours for seat in ending.winners)
    return TableResult(ending.headline, ending.detail, celebrate, ending.winners)
