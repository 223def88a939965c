"""What a guest may ask of a room, by name."""

from collections.abc import Callable

from sevens.game import SevensError
from sevens.game.fields import Fields, field
from sevens.rooms import at_table, in_class, lobby
from sevens.rooms.room import Caller, Room, RoomKind
from sevens.text.words import quoted

Command = Callable[[Room, Caller, Fields], Room]


def _timely(command: Command) -> Command:
    """Does nothing unless the guest saw the present moment, so nothing is ever done twice."""

    def checked(room: Room, caller: Caller, message: Fields) -> Room:
        return command(room, caller, message) if field(message, "at", str) == room.moment else room

    return checked


_ANYWHERE: dict[str, Command] = {
    "join": lobby.join,
    "remove": lobby.remove,
    "rules": lobby.choose_rules,
    "lobby": _timely(lobby.back_to_lobby),
}
_COMMANDS: dict[RoomKind, dict[str, Command]] = {
    "table": {
        **_ANYWHERE,
        "bots": lobby.choose_bots,
        "start": _timely(at_table.start),
        "ready": _timely(at_table.ready),
        "move": _timely(at_table.move),
        "hand-to-bot": at_table.hand_to_bot,
        "take-seat-back": at_table.take_seat_back,
    },
    "class": {
        **_ANYWHERE,
        "start": _timely(in_class.start),
        "roll": _timely(in_class.roll),
        "close-round": _timely(in_class.close_round),
        "undo": _timely(in_class.undo),
        "sit": _timely(in_class.sit),
    },
}


def obey(room: Room, caller: Caller, message: Fields) -> Room:
    name = field(message, "do", str)
    if name not in _COMMANDS[room.kind]:
        raise SevensError(f"This room cannot {quoted(name)}.")
    return _COMMANDS[room.kind][name](room, caller, message)
