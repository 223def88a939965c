"""What people do in a room that plays at a table."""

from dataclasses import replace
from random import SystemRandom

from sevens.game import SevensError
from sevens.rooms import waiting
from sevens.rooms.room import Caller, Room
from sevens.table.commands import BotMove, Chance, Move, NextDeal, Rematch, TableCommand, apply
from sevens.table.starting import new_table
from sevens.table.table import Table
from sevens.text.words import _

STAND_IN = "strong"
_CHANCE = Chance(SystemRandom())


def start(room: Room, caller: Caller) -> Room:
    if not waiting.may_start(room, caller):
        room.require_leader(caller)
    return _next_round(room)


def ready(room: Room, caller: Caller) -> Room:
    index = room.require_place(caller)
    if room.require_table().awaits_move:
        raise SevensError(_("The game is still being played."))
    room = room.with_place(index, replace(room.places[index], ready=True))
    return _next_round(room) if waiting.all_are_ready(room, caller.present) else room


def gone_on(room: Room) -> Room:
    """Ends a wait: a bot takes the mover's seat, or the next round begins."""
    table = room.require_table()
    if table.awaits_move:
        return _played_by(room, table.state.mover, STAND_IN)
    return _next_round(room)


def move(room: Room, caller: Caller, command: Move) -> Room:
    seat = room.require_place(caller)
    if command.seat != seat:
        raise SevensError(_("That is not your seat."))
    if room.places[seat].bot:
        raise SevensError(_("A bot has your seat. Take it back to play."))
    return _applied(room, command)


def bot_moved(room: Room, chosen: str) -> Room:
    """The room after the bot that is to move has chosen. A stand-in moves as its seat's owner."""
    table = room.require_table()
    if table.bot_to_move:
        return _applied(room, BotMove(chosen))
    return _applied(room, Move(table.state.mover, table.turn, chosen))


def hand_to_bot(room: Room, caller: Caller, place_id: int) -> Room:
    for index, place in enumerate(room.places):
        if place.id == place_id and not place.bot:
            if not waiting.may_hand_over(room, caller, place):
                room.require_leader(caller)
                raise SevensError(_("{name} is here. Nudge them first.", name=place.name))
            room = _played_by(room, index, STAND_IN)
            return _next_round(room) if waiting.all_are_ready(room, caller.present) else room
    return room


def take_seat_back(room: Room, caller: Caller) -> Room:
    return _played_by(room, room.require_place(caller), None)


def first_table(room: Room) -> Table:
    """The table that would be set now. It refuses seats that cannot play together."""
    if len(room.places) < 2:
        raise SevensError(_("It takes two. Wait for a friend, or add a bot."))
    return new_table(room.rule_set(), room.seats, _CHANCE.rng)


def _next_round(room: Room) -> Room:
    """The first game, the next deal or a rematch, whichever is due."""
    if room.table and room.table.awaits_move:
        raise SevensError(_("The game is still being played."))
    room = replace(room, places=tuple(replace(place, ready=False) for place in room.places))
    if room.table and not room.is_over:
        return _applied(room, NextDeal())
    room = replace(room, games_begun=room.games_begun + 1)
    if room.table:
        return _applied(room, Rematch(room.seats))
    return replace(room, table=first_table(room))


def _applied(room: Room, command: TableCommand) -> Room:
    """The room after a command at its table, with any win added to the running score."""
    table = apply(room.require_table(), command, _CHANCE).table
    for seat in table.winners:
        room = room.with_place(seat, replace(room.places[seat], wins=room.places[seat].wins + 1))
    return replace(room, table=table)


def _played_by(room: Room, index: int, bot: str | None) -> Room:
    return room.with_place(index, replace(room.places[index], bot=bot))
