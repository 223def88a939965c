"""Coming into a room and leaving it, and choosing what to play."""

from collections.abc import Sequence
from dataclasses import replace

from sevens.game import RulesError, SevensError
from sevens.game.checks import require_choice
from sevens.game.interface import GameName
from sevens.game.options import Value, write_rules
from sevens.games import GAMES
from sevens.rooms import in_class
from sevens.rooms.commands import ChooseRules, RoomSetup
from sevens.rooms.room import Caller, Place, Room
from sevens.table.seats import clean_name, name_as_read
from sevens.table.setup import bot_title
from sevens.text.words import N_, _, quoted

_MOST_BARRED = 100
_USUAL_BOT = "house"


def new_room(code: str, maker: str, setup: RoomSetup) -> Room:
    return _playing(Room(code, setup.kind, maker, "dice", {}), setup.game, setup.rules)


def join(room: Room, caller: Caller, typed_name: str) -> Room:
    if room.index_of(caller.key) is not None:
        return room
    require_unlocked(room, caller)
    if caller.key in room.barred and not room.includes(caller.key):
        raise SevensError(_("You were removed from this room. You can ask to join again."))
    return with_newcomer(room, caller, typed_name)


def with_newcomer(room: Room, caller: Caller, typed_name: str) -> Room:
    """Gives the caller a place. In a full lobby, a bot with no wins makes way."""
    name = clean_name(typed_name)
    places = [*room.places]
    if not caller.key:
        raise SevensError(_("This screen is only watching."))
    if not any(letter.isprintable() for letter in name_as_read(name)):
        raise RulesError(_("Type a name, so that the others know who you are."))
    if any(name_as_read(name) == name_as_read(place.name) for place in places):
        raise RulesError(_("{name} is taken. Add a letter, or choose another.", name=quoted(name)))
    spare_bots = [place for place in places if not place.key and not place.wins]
    if len(places) == room.capacity and room.in_lobby and spare_bots:
        places.remove(spare_bots[-1])
    if len(places) >= room.capacity:
        raise SevensError(_("All {n} seats are taken. You can still watch.", n=room.capacity))
    people = sum(bool(place.key) for place in places) if room.in_lobby else len(places)
    places.insert(people, Place(room.places_made, name, caller.key))
    game = room.class_game and room.class_game.joined(name)
    return replace(room, places=(*places,), places_made=room.places_made + 1, class_game=game)


def person_named(room: Room, typed_name: str) -> Place | None:
    wanted = name_as_read(clean_name(typed_name))
    return next((it for it in room.places if it.key and name_as_read(it.name) == wanted), None)


def lock(room: Room, caller: Caller, is_locked: bool) -> Room:
    room.require_leader(caller)
    return replace(room, is_locked=is_locked)


def require_unlocked(room: Room, caller: Caller) -> None:
    if room.is_locked and caller.key != room.maker:
        raise SevensError(_("This room is locked. You can still watch."))


def approve(room: Room, caller: Caller, request_id: int) -> Room:
    """Seats whoever asked. A seat that was theirs moves to their new browser, with its wins."""
    room.require_leader(caller)
    request = next((it for it in caller.passing.requests if it.id == request_id), None)
    if request is None or request.declined_until is not None:
        return room
    if room.index_of(request.key) is not None:
        return room
    room = replace(room, barred=tuple(key for key in room.barred if key != request.key))
    if request.place is None:
        return with_newcomer(room, caller._replace(key=request.key), request.name)
    for index, place in enumerate(room.places):
        if place.id == request.place:
            maker = request.key if place.key == room.maker else room.maker
            moved = replace(place, key=request.key, bot=None)
            return replace(room.with_place(index, moved), maker=maker)
    raise SevensError(_("That seat has gone."))


def remove(room: Room, caller: Caller, place_id: int) -> Room:
    index = next((n for n, place in enumerate(room.places) if place.id == place_id), None)
    if index is None:
        return room
    if not caller.key or room.places[index].key != caller.key:
        room.require_leader(caller)
        if room.places[index].key == room.maker:
            raise SevensError(_("Only the room’s maker can do that."))
    if index < room.seats_in_play:
        raise SevensError(_("That seat is in the game. A bot can take it over."))
    if (key := room.places[index].key) and key != caller.key:
        room = replace(room, barred=(*room.barred, key)[-_MOST_BARRED:])
    if room.class_game:
        return in_class.remove(room, room.class_game, index)
    return replace(room, places=room.places[:index] + room.places[index + 1 :])


def choose_rules(room: Room, caller: Caller, command: ChooseRules) -> Room:
    _require_lobby(room, caller)
    chosen = _playing(room, command.game, command.rules)
    people = [place for place in room.places if place.key]
    if len(people) > chosen.capacity:
        raise RulesError(_("This game has at most {n} seats.", n=chosen.capacity))
    return replace(chosen, places=_places_at(chosen), turn_seconds=command.turn_seconds)


def cost_of_switching(room: Room) -> list[str]:
    """What would become of the bots at the other game, to be read before choosing it."""
    (other,) = (name for name in GAMES if name != room.game)
    after = {place.id: place for place in _places_at(replace(room, game=other))}
    usual = bot_title(GAMES[other], _USUAL_BOT)
    lines = []
    for place in room.places:
        if place.key or not place.bot:
            continue
        title = bot_title(GAMES[room.game], place.bot)
        if place.id not in after:
            lines.append(_("There is no seat for {bot}, who will leave with any wins.", bot=title))
        elif after[place.id].bot != place.bot:
            told = N_("{bot} does not play this game. {other} will take its seat and its wins.")
            lines.append(_(told, bot=title, other=usual))
    return list(dict.fromkeys(lines))


def _places_at(room: Room) -> tuple[Place, ...]:
    """The places that fit the room's game. A bot that cannot play it gives its seat to House."""
    known = GAMES[room.game].bots
    return tuple(
        place if place.key or place.bot in known else replace(place, bot=_USUAL_BOT)
        for place in room.places[: room.capacity]
    )


def choose_bots(room: Room, caller: Caller, names: Sequence[str]) -> Room:
    _require_lobby(room, caller)
    offered = [*GAMES[room.game].bots]
    bots = [require_choice(N_("The bot"), bot, offered) for bot in names]
    return _with_bots(room, bots)


def back_to_lobby(room: Room, caller: Caller) -> Room:
    room.require_leader(caller)
    if not room.is_over and caller.key != room.maker:
        raise SevensError(_("Only the room’s maker can do that."))
    places = sorted((replace(it, ready=False) for it in room.places), key=lambda it: not it.key)
    return replace(room, places=(*places,), table=None, class_game=None)


def _playing(room: Room, game: GameName, rules: dict[str, Value]) -> Room:
    chosen = replace(room, game="dice" if room.kind == "class" else game, rules=rules)
    return replace(chosen, rules=write_rules(chosen.rule_set()))


def _with_bots(room: Room, bots: Sequence[str]) -> Room:
    people = [place for place in room.places if place.key]
    if len(people) + len(bots) > room.capacity:
        raise RulesError(_("This game has at most {n} seats.", n=room.capacity))
    seated = [place for place in room.places if not place.key]
    places = [
        seated[n]
        if n < len(seated) and seated[n].bot == bot
        else Place(room.places_made + n, bot=bot)
        for n, bot in enumerate(bots)
    ]
    if places == seated:
        return room
    return replace(room, places=(*people, *places), places_made=room.places_made + len(bots))


def _require_lobby(room: Room, caller: Caller) -> None:
    room.require_leader(caller)
    if not room.in_lobby:
        raise SevensError(_("That can be changed between games."))
