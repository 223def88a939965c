"""All that a guest is ever sent. The page's types are generated from these."""

from collections.abc import Set
from dataclasses import dataclass, replace
from typing import NamedTuple

from sevens.classroom.class_game.view import ClassView, class_view, for_one_pupil
from sevens.dice.log import DiceTurns
from sevens.game import SevensError
from sevens.game.interface import GameName
from sevens.game.options import Value
from sevens.game.review import Review
from sevens.games import GAMES
from sevens.rooms import at_table, in_class, lobby, waiting
from sevens.rooms.passing import Passing, Reaction, Request
from sevens.rooms.room import Caller, Room, RoomKind, TurnSeconds
from sevens.study.how_to_play import HowToPlay
from sevens.table.seats import players_in
from sevens.table.setup import bot_title
from sevens.table.table import Table
from sevens.table.view import TableView, readers_view


@dataclass(frozen=True)  # which the encoder reads much faster than a named tuple
class PlaceView:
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
    leads: bool
    awaited: bool
    reaction: Reaction | None


class WaitView(NamedTuple):
    """This guest's part in a wait. `nudge_in` is the seconds until they may nudge, if they may.

    `may_hand_over` has the ids of the places that they may give to a bot.
    """

    nudge_in: float | None
    is_nudged: bool
    may_start: bool
    may_hand_over: list[int]
    seconds_left: float | None


class RequestView(NamedTuple):
    """A request for a seat. With no `place`, it is to join again after being removed."""

    id: int
    name: str
    place: int | None
    is_declined: bool


class RoomView(NamedTuple):
    """`you` is the id of this guest's place. `obstacle` is why a game could not start now.

    `requests` are for the leader to answer, and `own_request` is the one that this guest made.
    """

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
    class_board: ClassView | None
    is_locked: bool
    is_barred: bool
    turn_seconds: TurnSeconds
    cost_of_switching: list[str]
    wait: WaitView
    requests: list[RequestView]
    own_request: RequestView | None


class Invite(NamedTuple):
    """`qr` is an image of `address`, as a data URL."""

    address: str
    qr: str


class RoomNews(NamedTuple):
    """One message, with one field filled. With none, it answers a ping.

    A `refusal` is of one request. After `closed` the socket closes, and it is no use trying again
    at once. After `busy` it closes too, but the cause will pass.
    """

    view: RoomView | None = None
    invite: Invite | None = None
    review: Review | None = None
    explain: HowToPlay | None = None
    turns: DiceTurns | None = None
    refusal: str | None = None
    closed: str | None = None
    busy: str | None = None


_NO_WAIT = WaitView(None, is_nudged=False, may_start=False, may_hand_over=[], seconds_left=None)


def room_view(room: Room, caller: Caller, shared: RoomView | None = None) -> RoomView:
    """What this guest sees. A busy host makes the `shared_view` once, for all of a room."""
    shared = shared or shared_view(room, caller.present, caller.passing)
    index = room.index_of(caller.key)
    own_request = caller.passing.request_of(caller.key)
    places = shared.places
    class_board = shared.class_board
    table = shared.table
    if index is not None and class_board:
        class_board = for_one_pupil(class_board, index)
        places = places[index : index + 1]
    if index is not None and table and index < room.seats_in_play:
        table = readers_view(table, room.require_table(), index)
    return shared._replace(
        you=None if index is None else room.places[index].id,
        leads=room.is_led_by(caller),
        is_maker=caller.key == room.maker,
        places=places,
        table=table,
        class_board=class_board,
        is_barred=index is None and caller.key in room.barred,
        wait=_wait(room, caller),
        requests=_to_answer(room, caller),
        own_request=own_request and _request_view(own_request),
    )


def shared_view(room: Room, present: Set[str], passing: Passing) -> RoomView:
    """The part of a view that is the same whoever looks. It holds nobody's secret."""
    table = _table_view(room, room.table, present) if room.table else None
    return RoomView(
        code=room.code,
        kind=room.kind,
        at=room.moment,
        you=None,
        leads=False,
        is_maker=False,
        game=room.game,
        rules=room.rules,
        title=table.title if table else str(room.rule_set()),
        capacity=room.capacity,
        places=_places(room, present, passing),
        obstacle=_obstacle(room) if room.in_lobby else "",
        table=table,
        class_board=class_view(room.class_game) if room.class_game else None,
        is_locked=room.is_locked,
        is_barred=False,
        turn_seconds=room.turn_seconds,
        cost_of_switching=lobby.cost_of_switching(room) if room.in_lobby else [],
        wait=_NO_WAIT,
        requests=[],
        own_request=None,
    )


def _wait(room: Room, caller: Caller) -> WaitView:
    passing = caller.passing
    nudge_in = max(0, passing.since + waiting.SECONDS_BEFORE_A_NUDGE - passing.now)
    seated = room.places[: room.seats_in_play]
    ends = waiting.timer_ends(room, caller.present, passing)
    return WaitView(
        nudge_in=round(nudge_in, 2) if waiting.to_nudge(room, caller) else None,
        is_nudged=passing.nudged_at(caller.key) is not None,
        may_start=waiting.may_start(room, caller),
        may_hand_over=[it.id for it in seated if waiting.may_hand_over(room, caller, it)],
        seconds_left=None if ends is None else round(max(0, ends - passing.now), 2),
    )


def _to_answer(room: Room, caller: Caller) -> list[RequestView]:
    unanswered = (it for it in caller.passing.requests if it.declined_until is None)
    return [_request_view(it) for it in unanswered if room.is_led_by(caller)]


def _request_view(request: Request) -> RequestView:
    return RequestView(request.id, request.name, request.place, request.declined_until is not None)


def _table_view(room: Room, table: Table, present: Set[str]) -> TableView:
    """The table as a spectator sees it, with what only the room knows: who is away or replaced."""
    seated = room.places[: room.seats_in_play]
    view = table.view(None)
    away = (not place.bot and place.key not in present for place in seated)
    seats = zip(view.seats, away, strict=True)
    return view._replace(
        seats=tuple(replace(it, away=True) if gone else it for it, gone in seats),
        setup={**view.setup, "seats": [{"name": it.name, "bot": it.bot} for it in seated]},
        phase="bot" if room.bot_to_move else view.phase,
        can_take_back=False,
        can_ask_why=False,
    )


def _places(room: Room, present: Set[str], passing: Passing) -> tuple[PlaceView, ...]:
    in_game = len(room.places) if room.class_game else room.seats_in_play
    leader = room.leader(present)
    awaited = waiting.awaited(room, present)
    players = players_in(room.seats)
    return tuple(
        PlaceView(
            id=place.id,
            name=player.name,
            is_person=bool(place.key),
            bot=place.bot,
            bot_title=bot_title(GAMES[room.game], place.bot) if place.bot else "",
            away=bool(place.key) and place.key not in present,
            ready=place.ready,
            in_game=index < in_game,
            is_maker=place.key == room.maker,
            wins=place.wins,
            leads=place.key == leader,
            awaited=place.key in awaited,
            reaction=passing.reaction_of(place.key),
        )
        for index, (place, player) in enumerate(zip(room.places, players, strict=True))
    )


def _obstacle(room: Room) -> str:
    try:
        at_table.first_table(room) if room.kind == "table" else in_class.first_game(room)
    except SevensError as error:
        return str(error)
    return ""
