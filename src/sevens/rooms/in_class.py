"""The class game in a room: who may give which command, and whose place each pupil is.

Pupil n of the game is always place n of the room.
"""

from dataclasses import replace
from random import SystemRandom
from time import time

from sevens.classroom.class_game.commands import ClassCommand, Roll, Sit, Undo, apply, rolls_missed
from sevens.classroom.class_game.game import ClassGame, new_class_game
from sevens.classroom.class_game.steps import Removed
from sevens.dice.rules import Rules
from sevens.game import SevensError
from sevens.game.options import read_rules
from sevens.rooms.room import Caller, Room
from sevens.table.seats import name_as_read
from sevens.text.words import _

# How long after a roll a pupil's tap still counts from before it. Phones keep the roll back for
# most of this time, and the rest is for the network.
CROSSING_SECONDS = 1.5


def start(room: Room, caller: Caller) -> Room:
    room.require_leader(caller)
    if not room.in_lobby:
        raise SevensError(_("The game is still being played."))
    return replace(room, class_game=first_game(room), games_begun=room.games_begun + 1, removed=())


def first_game(room: Room) -> ClassGame:
    if not room.places:
        raise SevensError(_("Nobody has joined yet."))
    names = tuple(place.name for place in room.places)
    return new_class_game(read_rules(Rules, room.rules), names)


def play(room: Room, caller: Caller, command: ClassCommand) -> Room:
    """The teacher may give any command. A pupil may only sit down and stand up."""
    before = room.class_game
    if before is None:
        raise SevensError(_("The game has not begun."))
    if isinstance(command, Sit) and caller.key != room.maker:
        command = replace(command, pupil=room.require_place(caller))
        _require_in_time(before, command, room.thrown_at)
    else:
        room.require_leader(caller)
    game = apply(before, command, SystemRandom())
    room = replace(room, class_game=game)
    if isinstance(command, Roll):
        # The class has seen real dice before they are entered, so no tap can have crossed them.
        return replace(room, thrown_at=time() if command.faces is None else 0)
    if isinstance(command, Undo):
        room = replace(room, thrown_at=0)
        if isinstance(step := before.steps[-1], Removed):
            return _with_place_back(room, game, step)
    return room


def remove(room: Room, game: ClassGame, pupil: int) -> Room:
    """Takes a pupil out of the game, and keeps their place for as long as Undo can reach it."""
    game = game.removed(pupil)
    in_reach = sum(isinstance(step, Removed) for step in game.steps)
    removed = (*room.removed, room.places[pupil])[-in_reach:]
    places = room.places[:pupil] + room.places[pupil + 1 :]
    return replace(room, class_game=game, places=places, removed=removed)


def _require_in_time(game: ClassGame, sit: Sit, thrown_at: float) -> None:
    """Refuses a pupil's tap that may have been made in sight of the roll that it comes before."""
    if rolls_missed(game, sit):
        if not 0 <= time() - thrown_at <= CROSSING_SECONDS:
            raise SevensError(_("Too late: the dice had been rolled."))
    elif game.rounds[-1].is_out:
        raise SevensError(_("Too late: the round has ended."))


def _with_place_back(room: Room, game: ClassGame, step: Removed) -> Room:
    """Seats the pupil whom Undo has put back. One who has joined again is not listed twice."""
    *still_removed, place = room.removed
    places = list(room.places)
    same_name = [each for each in places if name_as_read(each.name) == name_as_read(place.name)]
    same_device = [each for each in places if each.key == place.key]
    rejoined = next(iter(same_name + same_device), None)
    places.insert(step.pupil, replace(rejoined or place, name=place.name))
    if rejoined:
        newcomer = room.places.index(rejoined) + 1
        del places[newcomer]
        game = game.without_pupil(newcomer)
    return replace(room, class_game=game, places=tuple(places), removed=tuple(still_removed))
