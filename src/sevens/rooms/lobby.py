"""Coming into a room and leaving it, and choosing what to play."""

from collections.abc import Sequence
from dataclasses import replace
from unicodedata import normalize

from sevens.game import RulesError, SevensError
from sevens.game.checks import require_choice
from sevens.game.fields import Fields, field, items
from sevens.game.options import write_rules
from sevens.games import GAMES, game_named
from sevens.rooms.room import Caller, Place, Room, RoomKind
from sevens.table.seats import clean_name
from sevens.text.words import N_, _, quoted

_KINDS: tuple[RoomKind, ...] = ("table", "class")


def new_room(code: str, maker: str, wish: Fields) -> Room:
    kind = require_choice("The kind of room", wish.get("kind"), _KINDS)
    return _playing(Room(code, kind, maker, "dice", {}), wish)


def join(room: Room, caller: Caller, message: Fields) -> Room:
    """At a full table that has not begun, a bot makes way."""
    if room.index_of(caller.key) is not None:
        return room
    name, places = clean_name(field(message, "name", str)), [*room.places]
    if not caller.key:
        raise SevensError(_("This screen is only watching."))
    if not any(letter.isprintable() for letter in name):
        raise RulesError(_("Type a name, so that the others know who you are."))
    if any(_alike(name) == _alike(place.name) for place in places):
        raise RulesError(_("{name} is taken. Add a letter, or choose another.", name=quoted(name)))
    if len(places) == room.capacity and room.in_lobby and not places[-1].key:
        places.pop()
    if len(places) == room.capacity:
        raise SevensError(_("All {n} seats are taken. You can still watch.", n=room.capacity))
    people = sum(bool(place.key) for place in places) if room.in_lobby else len(places)
    places.insert(people, Place(room.places_made, name, caller.key))
    game = room.class_game and room.class_game.joined(name)
    return replace(room, places=(*places,), places_made=room.places_made + 1, class_game=game)


def remove(room: Room, caller: Caller, message: Fields) -> Room:
    """Oneself, or for the leader anyone but the maker."""
    wanted = field(message, "place", int)
    index = next((n for n, place in enumerate(room.places) if place.id == wanted), None)
    if index is None:
        return room
    if not caller.key or room.places[index].key != caller.key:
        room.require_leader(caller)
        if room.places[index].key == room.maker:
            raise SevensError(_("Only the room’s maker can do that."))
    if index < room.seats_in_play:
        raise SevensError(_("That seat is in the game. A bot can take it over."))
    places = room.places[:index] + room.places[index + 1 :]
    game = room.class_game.without(index) if room.class_game and places else None
    return replace(room, places=places, class_game=game)


def choose_rules(room: Room, caller: Caller, message: Fields) -> Room:
    _require_lobby(room, caller)
    chosen = _playing(room, message)
    if chosen.game != room.game:
        bots = [place.bot for place in room.places if not place.key]
        known = [bot if bot and bot in GAMES[chosen.game].bots else "house" for bot in bots]
        chosen = _with_bots(chosen, known[: max(0, chosen.capacity - len(room.places) + len(bots))])
    return chosen


def choose_bots(room: Room, caller: Caller, message: Fields) -> Room:
    """All of them at once, so that sending it twice adds none."""
    _require_lobby(room, caller)
    offered = [*GAMES[room.game].bots] if room.kind == "table" else []
    bots = [require_choice(N_("The bot"), bot, offered) for bot in items(message, "bots", str)]
    return _with_bots(room, bots)


def back_to_lobby(room: Room, caller: Caller, message: Fields) -> Room:
    room.require_leader(caller)
    if not room.is_over and caller.key != room.maker:
        raise SevensError(_("Only the room’s maker can do that."))
    places = sorted((replace(it, ready=False) for it in room.places), key=lambda it: not it.key)
    return replace(room, places=(*places,), table=None, class_game=None)


def _playing(room: Room, wish: Fields) -> Room:
    game = "dice" if room.kind == "class" else game_named(field(wish, "game", str)).name
    chosen = replace(room, game=game, rules=field(wish, "rules", dict))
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


def _alike(name: str) -> str:
    return normalize("NFKC", name).casefold()
