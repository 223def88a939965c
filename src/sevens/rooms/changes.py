"""How a guest's message changes a room."""

from sevens.classroom.class_game.commands import ClassCommand, Sit
from sevens.game.commands import read_command
from sevens.game.fields import Fields, field
from sevens.rooms import at_table, commands, in_class, lobby
from sevens.rooms.room import Caller, Room
from sevens.table.commands import Move

# These hold whenever they arrive: a sit says for itself which roll it has seen. Any other command
# is meant for the moment, `at`, that its sender saw, so that it is never done twice.
_TIMELESS = (
    commands.Join,
    commands.Remove,
    commands.ChooseRules,
    commands.ChooseBots,
    commands.Lock,
    commands.Approve,
    commands.HandToBot,
    commands.TakeSeatBack,
    Sit,
)


def changed_by(room: Room, caller: Caller, message: Fields) -> Room:
    """The room after a command. One that comes too late leaves it as it is."""
    is_class = room.kind == "class"
    allowed = commands.ClassRoomCommand if is_class else commands.TableRoomCommand
    command = read_command(allowed, message)
    if not isinstance(command, _TIMELESS) and field(message, "at", str) != room.moment:
        return room
    if isinstance(command, ClassCommand):
        return in_class.play(room, caller, command)
    if isinstance(command, commands.AnyRoomCommand):
        return _in_any_room(room, caller, command)
    return _at_a_table(room, caller, command)


def _in_any_room(room: Room, caller: Caller, command: commands.AnyRoomCommand) -> Room:
    match command:
        case commands.Join(name):
            return lobby.join(room, caller, name)
        case commands.Remove(place):
            return lobby.remove(room, caller, place)
        case commands.ChooseRules():
            return lobby.choose_rules(room, caller, command)
        case commands.Lock(is_locked):
            return lobby.lock(room, caller, is_locked)
        case commands.Approve(request):
            return lobby.approve(room, caller, request)
        case commands.BackToLobby():
            return lobby.back_to_lobby(room, caller)
        case commands.Start():
            start = at_table.start if room.kind == "table" else in_class.start
            return start(room, caller)


def _at_a_table(room: Room, caller: Caller, command: commands.OnlyAtATable) -> Room:
    match command:
        case Move():
            return at_table.move(room, caller, command)
        case commands.ChooseBots(bots):
            return lobby.choose_bots(room, caller, bots)
        case commands.Ready():
            return at_table.ready(room, caller)
        case commands.HandToBot(place):
            return at_table.hand_to_bot(room, caller, place)
        case commands.TakeSeatBack():
            return at_table.take_seat_back(room, caller)
