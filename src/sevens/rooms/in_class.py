"""What a teacher and pupils do in a room that plays the whole-class game."""

from dataclasses import replace
from random import SystemRandom

from sevens.classroom.class_game import ClassGame, new_class_game, read_faces
from sevens.dice.rules import Rules
from sevens.game import SevensError
from sevens.game.fields import Fields, field
from sevens.game.options import read_rules
from sevens.rooms.room import Caller, Room
from sevens.text.words import _


def start(room: Room, caller: Caller, message: Fields) -> Room:
    room.require_leader(caller)
    if not (room.in_lobby or room.is_over):
        raise SevensError(_("The game is still being played."))
    return replace(room, class_game=first_game(room), games_begun=room.games_begun + 1)


def first_game(room: Room) -> ClassGame:
    if not room.places:
        raise SevensError(_("Nobody has joined yet."))
    names = tuple(place.name for place in room.places)
    return new_class_game(read_rules(Rules, room.rules), names)


def roll(room: Room, caller: Caller, message: Fields) -> Room:
    room.require_leader(caller)
    game = _game(room)
    if "faces" in message:
        faces = read_faces(game.rules, field(message, "faces", list))
        return replace(room, class_game=game.roll(faces))
    return replace(room, class_game=game.throw(SystemRandom()))


def undo(room: Room, caller: Caller, message: Fields) -> Room:
    room.require_leader(caller)
    return replace(room, class_game=_game(room).undo())


def close_round(room: Room, caller: Caller, message: Fields) -> Room:
    room.require_leader(caller)
    return replace(room, class_game=_game(room).close_round())


def sit(room: Room, caller: Caller, message: Fields) -> Room:
    """A pupil sits or stands. The teacher may do it for anyone, even after the fatal roll."""
    game, wanted = _game(room), field(message, "place", int)
    pupil = next((n for n, place in enumerate(room.places) if place.id == wanted), None)
    if caller.key != room.maker:
        if pupil != room.require_place(caller):
            raise SevensError(_("That is not your seat."))
        if game.rounds[-1].is_out:
            raise SevensError(_("Too late: the round has ended."))
    if pupil is None or (game.rounds[-1].sat_after[pupil] is None) != (message.get("down") is True):
        return room
    seen = field(message, "seen", int) if caller.key == room.maker and "seen" in message else None
    return replace(room, class_game=game.sit_or_stand(pupil, seen))


def _game(room: Room) -> ClassGame:
    if room.class_game is None:
        raise SevensError(_("The game has not begun."))
    return room.class_game
