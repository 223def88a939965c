"""From a choice of rules and seats to a table that is ready to play."""

from collections.abc import Sequence
from dataclasses import asdict, fields
from datetime import date
from random import Random
from typing import Literal, TypedDict, get_args

from sevens.cards.bots import roster as card_bots
from sevens.cards.game import CardTable
from sevens.cards.rules import Rules as CardRules
from sevens.dice.bots import roster as dice_bots
from sevens.dice.game import DiceTable
from sevens.dice.rules import Rules as DiceRules
from sevens.game import RulesError
from sevens.game.checks import require_choice
from sevens.game.fields import Fields, field, items
from sevens.table.deals import daily_hands, winnable_hands
from sevens.table.record import GAME_NAMES, GameName, Record
from sevens.table.seats import Seat, clean_name, require_distinct_names
from sevens.text.words import quoted

DealKind = Literal["shuffled", "winnable", "daily"]
EitherTable = DiceTable | CardTable

_OCCASIONS: dict[DealKind, str] = {"daily": "Daily deal", "winnable": "Winnable deal"}

DEFAULT_SEATS = (Seat(), Seat(bot="house"))


class SeatSetup(TypedDict):
    name: str
    bot: str | None


class TableSetup(TypedDict):
    """`rules` leaves out the number of seats, which is the length of `seats`."""

    game: GameName
    rules: dict[str, str | int | bool]
    seats: list[SeatSetup]


def new_table(
    rules: DiceRules | CardRules,
    seats: Sequence[Seat],
    rng: Random,
    deal: DealKind = "shuffled",
    today: date | None = None,
) -> EitherTable:
    seats = _checked_seats(rules, seats)
    game_id = f"{rng.getrandbits(48):012x}"
    if isinstance(rules, DiceRules):
        return DiceTable.replay(Record(game_id, rules, seats))
    match require_choice("The deal", deal, get_args(DealKind)):
        case "daily":
            if rules != CardRules() or seats[0].bot:
                raise RulesError("The daily deal is standard two-handed Sevens, with you first.")
            day = today or date.today()
            # One id for the day, so that only the first result counts.
            record = Record(f"daily-{day}", rules, seats, occasion=f"{_OCCASIONS['daily']}, {day}")
            return CardTable.replay(record).dealt(daily_hands(day))
        case "winnable":
            person = next((number for number, seat in enumerate(seats) if not seat.bot), 0)
            record = Record(game_id, rules, seats, occasion=_OCCASIONS["winnable"])
            return CardTable.replay(record).dealt(winnable_hands(rules, person, rng))
    return CardTable.replay(Record(game_id, rules, seats)).next_deal(rng)


def deal_kind(table: EitherTable) -> DealKind:
    kinds = (kind for kind, words in _OCCASIONS.items() if table.record.occasion.startswith(words))
    return next(kinds, "shuffled")


def rematch_kind(table: EitherTable) -> DealKind:
    """A winnable deal is followed by another, but there is only one daily deal."""
    return "winnable" if deal_kind(table) == "winnable" else "shuffled"


def read_setup(setup: Fields) -> tuple[DiceRules | CardRules, tuple[Seat, ...]]:
    seats = [
        Seat(field(seat, "name", str), None if seat.get("bot") is None else field(seat, "bot", str))
        for seat in items(setup, "seats", dict)
    ]
    rules = read_rules(field(setup, "game", str), field(setup, "rules", dict), len(seats))
    return rules, _checked_seats(rules, seats)


def read_rules(game: str, values: Fields, seats: int) -> DiceRules | CardRules:
    kind = DiceRules if require_choice("The game", game, GAME_NAMES) == "dice" else CardRules
    known = {rule.name for rule in fields(kind)} - {"seats"}
    for name in values.keys() - known:
        raise RulesError(f"There is no rule called {quoted(name)}.")
    return kind(**values, seats=seats)


def write_rules(rules: DiceRules | CardRules) -> dict[str, str | int | bool]:
    return {name: value for name, value in asdict(rules).items() if name != "seats"}


def game_of(rules: DiceRules | CardRules) -> GameName:
    return "dice" if isinstance(rules, DiceRules) else "cards"


def write_setup(rules: DiceRules | CardRules, seats: Sequence[Seat]) -> TableSetup:
    return {
        "game": game_of(rules),
        "rules": write_rules(rules),
        "seats": [{"name": seat.name, "bot": seat.bot} for seat in seats],
    }


def default_setup(game: GameName) -> TableSetup:
    return write_setup(read_rules(game, {}, len(DEFAULT_SEATS)), DEFAULT_SEATS)


def _checked_seats(rules: DiceRules | CardRules, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    if len(seats) != rules.seats:
        raise RulesError(f"These rules are for {rules.seats} seats, not {len(seats)}.")
    find_bot = dice_bots.bot if isinstance(rules, DiceRules) else card_bots.bot
    checked = []
    for seat in seats:
        bot = None if seat.bot is None else seat.bot.strip().lower()
        if bot is not None:
            find_bot(bot)
        checked.append(Seat(clean_name(seat.name), bot))
    require_distinct_names(checked)
    return tuple(checked)
