"""A match of one or more deals at a table. Its events are deals, cards and `pass`.

A deal is written `deal` and then 52 digits: the seat that holds each card, in hand order.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from sevens.cards.bots import roster as bots
from sevens.cards.notation import parse_move
from sevens.cards.pack import PACK, Card
from sevens.cards.rules import Rules
from sevens.cards.scoring import leaders, scores
from sevens.cards.state import PASS, State, deal_hands, from_hands
from sevens.game import IllegalMoveError, NotationError
from sevens.table.table import Table

Hands = Sequence[Sequence[Card]]

PAUSE_AFTER_THE_DEAL = 0.7
PAUSE_AFTER_A_CARD = 0.62
PAUSE_AFTER_A_PASS = 0.5


@dataclass(frozen=True, slots=True)
class Match:
    rules: Rules
    deals: tuple[State, ...] = ()

    @property
    def deal(self) -> State:
        if not self.deals:
            raise IllegalMoveError("No cards have been dealt.")
        return self.deals[-1]

    @property
    def mover(self) -> int:
        return self.deal.mover

    @property
    def is_over(self) -> bool:
        return len(self.deals) == self.rules.deals and self.deal.is_over

    def sheet(self) -> tuple[tuple[int, ...], ...]:
        return tuple(scores(deal) for deal in self.deals if deal.is_over)

    def totals(self) -> tuple[int, ...]:
        sheet = self.sheet()
        return tuple(sum(row[seat] for row in sheet) for seat in range(self.rules.seats))

    def dealt(self, hands: Hands) -> "Match":
        if self.is_over:
            raise IllegalMoveError("The match is over.")
        if self.deals and not self.deal.is_over:
            raise IllegalMoveError("This deal is still being played.")
        return Match(self.rules, (*self.deals, from_hands(self.rules, hands, len(self.deals))))


def is_deal(event: str) -> bool:
    return event.startswith("deal ")


class CardTable(Table[Rules, Match]):
    game = "cards"

    @property
    def deal(self) -> State:
        return self.state.deal

    @property
    def awaits_move(self) -> bool:
        return not self.deal.is_over

    @property
    def first_turn(self) -> int:
        return 1

    @property
    def round_start(self) -> int:
        return self.turn - len(self.deal.history)

    @property
    def winners(self) -> tuple[int, ...]:
        return leaders(self.record.rules, self.state.totals()) if self.state.is_over else ()

    @property
    def pause(self) -> float:
        if not self.deal.history:
            return PAUSE_AFTER_THE_DEAL
        return PAUSE_AFTER_A_PASS if self.deal.history[-1].move is PASS else PAUSE_AFTER_A_CARD

    def dealt(self, hands: Hands) -> Self:
        holder = {card: seat for seat, hand in enumerate(hands) for card in hand}
        return self._with("deal " + "".join(str(holder[card]) for card in PACK))

    def next_deal(self, rng: Random) -> Self:
        return self.dealt(deal_hands(self.record.rules, rng, len(self.state.deals)))

    @staticmethod
    def _start(rules: Rules) -> Match:
        return Match(rules)

    @staticmethod
    def _after(state: Match, event: str) -> Match:
        if is_deal(event):
            return state.dealt(_read_deal(event, state.rules.seats))
        return Match(state.rules, (*state.deals[:-1], state.deal.play(parse_move(event))))

    def _moved(self, move: str, rng: Random) -> Self:
        return self._with(str(parse_move(move)))

    def _bot_move(self, bot: str, rng: Random) -> str:
        return str(bots.bot(bot, rng)(self.deal.view()))


def _read_deal(event: str, seats: int) -> Hands:
    if not re.fullmatch(rf"deal [0-{seats - 1}]{{52}}", event):
        raise NotationError("A deal names a seat for each of the 52 cards.")
    holders = event.removeprefix("deal ")
    return [[card for card in PACK if holders[card.index] == str(seat)] for seat in range(seats)]
