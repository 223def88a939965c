"""One or more deals, scored together."""

from dataclasses import dataclass, replace

from sevens.cards.rules import Rules
from sevens.cards.scoring import leaders, scores
from sevens.cards.state import Move, State
from sevens.game import IllegalMoveError
from sevens.text.words import _


@dataclass(frozen=True, slots=True)
class Match:
    """`earlier` counts the deals that came before this match, so that the dealer moves on."""

    rules: Rules
    earlier: int = 0
    deals: tuple[State, ...] = ()

    @property
    def deal(self) -> State:
        if not self.deals:
            raise IllegalMoveError(_("No cards have been dealt."))
        return self.deals[-1]

    @property
    def mover(self) -> int:
        return self.deal.mover

    @property
    def is_over(self) -> bool:
        return len(self.deals) == self.rules.deals and self.deal.is_over

    @property
    def winners(self) -> tuple[int, ...]:
        return leaders(self.rules, self.totals()) if self.is_over else ()

    @property
    def next_number(self) -> int:
        return self.earlier + len(self.deals)

    def sheet(self) -> tuple[tuple[int, ...], ...]:
        return tuple(scores(deal) for deal in self.deals if deal.is_over)

    def totals(self) -> tuple[int, ...]:
        sheet = self.sheet()
        return tuple(sum(row[seat] for row in sheet) for seat in range(self.rules.seats))

    def dealt(self, deal: State) -> "Match":
        if self.is_over:
            raise IllegalMoveError(_("The match is over."))
        if self.deals and not self.deal.is_over:
            raise IllegalMoveError(_("This deal is still being played."))
        return replace(self, deals=(*self.deals, deal))

    def play(self, move: Move) -> "Match":
        return Match(self.rules, self.earlier, (*self.deals[:-1], self.deal.play(move)))
