"""From a set-up to a table that is ready to play."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from random import Random

from sevens.game import RulesError
from sevens.game.checks import require_choice
from sevens.game.options import RuleSet
from sevens.games import AnyGame, game_of
from sevens.table.save import OCCASIONS, Save
from sevens.table.seats import Seat, told_apart
from sevens.table.setup import checked
from sevens.table.table import Table
from sevens.text.words import N_, _


def new_table(
    rules: RuleSet,
    seats: Sequence[Seat],
    rng: Random,
    occasion: str = "shuffled",
    today: date | None = None,
) -> Table:
    save = _empty_save(rules, seats, rng)
    kind = require_choice(N_("The deal"), occasion, OCCASIONS)
    if kind != "daily":
        return _dealt(replace(save, occasion=kind), rng)
    if rules.changed() or save.seats[0].bot:
        raise RulesError(_("The daily is the standard two-handed game, with you first."))
    return daily_table(game_of(rules), today or date.today(), *save.seats)


def daily_table(game: AnyGame, day: date, person: Seat, opponent: Seat | None = None) -> Table:
    daily = game.daily(day)
    save = Save(
        id=f"daily-{game.name}-{day}",
        rules=daily.rules,
        seats=(person, opponent or Seat(bot=daily.opponent)),
        events=daily.events,
        kept_rolls=daily.rolls,
        occasion="daily",
        day=day,
    )
    return Table.replay(save)


def table_at(rules: RuleSet, state: object, seats: Sequence[Seat], rng: Random) -> Table:
    """A table that starts from any state of the library's, and so is off the record."""
    events = (game_of(rules).position(state),)
    return Table.replay(replace(_empty_save(rules, seats, rng), events=events))


def rematch(table: Table, rng: Random, seats: Sequence[Seat] = ()) -> Table:
    """Another game by the same rules, for these seats or else the same ones.

    A winnable deal is followed by another, but a day has only one daily.
    """
    seats = tuple(seats or table.next_seats)
    rules = replace(table.save.rules, seats=len(seats))
    if seats != table.save.seats:
        seats = told_apart(checked(table.game, seats))
    occasion = "shuffled" if table.save.occasion == "daily" else table.save.occasion
    rotation = _next_rotation(table, seats)
    return _dealt(Save(new_id(rng), rules, seats, occasion=occasion, rotation=rotation), rng)


def new_id(rng: Random) -> str:
    return f"{rng.getrandbits(48):012x}"


def _next_rotation(table: Table, seats: Sequence[Seat]) -> int:
    """The first turn moves on with each round. But at dice, someone alone with bots keeps it."""
    people = _people(seats)
    if len(people) == 1 and not table.game.has_deals:
        return people[0]
    return (table.save.rotation + len(table.round_starts)) % len(seats)


def _people(seats: Sequence[Seat]) -> list[int]:
    return [number for number, seat in enumerate(seats) if not seat.bot]


def _empty_save(rules: RuleSet, seats: Sequence[Seat], rng: Random) -> Save:
    if len(seats) != rules.seats:
        raise RulesError(f"These rules are for {rules.seats} seats, not {len(seats)}.")
    return Save(new_id(rng), rules, told_apart(checked(game_of(rules), seats)))


def _dealt(save: Save, rng: Random) -> Table:
    """The table for an empty save, with the first deal made if the game has deals."""
    game = game_of(save.rules)
    winner = next(iter(_people(save.seats)), 0) if save.occasion == "winnable" else None
    deal = game.deal(game.start(save.rules, save.rotation), rng, winner)
    return Table.replay(replace(save, events=(deal,) if deal else ()))
