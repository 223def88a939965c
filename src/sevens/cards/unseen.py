"""What a seat can work out about the cards that it cannot see."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Protocol

from sevens.cards.layout import Layout
from sevens.cards.pack import ALL_CARDS, Card, cards_in, mask_of
from sevens.cards.rules import Rules


class Seen(Protocol):
    """The parts of a `View` that bear on the other hands. `View.sample` calls this module."""

    @property
    def rules(self) -> Rules: ...
    @property
    def seat(self) -> int: ...
    @property
    def mover(self) -> int: ...
    @property
    def hand(self) -> tuple[Card, ...]: ...
    @property
    def table(self) -> Layout: ...
    @property
    def hand_sizes(self) -> tuple[int, ...]: ...
    @property
    def history(self) -> Sequence[tuple[int, object, Layout]]: ...


def ruled_out(view: Seen) -> tuple[int, ...]:
    """For each seat, the cards that the passes and the opening prove it does not hold."""
    lacks = [0] * view.rules.seats
    if not view.rules.passes_by_choice:  # where a player may pass by choice, a pass proves nothing
        for seat, move, table in view.history:
            if not isinstance(move, Card):
                lacks[seat] |= table.open
    starter = view.rules.details.starter
    opener, _move, first_table = view.history[0] if view.history else (view.mover, None, view.table)
    # In a position that was set up by hand, the opener may have shown that it lacks the card.
    if starter and not first_table.runs and not lacks[opener] & starter.bit:
        for seat in range(view.rules.seats):
            if seat != opener:
                lacks[seat] |= starter.bit
    return tuple(lacks)


def possible_deals(view: Seen, rng: Random) -> Iterator[tuple[int, ...]]:
    """Endless ways in which the cards could lie, each as likely as any other that fits."""
    own = mask_of(view.hand)
    lacks = ruled_out(view)
    rivals = [seat for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat]
    unseen = ALL_CARDS & ~own & ~view.table.runs & ~view.table.stranded
    free = []
    restricted = []
    for card in cards_in(unseen):
        holders = [seat for seat in rivals if not lacks[seat] & card.bit]
        if 0 < len(holders) < len(rivals):
            restricted.append((card.bit, holders))
        else:
            free.append(card.bit)
    # A card that has been open for longer has seen every pass that a newer one has, so the lists
    # of holders are nested. Placing the shortest first then never runs out of room, and is fair.
    restricted.sort(key=lambda entry: len(entry[1]))

    draw = rng.random
    while True:
        held = [0] * len(view.hand_sizes)
        room = list(view.hand_sizes)
        held[view.seat] = own
        for bit, holders in restricted:
            places = [seat for seat in holders for _ in range(room[seat])]
            seat = places[int(draw() * len(places))]
            held[seat] |= bit
            room[seat] -= 1
        free.sort(key=lambda _: draw())
        start = 0
        for seat in rivals:
            held[seat] |= sum(free[start : start + room[seat]])
            start += room[seat]
        yield tuple(held)
