"""What a seat can work out about the cards that it cannot see."""

from collections.abc import Iterator
from random import Random

from sevens.cards.pack import ALL_CARDS, cards_in, mask_of
from sevens.cards.state import PASS, View


def ruled_out(view: View) -> tuple[int, ...]:
    """For each seat, the cards that the history proves it does not hold."""
    preset, seats = view.rules.details, range(view.rules.seats)
    lacks = [0 for _ in seats]
    if not view.rules.passes_by_choice:  # where a player may pass by choice, a pass proves nothing
        for turn in view.history:
            if turn.move is PASS:
                lacks[turn.seat] |= turn.table.open
    if preset.starter and view.history and not view.history[0].table.runs:
        for seat in seats:
            if seat != view.history[0].seat:
                lacks[seat] |= preset.starter.bit
    return tuple(lacks)


def possible_deals(view: View, rng: Random) -> Iterator[tuple[int, ...]]:
    """Endless ways in which the cards could lie, each as likely as any other that fits."""
    own, lacks = mask_of(view.hand), ruled_out(view)
    rivals = [seat for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat]
    unseen = ALL_CARDS & ~own & ~view.table.runs & ~view.table.stranded
    free, restricted = [], []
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
        held, room = [0] * len(view.hand_sizes), list(view.hand_sizes)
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
