"""Play by a hand that is not known. Its cards are made up afresh to suit each move."""

from dataclasses import replace
from random import Random

from sevens.cards.pack import Card, cards_in
from sevens.cards.state import PASS, Move, State
from sevens.cards.unseen import ruled_out
from sevens.game.analyst import Unknown


def possible_moves(deal: State, unknown: Unknown) -> list[Move]:
    """Each move that the unknown mover might make."""
    moves: list[Move] = [*cards_in(_fitting(deal, unknown)), PASS]
    return [move for move in moves if supposing(deal, unknown, move)]


def supposing(deal: State, unknown: Unknown, move: Move) -> State | None:
    """A deal in which the unknown mover can make this move, if the play so far allows one.

    A pass that would put the mover out has none, since it would show the made-up cards.
    """
    mover = deal.mover
    lacks = list(ruled_out(deal.view()))
    if isinstance(move, Card):
        lacks = [cards if seat == mover else cards | move.bit for seat, cards in enumerate(lacks)]
    elif deal.rules.passes_left(deal.passes[mover]) == 0:
        return None
    elif not deal.rules.passes_by_choice:
        lacks[mover] |= _fitting(deal, unknown)
    supposed = _dealt(deal, unknown, lacks, Random(0))
    return supposed if supposed and move in supposed.legal_moves() else None


def shuffled_again(deal: State, unknown: Unknown, rng: Random) -> State:
    """The deal with its unknown hands dealt at random, in any way that fits the play so far."""
    return _dealt(deal, unknown, list(ruled_out(deal.view())), rng) or deal


def _fitting(deal: State, unknown: Unknown) -> int:
    return sum(deal.held[seat] for seat in unknown) & deal.table.open


def _dealt(deal: State, unknown: Unknown, lacks: list[int], rng: Random) -> State | None:
    """Deals the unknown hands so that no seat gets a card that it `lacks`, if that can be done."""
    held = [0 if seat in unknown else cards for seat, cards in enumerate(deal.held)]
    places = [seat for seat in unknown for _card in deal.hand(seat)]
    cards = [card.bit for seat in unknown for card in deal.hand(seat)]
    # The cards that fewest seats could hold go first, so that room is left for them.
    cards.sort(key=lambda card: sum(not lacks[seat] & card for seat in unknown))
    for card in cards:
        free = [seat for seat in places if not lacks[seat] & card]
        if not free:
            return None
        seat = rng.choice(free)
        places.remove(seat)
        held[seat] |= card
    return replace(deal, held=tuple(held))
