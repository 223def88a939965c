"""Points for a finished deal, and who leads a match."""

from collections.abc import Sequence

from sevens.cards.pack import cards_in
from sevens.cards.rules import Rules
from sevens.cards.state import State
from sevens.game import SevensError

ANTE = 1


def scores(state: State) -> tuple[int, ...]:
    """Each seat's points for a finished deal. An unscored deal gives its winner 1."""
    if not state.is_over:
        raise SevensError("A deal is scored only once it is over.")
    left = [counted_against(state.rules, cards) for cards in state.held]
    return points(state.rules, state.standing(), left, state.passes)


def counted_against(rules: Rules, held: int) -> int:
    """What a set of cards left in a hand comes to: its pips, or else how many there are."""
    if rules.scoring == "pips":
        return sum(card.rank for card in cards_in(held))
    return held.bit_count()


def points(
    rules: Rules, standing: Sequence[int], left: Sequence[int], passes: Sequence[int]
) -> tuple[int, ...]:
    """A deal's scores, from the seats in finishing order and what each had left and had passed.

    Only places need more of the `standing` than its winner.
    """
    winner = standing[0]
    seats = range(rules.seats)
    match rules.scoring:
        case "none":
            return tuple(int(seat == winner) for seat in seats)
        case "count" | "pips":
            return tuple(left)
        case "places":
            return tuple(standing.index(seat) + 1 for seat in seats)
        case _:  # chips
            paid = _paid(left, passes)
            return tuple((sum(paid) if seat == winner else 0) - paid[seat] for seat in seats)


def pot(state: State) -> int:
    """Fan Tan's chips in the middle. At the end, that is all that the winner takes."""
    left = [cards.bit_count() if state.is_over else 0 for cards in state.held]
    return sum(_paid(left, state.passes))


def _paid(left: Sequence[int], passes: Sequence[int]) -> list[int]:
    return [ANTE + passed + cards for passed, cards in zip(passes, left, strict=True)]


def summed(rules: Rules, sheet: Sequence[Sequence[int]]) -> tuple[int, ...]:
    """Each seat's total, from a row of scores for each deal."""
    return tuple(sum(row[seat] for row in sheet) for seat in range(rules.seats))


def lowest_wins(rules: Rules) -> bool:
    return rules.scoring in ("count", "pips", "places")


def ends_match(rules: Rules, deals_played: int, totals: Sequence[int]) -> bool:
    """Whether a match is over once this many deals have come to these totals."""
    if rules.to_score:
        return max(totals) >= rules.to_score
    return deals_played >= rules.deals


def leaders(rules: Rules, totals: Sequence[int]) -> tuple[int, ...]:
    """The seats with the best total. A tie is shared."""
    best = min(totals) if lowest_wins(rules) else max(totals)
    return tuple(seat for seat, total in enumerate(totals) if total == best)
