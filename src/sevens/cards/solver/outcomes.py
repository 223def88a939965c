"""Who wins every position that can follow from a two-handed one, by backward induction.

A position is one stage of each suit. Positions are packed one bit each into Python ints, so that
playing a card in thousands of them at once is a shift and a mask. An int holds the positions that
share a stage of the *outer* suit and a *layer*, the number of cards laid in the other three. Those
three give the place of the bit, and the layer makes half of one of them implicit.

Seat 1 may be given a *habit*: its cards in a fixed order, of which it always plays the first that
fits. It then has one move in each position, and the same induction finds the best reply to it.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from sevens.cards.layout import Fits, open_cards
from sevens.cards.pack import SEVENS, SUIT_MASKS

Pair = tuple[int, int]  # a set of positions for each seat
# A move's *rank* is its seat, but under a habit seat 1's cards count up from 1 in their order.
Moves = dict[Pair, int]  # (rank, shift) -> the positions that have that move


@cache
def _stages(suit: int, run: int) -> dict[int, int]:
    """Each run that this one can grow into, numbered so that an arm grows by a constant step."""
    seven = SEVENS & suit
    lows = [run | seven]
    highs = [run | seven]
    while card := open_cards(lows[-1]) & suit & seven - 1:
        lows.append(lows[-1] | card)
    while card := open_cards(highs[-1]) & suit & -seven:
        highs.append(highs[-1] | card)
    runs = [low | high for low in lows for high in highs]
    return {stage: number for number, stage in enumerate(runs if run else [0, *runs])}


@cache
def _growth(suit: int, run: int, fits: Fits) -> tuple[tuple[int, int], ...]:
    """The cards that fit on a run, each with the run that it makes."""
    cards = fits(run) & suit
    lowest = cards & -cards
    return tuple((card, run | card) for card in (lowest, cards ^ lowest) if card)


class Outcomes:
    """The result of best play from `runs` and from every table that can follow it."""

    def __init__(self, held: Pair, runs: int, fits: Fits, habit: Sequence[int] = ()) -> None:
        self._held = held
        self._runs = runs
        self._fits = fits
        self._habit = {card: rank for rank, card in enumerate(habit, 1)}
        outer, *inner = sorted(SUIT_MASKS, key=lambda suit: len(_stages(suit, runs & suit)))
        self._outer = outer
        self._to_lay = ~(runs | outer)
        self._places: list[tuple[int, dict[int, int]]] = []
        layers = self._lay_out(inner)
        self._rows: dict[int, list[Pair]] = {}
        for run in reversed(_stages(outer, runs & outer)):
            self._rows[run] = self._solve_row(run, layers)

    def covers(self, held: Pair, runs: int, fits: Fits, habit: Sequence[int] = ()) -> bool:
        first, second = self._held
        follows = not self._runs & ~runs and (first & ~runs, second & ~runs) == held
        same_habit = [card for card in self._habit if not card & runs] == list(habit)
        return follows and fits is self._fits and same_habit

    def wins_after(self, seat: int, runs: int) -> bool:
        """Whether `seat` wins once its turn has left these runs on the table."""
        place = 0
        for suit, places in self._places:
            place += places[runs & suit]
        row = self._rows[runs & self._outer]
        return bool(row[(runs & self._to_lay).bit_count()][seat] >> place & 1)

    def _rank(self, card: int) -> int:
        return 0 if card & self._held[0] else self._habit.get(card, 1)

    def _lay_out(self, suits: list[int]) -> "list[_Layer]":
        """Gives each position of the inner suits its bit, and lists the moves layer by layer."""
        *explicit, folded = suits
        start = self._runs & folded
        below = folded & (SEVENS & folded) - 1
        slots = {run: ((run ^ start) & below).bit_count() for run in _stages(folded, start)}
        self._places.append((folded, slots))
        width = max(slots.values()) + 1

        by_count = {0: 1}  # the positions of the explicit suits, by the cards laid in them
        for suit in explicit:
            stages = _stages(suit, self._runs & suit)
            places = {run: number * width for run, number in stages.items()}
            self._places.append((suit, places))
            by_count = _combine(by_count, self._counts(places))
            width *= len(stages)

        positions = _combine(by_count, self._counts(slots))
        moves: list[Moves] = [{} for _ in positions]
        for key, sources in self._moves(folded, slots).items():
            for layer, found in _combine(by_count, self._counts(sources)).items():
                moves[layer][key] = found
        for key, found in self._explicit_moves(max(slots.values()) + 1, width).items():
            for layer, here in positions.items():
                moves[layer][key] = moves[layer].get(key, 0) | found & here
        ranks = len(self._habit)
        return [_Layer(positions[layer], moves[layer], ranks) for layer in range(len(positions))]

    def _explicit_moves(self, stride: int, width: int) -> Moves:
        moves: Moves = defaultdict(int)
        for suit, places in self._places[1:]:
            period = stride * len(places)
            repeats = sum(1 << start for start in range(0, width, period))
            for key, sources in self._moves(suit, places).items():
                pattern = sum((1 << stride) - 1 << place for place in sources.values())
                moves[key] |= pattern * repeats
            stride = period
        return moves

    def _moves(self, suit: int, places: dict[int, int]) -> dict[Pair, dict[int, int]]:
        """For each rank and shift, the stages of a suit (with their places) that have the move."""
        moves: dict[Pair, dict[int, int]] = defaultdict(dict)
        for run, place in places.items():
            for card, longer in _growth(suit, run, self._fits):
                moves[self._rank(card), places[longer] - place][run] = place
        return moves

    def _counts(self, places: dict[int, int]) -> dict[int, list[int]]:
        counts = defaultdict(list)
        for run, place in places.items():
            counts[(run & ~self._runs).bit_count()].append(place)
        return counts

    def _solve_row(self, run: int, layers: "list[_Layer]") -> list[Pair]:
        """For each layer, the positions that each seat wins by leaving them to the other."""
        exits: tuple[list[list[Pair]], list[list[Pair]]] = ([], [])
        growth = _growth(self._outer, run, self._fits)
        ranked = sorted((self._rank(card), longer) for card, longer in growth)
        for rank, longer in ranked:
            exits[rank > 0].append(self._rows[longer])
        favourite = next((rank for rank, _ in ranked if rank and self._habit), 0)
        row = [(0, 0)] * len(layers)
        next0 = next1 = 0
        # With nothing left to lay, the last layer stays empty: who lays the last card has lost.
        for number in reversed(range(len(layers) if any(exits) else len(layers) - 1)):
            layer = layers[number]
            wins0 = wins1 = 0
            for shift, sources in layer.moves[0]:
                wins0 |= (next0 >> shift if shift else next0) & sources
            for shift, sources in layer.moves[1]:
                wins1 |= (next1 >> shift if shift else next1) & sources
            for other in exits[0]:
                wins0 |= other[number][0]
            if favourite:
                stays = layer.outranked[favourite]
                wins1 = wins1 & stays | exits[1][0][number][1] & ~stays
            else:
                for other in exits[1]:
                    wins1 |= other[number][1]
            next0 = layer.positions ^ wins1
            next1 = layer.positions ^ wins0
            # A seat that is stuck leaves the same table to the other, which is never stuck too.
            if not exits[0]:
                next1 ^= layer.stuck[0] & next0
            if not exits[1]:
                next0 ^= layer.stuck[1] & next1
            row[number] = next0, next1
        return row


class _Layer:
    """The positions of one layer, each seat's moves in them, and where a seat has none.

    `outranked[rank]` is where seat 1's habit has a move that comes before that rank.
    """

    __slots__ = ("moves", "outranked", "positions", "stuck")

    def __init__(self, positions: int, moves: Moves, ranks: int) -> None:
        self.positions = positions
        self.outranked = [0]
        by_shift: tuple[dict[int, int], dict[int, int]] = ({}, {})
        movable = [0, 0]
        for (rank, shift), sources in sorted(moves.items()):
            seat = rank > 0
            if seat and ranks:
                self.outranked += [movable[1]] * (rank + 1 - len(self.outranked))
                sources &= ~movable[1]
            if sources:
                by_shift[seat][shift] = by_shift[seat].get(shift, 0) | sources
                movable[seat] |= sources
        self.outranked += [movable[1]] * (ranks + 1 - len(self.outranked))
        self.moves = list(by_shift[0].items()), list(by_shift[1].items())
        self.stuck = positions ^ movable[0], positions ^ movable[1]


def _combine(positions: dict[int, int], places: dict[int, list[int]]) -> dict[int, int]:
    """Adds a suit to sets of positions, keeping them grouped by the number of cards laid."""
    combined: dict[int, int] = defaultdict(int)
    for added, shifts in places.items():
        for count, found in positions.items():
            for shift in shifts:
                combined[count + added] |= found << shift
    return combined
