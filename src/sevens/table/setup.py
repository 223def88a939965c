"""A choice of game, rules and seats, as the set-up sheet sends it and a save holds it."""

from collections.abc import Sequence
from typing import TypedDict

from sevens.game.fields import Fields, field, items
from sevens.game.interface import GameName
from sevens.game.options import RuleSet, Value, read_rules, write_rules
from sevens.games import AnyGame, game_named, game_of
from sevens.table.seats import Seat, clean_name
from sevens.text.words import _

DEFAULT_SEATS = (Seat(), Seat(bot="house"))


class SeatSetup(TypedDict):
    name: str
    bot: str | None


class TableSetup(TypedDict):
    """`rules` leaves out the number of seats, which is the length of `seats`."""

    game: GameName
    rules: dict[str, Value]
    seats: list[SeatSetup]


def read_setup(setup: Fields) -> tuple[RuleSet, tuple[Seat, ...]]:
    seats = [
        Seat(field(seat, "name", str), None if seat.get("bot") is None else field(seat, "bot", str))
        for seat in items(setup, "seats", dict)
    ]
    game = game_named(field(setup, "game", str))
    return read_rules(game.rules, field(setup, "rules", dict), len(seats)), checked(game, seats)


def write_setup(rules: RuleSet, seats: Sequence[Seat]) -> TableSetup:
    return {
        "game": game_of(rules).name,
        "rules": write_rules(rules),
        "seats": [{"name": seat.name, "bot": seat.bot} for seat in seats],
    }


def checked(game: AnyGame, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    cleaned = tuple(Seat(clean_name(s.name), s.bot and s.bot.strip().lower()) for s in seats)
    for bot in {seat.bot for seat in cleaned if seat.bot is not None}:
        game.bot(bot)
    return cleaned


def bot_title(game: AnyGame, bot: str) -> str:
    return _(game.bots[bot].title) if bot in game.bots else bot.capitalize()
