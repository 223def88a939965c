"""What people do in a room that plays at a table."""

from dataclasses import replace
from random import SystemRandom

from sevens.game import SevensError
from sevens.game.fields import Fields, field
from sevens.rooms.room import Caller, Room
from sevens.table.starting import new_table
from sevens.table.table import Table
from sevens.text.words import _

STAND_IN = "strong"
_CHANCE = SystemRandom()


def start(room: Room, caller: Caller, message: Fields) -> Room:
    """The first game, the next deal or a rematch, without waiting for anyone."""
    room.require_leader(caller)
    return _next(room)


def ready(room: Room, caller: Caller, message: Fields) -> Room:
    """Play goes on when all who are here have said so."""
    index = room.require_place(caller)
    if _table(room).awaits_move:
        raise SevensError(_("The game is still being played."))
    room = room.with_place(index, replace(room.places[index], ready=True))
    concerned = room.places if room.is_over else room.places[: room.seats_in_play]
    here = (place for place in concerned if place.key in caller.present and not place.bot)
    return _next(room) if all(place.ready for place in here) else room


def move(room: Room, caller: Caller, message: Fields) -> Room:
    table, seat = _table(room), room.require_place(caller)
    if room.places[seat].bot:
        raise SevensError(_("A bot has your seat. Take it back to play."))
    return _after(room, table.play(seat, field(message, "move", str), table.turn, _CHANCE))


def bot_moved(room: Room, chosen: str) -> Room:
    return _after(room, _table(room).moved(chosen, _CHANCE))


def hand_to_bot(room: Room, caller: Caller, message: Fields) -> Room:
    """One's own seat, or for the leader that of someone who is away."""
    wanted = field(message, "place", int)
    for index, place in enumerate(room.places):
        if place.id == wanted and place.key:
            if place.key != caller.key:
                room.require_leader(caller)
                if place.key in caller.present:
                    raise SevensError(_("{name} is here, and keeps their seat.", name=place.name))
            return _played_by(room, index, STAND_IN)
    return room


def take_seat_back(room: Room, caller: Caller, message: Fields) -> Room:
    return _played_by(room, room.require_place(caller), None)


def first_table(room: Room) -> Table:
    """The table that would be set now. It refuses seats that cannot play together."""
    if len(room.places) < 2:
        raise SevensError(_("It takes two. Wait for a friend, or add a bot."))
    seats = [place.seat for place in room.places]
    return new_table(room.rule_set(), seats, _CHANCE)


def _next(room: Room) -> Room:
    if room.table and room.table.awaits_move:
        raise SevensError(_("The game is still being played."))
    room = replace(room, places=tuple(replace(place, ready=False) for place in room.places))
    if room.table and not room.is_over:
        return replace(room, table=room.table.next_deal(_CHANCE))
    if room.table:
        # Each has their turn at going first.
        room = replace(room, places=(*room.places[1:], room.places[0]))
    return replace(room, table=first_table(room), games_begun=room.games_begun + 1)


def _after(room: Room, table: Table) -> Room:
    for seat in table.winners if table.state.is_over else ():
        room = room.with_place(seat, replace(room.places[seat], wins=room.places[seat].wins + 1))
    return replace(room, table=table)


def _played_by(room: Room, index: int, bot: str | None) -> Room:
    return room.with_place(index, replace(room.places[index], bot=bot))


def _table(room: Room) -> Table:
    if room.table is None:
        raise SevensError(_("The game has not begun."))
    return room.table
