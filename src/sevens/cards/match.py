"""One or more deals, scored together."""

from dataclasses import dataclass
from functools import cached_property

from sevens.cards.rules import Rules
from sevens.cards.scoring import ends_match, leaders, scores, summed
from sevens.cards.state import Move, State
from sevens.game import IllegalMoveError
from sevens.text.words import _


@dataclass(frozen=True)
class Match:
    """The deals so far, of which only the last can still be in play."""

    rules: Rules
    rotation: int = 0  # how many seats the dealer had moved on before this match
    deals: tuple[State, ...] = ()
    earlier_scores: tuple[tuple[int, ...], ...] = ()  # of every deal but the last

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
        if not self.deals or not self.deal.is_over:
            return False
        return ends_match(self.rules, len(self.deals), self.totals)

    @property
    def winners(self) -> tuple[int, ...]:
        return leaders(self.rules, self.totals) if self.is_over else ()

    @property
    def next_number(self) -> int:
        return self.rotation + len(self.deals)

    @cached_property
    def sheet(self) -> tuple[tuple[int, ...], ...]:
        """A row of scores for each finished deal."""
        if self.deals and self.deal.is_over:
            return (*self.earlier_scores, scores(self.deal))
        return self.earlier_scores

    @cached_property
    def totals(self) -> tuple[int, ...]:
        return summed(self.rules, self.sheet)

    def dealt(self, deal: State) -> "Match":
        if self.is_over:
            raise IllegalMoveError(_("The match is over."))
        if self.deals and not self.deal.is_over:
            raise IllegalMoveError(_("This deal is still being played."))
        return Match(self.rules, self.rotation, (*self.deals, deal), self.sheet)

    def play(self, move: Move) -> "Match":
        deals = (*self.deals[:-1], self.deal.play(move))
        return Match(self.rules, self.rotation, deals, self.earlier_scores)
