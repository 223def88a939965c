"""Whom a room is waiting for, for how long, and who may go on without them."""

from collections.abc import Set

from sevens.game import SevensError
from sevens.rooms.passing import Nudged, Passing
from sevens.rooms.room import Caller, Place, Room
from sevens.text.words import _

SECONDS_BEFORE_A_NUDGE = 10
# After a nudge. The others can act too, later, since the leader may be the one who walked off.
LEADERS_PATIENCE = 15
OTHERS_PATIENCE = 45
# Long enough for a page to reload, so that nobody loses sight of a result by that.
SECONDS_TO_COME_BACK = 5


def awaited(room: Room, present: Set[str]) -> tuple[str, ...]:
    """The keys of those who hold the room up. A class never waits, as its teacher sets the pace."""
    if room.kind == "class":
        return ()
    if room.table is None:
        return (room.leader(present),)
    if room.table.awaits_move:
        mover = room.places[room.table.state.mover]
        return () if mover.bot else (mover.key,)
    return _yet_to_tap(room, present) if _is_next_round_wanted(room, present) else ()


def all_are_ready(room: Room, present: Set[str]) -> bool:
    return _is_next_round_wanted(room, present) and not _yet_to_tap(room, present)


def kept_up(room: Room, present: Set[str], passing: Passing) -> Passing:
    """Starts the wait afresh if the room has moved on, and drops the nudges that were heeded."""
    keys = awaited(room, present)
    lobby = (room.places, room.rules) if room.in_lobby else None
    stage = (room.moment, bool(keys), _has_a_player(room, present), lobby)
    if stage != passing.stage:
        return passing._replace(stage=stage, since=passing.now, nudges=())
    return passing._replace(nudges=tuple(it for it in passing.nudges if it.key in keys))


def to_nudge(room: Room, caller: Caller) -> list[str]:
    """Those whom the caller could nudge. Nobody is nudged twice in one wait."""
    keys = awaited(room, caller.present)
    if caller.key in keys or not room.includes(caller.key):
        return []
    return [key for key in keys if caller.passing.nudged_at(key) is None]


def nudge(room: Room, caller: Caller) -> Passing:
    passing = caller.passing
    nudges = [Nudged(key, passing.now) for key in to_nudge(room, caller)]
    if nudges and passing.now < passing.since + SECONDS_BEFORE_A_NUDGE:
        raise SevensError(_("Give them a moment more."))
    return passing._replace(nudges=(*passing.nudges, *nudges))


def has_waited_for(room: Room, caller: Caller, key: str) -> bool:
    """Whether a nudge has gone unheeded for so long that the caller may go on without them."""
    nudged_at = caller.passing.nudged_at(key)
    if nudged_at is None or not room.includes(caller.key):
        return False
    patience = LEADERS_PATIENCE if room.is_led_by(caller) else OTHERS_PATIENCE
    return caller.passing.now >= nudged_at + patience


def may_hand_over(room: Room, caller: Caller, place: Place) -> bool:
    """Whether the caller may give this seat to a bot."""
    if place.bot:
        return False
    if place.key == caller.key or has_waited_for(room, caller, place.key):
        return True
    return place.key not in caller.present and room.is_led_by(caller)


def may_start(room: Room, caller: Caller) -> bool:
    leader = room.leader(caller.present)
    return caller.key == leader or (room.in_lobby and has_waited_for(room, caller, leader))


def timer_ends(room: Room, present: Set[str], passing: Passing) -> float | None:
    """When the turn timer runs out. It stands still in a room that no player is in."""
    if room.turn_seconds and room.table and awaited(room, present) and _has_a_player(room, present):
        return passing.since + room.turn_seconds
    return None


def goes_on_at(room: Room, present: Set[str], passing: Passing) -> float | None:
    """When the room will stop waiting, if nobody does anything."""
    if all_are_ready(room, present):
        return passing.since + SECONDS_TO_COME_BACK
    return timer_ends(room, present, passing)


def _is_next_round_wanted(room: Room, present: Set[str]) -> bool:
    return any(place.ready and place.key in present for place in room.places)


def _yet_to_tap(room: Room, present: Set[str]) -> tuple[str, ...]:
    """A latecomer is not among them, having asked for the next game by joining."""
    seated = room.places[: room.seats_in_play]
    return tuple(it.key for it in seated if it.key in present and not (it.bot or it.ready))


def _has_a_player(room: Room, present: Set[str]) -> bool:
    return any(place.key in present for place in room.places)
