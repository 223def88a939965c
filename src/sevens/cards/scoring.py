"""Points for a finished deal, and who leads a match."""

from collections.abc import Sequence

from sevens.cards.rules import Rules
from sevens.cards.state import State
from sevens.game import SevensError

ANTE = 1


def scores(state: State) -> tuple[int, ...]:
    """Each seat's points for a finished deal. An unscored deal gives its winner 1."""
    winner = state.winner
    if winner is None:
        raise SevensError("A deal is scored only once it is over.")
    seats = range(state.rules.seats)
    match state.rules.scoring:
        case "none":
            return tuple(int(seat == winner) for seat in seats)
        case "count":
            return tuple(cards.bit_count() for cards in state.held)
        case "pips":
            return tuple(sum(card.rank for card in state.hand(seat)) for seat in seats)
        case "places":
            return tuple(state.standing().index(seat) + 1 for seat in seats)
        case _:  # chips
            paid = _paid(state)
            return tuple((sum(paid) if seat == winner else 0) - paid[seat] for seat in seats)


def pot(state: State) -> int:
    """Fan Tan's chips in the middle. At the end, that is all that the winner takes."""
    return sum(_paid(state))


def _paid(state: State) -> list[int]:
    left = [cards.bit_count() if state.is_over else 0 for cards in state.held]
    return [ANTE + passes + cards for passes, cards in zip(state.passes, left, strict=True)]


def lowest_wins(rules: Rules) -> bool:
    return rules.scoring in ("count", "pips", "places")


def leaders(rules: Rules, totals: Sequence[int]) -> tuple[int, ...]:
    """The seats with the best total. A tie is shared."""
    best = min(totals) if lowest_wins(rules) else max(totals)
    return tuple(seat for seat, total in enumerate(totals) if total == best)
