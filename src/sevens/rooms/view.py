"""All that a guest is ever sent. The page's types are generated from these."""

from dataclasses import replace
from typing import NamedTuple

from sevens.classroom.class_board import LabBoard, board
from sevens.game import SevensError
from sevens.game.interface import GameName
from sevens.game.options import Value
from sevens.game.review import Review
from sevens.games import GAMES
from sevens.rooms import at_table, in_class
from sevens.rooms.room import Caller, Room, RoomKind
from sevens.table.seats import players_in
from sevens.table.setup import bot_title
from sevens.table.table import Table
from sevens.table.view import TableView
from sevens.text.words import remembered
from sevens.worker.how_to_play import HowToPlay


class PlaceView(NamedTuple):
    """A person with a `bot` has handed their seat to it."""

    id: int
    name: str
    is_person: bool
    bot: str | None
    bot_title: str
    away: bool
    ready: bool
    in_game: bool
    is_maker: bool
    wins: int


class RoomView(NamedTuple):
    """`you` is the id of this guest's place. `obstacle` is why a game could not start now."""

    code: str
    kind: RoomKind
    at: str
    you: int | None
    leads: bool
    is_maker: bool
    game: GameName
    rules: dict[str, Value]
    title: str
    capacity: int
    places: tuple[PlaceView, ...]
    obstacle: str
    table: TableView | None
    class_board: LabBoard | None


class Invite(NamedTuple):
    """`qr` is an image of `address`, as a data URL."""

    address: str
    qr: str


class RoomNews(NamedTuple):
    """One message, with one field filled. With none, it answers a ping.

    A `refusal` is of one request. After `closed` the socket closes, and it is no use trying again
    at once.
    """

    view: RoomView | None = None
    invite: Invite | None = None
    review: Review | None = None
    explain: HowToPlay | None = None
    refusal: str | None = None
    closed: str | None = None


def room_view(room: Room, caller: Caller) -> RoomView:
    index, places = room.index_of(caller.key), _places(room, caller)
    table = _table_view(room, room.table, caller) if room.table else None
    class_board = _class_board(room.class_game) if room.class_game else None
    if class_board and index is not None and not class_board.is_over:
        # Forty phones need not each be sent the whole class at every tap.
        own, places = class_board.pupils[index : index + 1], places[index : index + 1]
        class_board = class_board._replace(
            pupils=own, sheet=class_board.sheet._replace(rows=(), csv="")
        )
    return RoomView(
        code=room.code,
        kind=room.kind,
        at=room.moment,
        you=None if index is None else room.places[index].id,
        leads=caller.key == room.leader(caller.present),
        is_maker=caller.key == room.maker,
        game=room.game,
        rules=room.rules,
        title=table.title if table else str(room.rule_set()),
        capacity=room.capacity,
        places=places,
        obstacle=_obstacle(room) if room.in_lobby else "",
        table=table,
        class_board=class_board,
    )


# A class's sockets are told one after another, of the same game.
_class_board = remembered(16)(board)


def _table_view(room: Room, table: Table, caller: Caller) -> TableView:
    seat, seated = room.seat_of(caller.key), room.places[: room.seats_in_play]
    view = replace(table, reader=seat).view(seat)
    away = (not place.bot and place.key not in caller.present for place in seated)
    return view._replace(
        seats=tuple(it._replace(away=gone) for it, gone in zip(view.seats, away, strict=True)),
        setup={**view.setup, "seats": [{"name": it.name, "bot": it.bot} for it in seated]},
        phase="bot" if room.bot_to_move else view.phase,
        forced=None if room.bot_to_move else view.forced,
        can_take_back=False,
        can_ask_why=False,
    )


def _places(room: Room, caller: Caller) -> tuple[PlaceView, ...]:
    players = players_in([place.seat for place in room.places])
    return tuple(
        PlaceView(
            id=place.id,
            name=player.name,
            is_person=bool(place.key),
            bot=place.bot,
            bot_title=bot_title(GAMES[room.game], place.bot) if place.bot else "",
            away=bool(place.key) and place.key not in caller.present,
            ready=place.ready,
            in_game=room.class_game is not None or index < room.seats_in_play,
            is_maker=place.key == room.maker,
            wins=place.wins,
        )
        for index, (place, player) in enumerate(zip(room.places, players, strict=True))
    )


def _obstacle(room: Room) -> str:
    try:
        at_table.first_table(room) if room.kind == "table" else in_class.first_game(room)
    except SevensError as error:
        return str(error)
    return ""
