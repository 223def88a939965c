"""A card match at a real table: the deals so far, and the one that is being entered."""

from dataclasses import dataclass, replace
from functools import cached_property

from sevens.cards.notation import parse_card
from sevens.cards.rules import Rules
from sevens.cards.scoring import ends_match, summed
from sevens.game import IllegalMoveError, SevensError
from sevens.game.checks import require_whole
from sevens.game.history import Player
from sevens.scorekeeper.commands import (
    CardCommand,
    EnterDeal,
    Place,
    RemoveDeal,
    Reopen,
    TapCard,
    TypeIn,
)
from sevens.scorekeeper.deal import Deal
from sevens.table.seats import Seat, players_in
from sevens.text.words import _

Row = tuple[int, ...]


@dataclass(frozen=True)
class Correction:
    """An earlier deal, by its place from 0, as it stands while it is being corrected."""

    number: int
    deal: Deal


@dataclass(frozen=True)
class CardSheet:
    """`draft` is the next deal, which waits untouched during a `correction`."""

    rules: Rules
    seats: tuple[Seat, ...]
    draft: Deal
    deals: tuple[Deal, ...] = ()
    correction: Correction | None = None

    @property
    def players(self) -> tuple[Player, ...]:
        return players_in(self.seats)

    @property
    def in_hand(self) -> Deal:
        """The deal that taps and typing go to."""
        return self.correction.deal if self.correction else self.draft

    @property
    def has_entries(self) -> bool:
        return bool(self.deals) or self.draft != Deal.blank(self.rules.seats)

    def rows(self) -> list[Row]:
        return [*self._rows]

    @cached_property
    def _rows(self) -> tuple[Row, ...]:
        """A view asks for these many times over, and each deal's entries have to be read."""
        players = self.players
        return tuple(deal.scores(self.rules, players) for deal in self.deals)

    def length(self) -> int | None:
        """After how many deals the match ended, if it has. A correction can leave later ones."""
        rows = self.rows()
        for count in range(1, len(rows) + 1):
            if ends_match(self.rules, count, summed(self.rules, rows[:count])):
                return count
        return None

    def totals(self) -> Row:
        return summed(self.rules, self.rows()[: self.length()])

    def after(self, command: CardCommand) -> "CardSheet":
        deal = self.in_hand
        match command:
            case TapCard(seat, card):
                return self._holding(deal.tapped(self._seat(seat), parse_card(card), self.players))
            case TypeIn(seat, field, text):
                return self._holding(deal.typed(self._seat(seat), field, text))
            case Place(seat):
                return self._holding(deal.placed(self._seat(seat), self.rules))
            case EnterDeal():
                return self._entered()
            case Reopen(number):
                return self._reopened(number)
            case RemoveDeal():
                return self._corrected()

    def amended(self, rules: Rules, seats: tuple[Seat, ...]) -> "CardSheet":
        """The same deals under other names or rules, if they are scored in the same way."""
        if (rules.scoring, rules.seats) != (self.rules.scoring, self.rules.seats):
            raise SevensError(_("The scores so far do not fit these players and rules."))
        return replace(self, rules=rules, seats=seats)

    def _seat(self, seat: int) -> int:
        return require_whole("A seat", seat, 0, self.rules.seats - 1)

    def _holding(self, deal: Deal) -> "CardSheet":
        if self.correction:
            return replace(self, correction=replace(self.correction, deal=deal))
        return replace(self, draft=deal)

    def _entered(self) -> "CardSheet":
        self.in_hand.scores(self.rules, self.players)  # refuses a deal that cannot be scored
        if self.correction:
            return self._corrected(self.correction.deal)
        if self.length():
            raise IllegalMoveError(_("The match is over."))
        return replace(self, deals=(*self.deals, self.draft), draft=Deal.blank(self.rules.seats))

    def _reopened(self, number: int | None) -> "CardSheet":
        if number is None:
            return replace(self, correction=None)
        require_whole("The deal", number, 0, len(self.deals) - 1)
        return replace(self, correction=Correction(number, self.deals[number]))

    def _corrected(self, *instead: Deal) -> "CardSheet":
        if not self.correction:
            return self
        number = self.correction.number
        deals = (*self.deals[:number], *instead, *self.deals[number + 1 :])
        return replace(self, deals=deals, correction=None)
