"""Users' own bots at a table in the terminal.

A save or a link holds such a seat as a person with the bot's name. Only the command line says
what to run, so nothing that is stored or sent can.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from pathlib import PurePath

from sevens.cards.bots import playing as card_bots
from sevens.cards.state import PASS
from sevens.cli.own_bots import OwnBot
from sevens.dice.bots import playing as dice_bots
from sevens.dice.state import decide
from sevens.game import SevensError
from sevens.table.commands import BotMove
from sevens.table.seats import MAX_NAME_LENGTH, Seat, clean_name
from sevens.table.table import Table

_OWN = "your own"  # no built-in bot, so the coach credits it with best play as it does a person
_SEAT_NUMBER = re.compile(r" \d$")


def seats_for(opponents: Sequence[OwnBot | str], first: int) -> list[Seat]:
    """The opponents' seats, numbered from `first`. The number tells apart two of one name."""
    seats: list[Seat] = []
    for number, bot in enumerate(opponents, first):
        seat = Seat(bot=bot) if isinstance(bot, str) else Seat(_name(bot))
        seats.append(Seat(f"{seat.name} {number}") if seat.name and seat in seats else seat)
    return seats


class Guests:
    """Finds each bot its seats by name, in a new game or a resumed one."""

    def __init__(self, table: Table, bots: Sequence[OwnBot]) -> None:
        self.bots: dict[int, OwnBot] = {}
        names = {
            number: _SEAT_NUMBER.sub("", seat.name)
            for number, seat in enumerate(table.save.seats)
            if not seat.bot
        }
        for name in dict.fromkeys(map(_name, bots)):
            seats = [number for number in names if names[number] == name]
            if not seats:
                raise SevensError(f"The saved game has no seat for {name}, and is left as it is.")
            self.bots |= zip(seats, cycle(bot for bot in bots if _name(bot) == name))
        self.absent = [name for at, name in names.items() if ".py:" in name and at not in self.bots]

    def seated(self, table: Table) -> Table:
        return self._with(table, _OWN)

    def stored(self, table: Table) -> Table:
        return self._with(table, None)

    def bot_move(self, table: Table) -> BotMove:
        """The command for whichever bot is to move. One's own is asked only as in a match."""
        bot = self.bots.get(table.state.mover)
        if bot is None:
            return BotMove()
        try:
            with bot.blamed():
                return BotMove(_move(table, bot))
        except KeyboardInterrupt:
            raise SevensError(f"{bot.given} was interrupted.") from None

    def _with(self, table: Table, bot: str | None) -> Table:
        seats = enumerate(table.save.seats)
        return table.with_save(
            seats=tuple(replace(seat, bot=bot) if at in self.bots else seat for at, seat in seats)
        )


def _move(table: Table, bot: OwnBot) -> str:
    if table.game.name == "dice":
        return decide(table.state, bot.held_to(dice_bots.read_move))
    view = table.state.deal.view()
    return str(PASS if view.legal_moves == (PASS,) else bot.held_to(card_bots.read_move)(view))


def _name(bot: OwnBot) -> str:
    """A seat's name for the bot. It has room for a number, and no folder for a link to reveal."""
    file, _, function = bot.given.rpartition(":")
    ending = f".py:{function.strip()[:10]}"
    return clean_name(PurePath(file.strip()).stem[: MAX_NAME_LENGTH - 2 - len(ending)] + ending)
