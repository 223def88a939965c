"""What guests say that leaves the room as it is: nudges, reactions and requests for a seat."""

from collections.abc import Set

from sevens.game import SevensError
from sevens.rooms import commands, lobby, waiting
from sevens.rooms.passing import Passing, Reacted, Reaction, Request
from sevens.rooms.room import Caller, Room
from sevens.text.words import _

# A guest shows one reaction at a time, so this is also the limit on their rate.
REACTION_SECONDS = 4
SECONDS_BEFORE_ASKING_AGAIN = 30


def said(room: Room, caller: Caller, aside: commands.Aside) -> Passing:
    match aside:
        case commands.Nudge():
            return waiting.nudge(room, caller)
        case commands.React(reaction):
            return _react(room, caller, reaction)
        case commands.AskForSeat(name):
            return _ask_for_seat(room, caller, name)
        case commands.Decline(request):
            return _decline(room, caller, request)


def as_of(now: float, room: Room, present: Set[str], passing: Passing) -> Passing:
    """What is still going on at this time."""

    def stands(request: Request) -> bool:
        if request.declined_until is not None:
            return now < request.declined_until
        return request.key in present and room.index_of(request.key) is None

    reactions = tuple(it for it in passing.reactions if now < it.until)
    requests = tuple(filter(stands, passing.requests))
    passing = passing._replace(now=now, reactions=reactions, requests=requests)
    return waiting.kept_up(room, present, passing)


def next_lapse(passing: Passing) -> float | None:
    """The next time at which the clock alone changes what somebody sees."""
    patiences = (waiting.LEADERS_PATIENCE, waiting.OTHERS_PATIENCE)
    times = [nudge.at + patience for nudge in passing.nudges for patience in patiences]
    times += [reaction.until for reaction in passing.reactions]
    times += [it.declined_until for it in passing.requests if it.declined_until is not None]
    return min((time for time in times if time > passing.now), default=None)


def _react(room: Room, caller: Caller, reaction: Reaction) -> Passing:
    room.require_table()
    room.require_place(caller)
    passing = caller.passing
    if passing.reaction_of(caller.key):
        raise SevensError(_("One reaction at a time."))
    reacted = Reacted(caller.key, reaction, passing.now + REACTION_SECONDS)
    return passing._replace(reactions=(*passing.reactions, reacted))


def _ask_for_seat(room: Room, caller: Caller, typed_name: str) -> Passing:
    passing = caller.passing
    if room.index_of(caller.key) is not None or passing.request_of(caller.key):
        return passing
    if not caller.key:
        raise SevensError(_("This screen is only watching."))
    number = passing.requests_made + 1
    if place := lobby.person_named(room, typed_name):
        # The leader could not tell two such requests apart.
        if any(it.place == place.id and it.declined_until is None for it in passing.requests):
            raise SevensError(_("Someone has already asked for that seat."))
        request = Request(number, caller.key, place.name, place.id)
    else:
        lobby.require_unlocked(room, caller)
        seated = lobby.with_newcomer(room, caller, typed_name)
        request = Request(
            number, caller.key, seated.places[seated.require_place(caller)].name, None
        )
    return passing._replace(requests=(*passing.requests, request), requests_made=number)


def _decline(room: Room, caller: Caller, request_id: int) -> Passing:
    room.require_leader(caller)
    passing = caller.passing
    until = passing.now + SECONDS_BEFORE_ASKING_AGAIN
    requests = (
        it._replace(declined_until=until) if it.id == request_id else it for it in passing.requests
    )
    return passing._replace(requests=tuple(requests))
