"""All that can be read off a game in progress. `Table` adds the ways in which it can change."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from sevens.game.history import Folds, History, Player
from sevens.games import AnyGame, game_of
from sevens.table.save import Save
from sevens.table.seats import Seat, players_in, unnamed
from sevens.text.words import remembered


@dataclass(frozen=True)
class GameSoFar(History[Any]):
    """A save, and the state after each of its events."""

    save: Save
    states: Sequence[Any]
    reader: int | None = None  # among friends on their own devices, the seat that is told "you"
    folds: Folds = field(default_factory=dict, compare=False, repr=False)

    @cached_property
    def game(self) -> AnyGame:
        return game_of(self.save.rules)

    @property
    def events(self) -> Sequence[str]:
        return self.save.events

    @property
    def players(self) -> tuple[Player, ...]:
        return _players(self.save.seats, self.reader)

    @property
    def next_seats(self) -> tuple[Seat, ...]:
        """The seats for a rematch. The names in a game from a link end with that game."""
        return unnamed(self.save.seats) if "link" in self.save.marks else self.save.seats

    @cached_property
    def awaits_move(self) -> bool:
        return self.game.awaits_move(self.state)

    @property
    def bot_to_move(self) -> str | None:
        return self.save.seats[self.state.mover].bot if self.awaits_move else None

    @property
    def person_to_move(self) -> bool:
        return self.awaits_move and not self.bot_to_move

    @property
    def winners(self) -> tuple[int, ...]:
        return self.game.winners(self.state)

    @property
    def begun(self) -> bool:
        return self.turn > self.round_starts[0]

    @property
    def was_played(self) -> bool:
        """Whether there is more to it than a deal that nobody here has touched."""
        is_marked = any(mark != "replay" for mark in self.save.marks)
        return is_marked or len(self.round_starts) > 1 or self.last_move_by(None) is not None

    @property
    def why_is_a_hint(self) -> bool:
        """Whether the house computer's arithmetic would name cards that are still a secret."""
        return self.game.hides_hands and self.awaits_move and len(self.save.seats) > 2

    def last_move_by(self, bot: str | None) -> int | None:
        """The turn of this round's latest move by such a bot, or for None by a person."""
        seats = self.save.seats
        if all(seat.bot != bot for seat in seats):
            return None
        turns = reversed(range(self.round_starts[-1], self.turn))
        return next((turn for turn in turns if seats[self.states[turn].mover].bot == bot), None)


@remembered(2048)  # enough for every seat of a busy host
def _players(seats: tuple[Seat, ...], reader: int | None) -> tuple[Player, ...]:
    players = enumerate(players_in(seats))
    return tuple(it._replace(is_you=True) if n == reader else it for n, it in players)
