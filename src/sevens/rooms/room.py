"""A room: who is in it, what they have chosen to play, and the game in progress."""

from collections.abc import Set
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from sevens.classroom.class_game.game import ClassGame
from sevens.game import SevensError
from sevens.game.interface import GameName
from sevens.game.options import RuleSet, Value, read_rules
from sevens.games import GAMES
from sevens.rooms.passing import Passing
from sevens.table.seats import Seat
from sevens.table.table import Table
from sevens.text.words import _

RoomKind = Literal["table", "class"]
MAX_PUPILS = 40
# The turn timer's settings. 0 is no timer.
TurnSeconds = Literal[0, 30, 60, 120]


@dataclass(frozen=True)
class Place:
    """A person or a bot in a room.

    `key` is the hash of a person's secret. With `bot` as well, that bot is standing in.
    """

    id: int
    name: str = ""
    key: str = ""
    bot: str | None = None
    wins: int = 0
    ready: bool = False

    @property
    def seat(self) -> Seat:
        """It stays a person's while a bot stands in, so that nobody is renamed or unreviewed."""
        return Seat(self.name, None if self.key else self.bot)


class Caller(NamedTuple):
    """Who is asking, the keys of all who are connected, and what is going on among them.

    A big screen's key is empty.
    """

    key: str
    present: Set[str]
    passing: Passing = Passing()


@dataclass(frozen=True)
class Room:
    """Immutable. Seat n of a game is place n, and any further places wait for the next game."""

    code: str
    kind: RoomKind
    maker: str
    game: GameName
    rules: dict[str, Value]
    places: tuple[Place, ...] = ()
    places_made: int = 0
    games_begun: int = 0
    table: Table | None = None
    class_game: ClassGame | None = None
    # In a class: the places that Undo can give back, and the time of the host's last roll.
    removed: tuple[Place, ...] = ()
    thrown_at: float = 0
    is_locked: bool = False
    turn_seconds: TurnSeconds = 0
    # The keys of those whom the leader removed, who must ask before they join again.
    barred: tuple[str, ...] = ()

    @property
    def in_lobby(self) -> bool:
        return not (self.table or self.class_game)

    @property
    def is_over(self) -> bool:
        if self.table:
            return bool(self.table.state.is_over)
        return self.class_game is not None and self.class_game.is_over

    @property
    def capacity(self) -> int:
        return MAX_PUPILS if self.kind == "class" else self._seat_span[1]

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Those who would play if a game began now."""
        return tuple(place.seat for place in self.places)

    @property
    def seats_in_play(self) -> int:
        """How many places cannot be given up just now. A pupil's always can."""
        return len(self.table.save.seats) if self.table else 0

    @property
    def moment(self) -> str:
        """Changes with every move, so that a stale or repeated tap can be told from a new one."""
        if self.table:
            return f"{self.games_begun}:{self.table.turn}"
        if game := self.class_game:
            stage = "over" if game.is_over else len(game.rounds[-1].rolls)
            return f"{self.games_begun}:{len(game.rounds)}:{stage}"
        return str(self.games_begun)

    @property
    def bot_to_move(self) -> str | None:
        table = self.table
        return self.places[table.state.mover].bot if table and table.awaits_move else None

    def seat_of(self, key: str) -> int | None:
        """This guest's seat in the game on the table, if they have one."""
        index = self.index_of(key)
        return index if index is not None and index < self.seats_in_play else None

    def rule_set(self) -> RuleSet:
        least, most = self._seat_span
        seats = least if self.kind == "class" else min(most, max(least, len(self.places)))
        rules: RuleSet = read_rules(GAMES[self.game].rules, self.rules, seats)
        return rules

    def index_of(self, key: str) -> int | None:
        return next((n for n, place in enumerate(self.places) if key and place.key == key), None)

    def includes(self, key: str) -> bool:
        return key == self.maker or self.index_of(key) is not None

    def leader(self, present: Set[str]) -> str:
        """The maker, unless they are away from a table or a bot has their seat.

        Then the first who is here and playing stands in.
        """
        handed_over = [place.key for place in self.places if place.bot]
        if self.kind == "class" or (self.maker in present and self.maker not in handed_over):
            return self.maker
        here = [place.key for place in self.places if place.key and place.key in present]
        playing = [key for key in here if key not in handed_over]
        if playing:
            return playing[0]
        return here[0] if here and self.maker not in present else self.maker

    def is_led_by(self, caller: Caller) -> bool:
        return caller.key == self.leader(caller.present)

    def require_leader(self, caller: Caller) -> None:
        if not self.is_led_by(caller):
            raise SevensError(_("Only the room’s maker can do that."))

    def require_place(self, caller: Caller) -> int:
        if (index := self.index_of(caller.key)) is None:
            raise SevensError(_("You have no seat in this room."))
        return index

    def require_table(self) -> Table:
        if self.table is None:
            raise SevensError(_("The game has not begun."))
        return self.table

    def with_place(self, index: int, place: Place) -> "Room":
        return replace(self, places=(*self.places[:index], place, *self.places[index + 1 :]))

    @property
    def _seat_span(self) -> tuple[int, int]:
        span: tuple[int, int] = GAMES[self.game].rules.options()["seats"].span
        return span
