"""Finds the collection in seeded deals, played at random: `python -m builder.puzzles`."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import count
from random import Random
from typing import NamedTuple

from sevens.cards.bots.strong import keenness
from sevens.cards.counting import blocking, runs_behind
from sevens.cards.layout import Layout, open_cards
from sevens.cards.notation import format_hand, format_table
from sevens.cards.pack import ALL_CARDS, SEVENS, Card, cards_in
from sevens.cards.solver.endgame import Endgame
from sevens.cards.state import new_game
from sevens.game.puzzles import Entry


class Recipe(NamedTuple):
    """What a puzzle of one level must be like.

    `luck` bounds the chance that random play wins, against the most testing defence.
    """

    size: int
    cards_left: range
    choices: int
    luck: tuple[float, float]
    fools_strong: bool = False


RECIPES = {
    1: Recipe(32, range(5, 13), 2, (0.24, 0.5)),
    2: Recipe(64, range(9, 17), 2, (0.12, 0.24)),
    3: Recipe(80, range(11, 20), 3, (0.06, 0.12)),
    4: Recipe(80, range(14, 23), 3, (0.03, 0.06)),
    5: Recipe(64, range(14, 25), 3, (0.0, 0.03), fools_strong=True),
}
MOST_CARDS = max(recipe.cards_left[-1] for recipe in RECIPES.values())
LARGEST_HAND = 14  # two rows on a phone
# Of one level, the most that may be won by opening a card for Perfect, or by opening none.
MOST_OF_A_KIND = 0.6


class Find(NamedTuple):
    """The mover's cards and the other's."""

    mine: int
    theirs: int
    choices: tuple[Card, ...]
    winning: tuple[Card, ...]

    @property
    def runs(self) -> int:
        return ALL_CARDS ^ self.mine ^ self.theirs

    @property
    def fools_strong(self) -> bool:
        return max(self.choices, key=lambda card: keenness(card, self.mine)) not in self.winning

    @property
    def must_give(self) -> bool:
        new = (open_cards(self.runs | card.bit) & ~open_cards(self.runs) for card in self.winning)
        return all(cards & self.theirs for cards in new)


def mine() -> list[Entry]:
    """At most one puzzle from a deal. Each level runs from its easiest to its hardest."""
    found: list[tuple[int, float, Entry]] = []
    kinds: Counter[tuple[int, bool]] = Counter()
    seen: set[tuple[str, ...]] = set()
    seeds = count()
    while wanted := [n for n, it in RECIPES.items() if kinds[n, False] + kinds[n, True] < it.size]:
        seed = next(seeds)
        finds = list(_finds(seed))
        for level, find in ((level, find) for level in reversed(wanted) for find in finds):
            recipe = RECIPES[level]
            shapes = likenesses(find.mine, find.theirs)
            has_room = kinds[level, find.must_give] < MOST_OF_A_KIND * recipe.size
            if has_room and seen.isdisjoint(shapes) and _suits(recipe, find):
                seen |= shapes
                kinds[level, find.must_give] += 1
                position = f"{format_table(Layout(find.runs))} / {format_hand(cards_in(find.mine))}"
                entry = Entry(level, position, f"deal {seed}")
                found.append((level, -luck(find.mine, find.theirs), entry))
                break
    return [entry for *_order, entry in sorted(found)]


def likenesses(mine: int, theirs: int) -> set[tuple[str, ...]]:
    """Marks by which to spot a puzzle that repeats another.

    Shared by two endgames that differ only in their suits and in one side of one run.
    """
    sides = sorted(
        "".join("m" if card.bit & mine else "t" * bool(card.bit & theirs) for card in side)
        for seven in cards_in(SEVENS)
        for arm in runs_behind(seven)
        for side in [(seven, *arm)]
    )
    return {(*sides[:place], *sides[place + 1 :]) for place in range(len(sides))}


def luck(mine: int, theirs: int) -> float:
    """The chance that random cards get the mover as far as a finish that plays itself."""
    endgame = Endgame((mine, theirs))
    their_blocks = blocking(theirs)

    @cache
    def on_turn(runs: int) -> float:
        if not their_blocks & ~runs:
            return 1.0
        tables = _tables(runs, mine)
        kept = (table for table in tables if endgame.wins_after(0, table))
        return sum(min(map(on_turn, _tables(table, theirs))) for table in kept) / len(tables)

    return on_turn(ALL_CARDS ^ mine ^ theirs)


def _tables(runs: int, hand: int) -> list[int]:
    return [runs | card.bit for card in cards_in(open_cards(runs) & hand)] or [runs]


def _suits(recipe: Recipe, find: Find) -> bool:
    least, most = recipe.luck
    return (
        (find.mine | find.theirs).bit_count() in recipe.cards_left
        and len(find.choices) >= recipe.choices
        and find.fools_strong == recipe.fools_strong
        and least < luck(find.mine, find.theirs) <= most
    )


def _finds(seed: int) -> Iterator[Find]:
    """Where each side holds up the other, and at least half of the mover's choices lose a win.

    It draws as `new_game` and two `random` bots would, all from one generator with this seed.
    """
    rng = Random(seed)
    start = new_game(rng=rng)
    held = start.held
    seat = start.mover
    runs = 0
    endgame = Endgame((held[0], held[1]))
    blocks = [blocking(hand) for hand in held]
    while blocks[0] & ~runs and blocks[1] & ~runs:
        mine = held[seat] & ~runs
        theirs = held[1 - seat] & ~runs
        choices = cards_in(open_cards(runs) & mine)
        sizes = (mine.bit_count(), theirs.bit_count())
        if choices[1:] and sum(sizes) <= MOST_CARDS and max(sizes) <= LARGEST_HAND:
            winning = tuple(card for card in choices if endgame.wins_after(seat, runs | card.bit))
            if 0 < 2 * len(winning) <= len(choices):
                yield Find(mine, theirs, choices, winning)
        draw = rng.random()
        runs |= choices[int(draw * len(choices))].bit if choices else 0
        seat = 1 - seat
