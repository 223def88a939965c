"""From a set-up to a table that is ready to play."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from random import Random

from sevens.game import RulesError
from sevens.game.checks import require_choice
from sevens.game.options import RuleSet
from sevens.games import AnyGame, game_of
from sevens.table.record import OCCASIONS, Record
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
    rotation: int = 0,
) -> Table:
    record, game = _record(rules, seats, rng), game_of(rules)
    kind = require_choice(N_("The deal"), occasion, OCCASIONS)
    if kind == "daily":
        if rules.changed() or record.seats[0].bot:
            raise RulesError(_("The daily is the standard two-handed game, with you first."))
        return daily_table(game, today or date.today(), *record.seats)
    record = replace(record, occasion=kind, rotation=rotation % rules.seats)
    person = next((number for number, seat in enumerate(seats) if not seat.bot), 0)
    deal = game.deal(
        game.start(rules, record.rotation), rng, None if kind == "shuffled" else person
    )
    return Table.replay(replace(record, events=(deal,) if deal else ()))


def daily_table(game: AnyGame, day: date, person: Seat, opponent: Seat | None = None) -> Table:
    rules, usual, events, rolls = game.daily(day)
    seats, name = (person, opponent or Seat(bot=usual)), f"daily-{game.name}-{day}"
    return Table.replay(Record(name, rules, seats, events, (), rolls, "daily", day))


def table_at(rules: RuleSet, state: object, seats: Sequence[Seat], rng: Random) -> Table:
    """A table that starts from any state of the library's, and so is off the record."""
    events = (game_of(rules).position(state),)
    return Table.replay(replace(_record(rules, seats, rng), events=events))


def rematch(table: Table, rng: Random, seats: Sequence[Seat] = ()) -> Table:
    """The deal moves on. A winnable deal is followed by another, but a day has only one daily."""
    record = table.record
    occasion = "shuffled" if record.occasion == "daily" else record.occasion
    rotation = record.rotation + sum(turn > 0 for turn in table.round_starts)
    return new_table(record.rules, seats or table.next_seats, rng, occasion, None, rotation)


def new_id(rng: Random) -> str:
    return f"{rng.getrandbits(48):012x}"


def _record(rules: RuleSet, seats: Sequence[Seat], rng: Random) -> Record:
    if len(seats) != rules.seats:
        raise RulesError(f"These rules are for {rules.seats} seats, not {len(seats)}.")
    return Record(new_id(rng), rules, told_apart(checked(game_of(rules), seats)))
