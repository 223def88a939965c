"""Finds the collection in seeded turns: `python -m builder.puzzles`."""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from sevens.dice.puzzles.puzzler import TABLES
from sevens.dice.puzzles.reasons import theme
from sevens.dice.puzzles.thumbs import misleading
from sevens.dice.solver.chances import judge
from sevens.dice.state import ROLL, STOP, Move, State
from sevens.game.puzzles import Entry

# By level, the win chance that the wrong move gives up.
MARGINS = {1: (0.05, 0.25), 2: (0.03, 0.05), 3: (0.02, 0.03)}
OF_EACH_MOVE = 20  # in a level
TURNS = 150  # tried at each table
LONGEST_TURN = 80
NEAR = 8  # at one table, two puzzles differ by more than this in one of their three scores


class Find(NamedTuple):
    table: str
    state: State
    roll: str
    level: int
    best: Move
    theme: str
    thumb: str

    @property
    def traits(self) -> list[Hashable]:
        """What to spread evenly. The table must not give the move away."""
        return [(self.table, self.best), (self.table, self.level), self.theme, self.thumb]


def mine() -> list[Entry]:
    rng = Random(7)
    pool = [find for table in TABLES for _ in range(TURNS) for find in _turn(table, rng)]
    pool.sort(key=lambda _find: rng.random())
    chosen: list[Find] = []
    used: Counter[Hashable] = Counter()
    for _round, level, best in product(range(OF_EACH_MOVE), MARGINS, (STOP, ROLL)):
        fitting = (find for find in pool if (find.level, find.best) == (level, best))
        pick = min(fitting, key=lambda find: sum(used[trait] for trait in find.traits))
        chosen.append(pick)
        used.update(pick.traits)
        pool = [find for find in pool if not is_near(find.state, pick.state)]
    chosen.sort(key=lambda find: (find.level, rng.random()))
    return list(map(_entry, chosen))


def is_near(one: State, other: State) -> bool:
    pairs = zip((*one.scores, one.turn_score), (*other.scores, other.turn_score), strict=True)
    return one.rules == other.rules and all(abs(a - b) <= NEAR for a, b in pairs)


def _entry(find: Find) -> Entry:
    parts = find.table, *find.state.scores, find.state.turn_score, find.roll
    return Entry(find.level, " ".join(map(str, parts)), find.thumb)


def _turn(table: str, rng: Random) -> Iterator[Find]:
    """Along one lucky turn, from banked scores of nothing or at least 10."""
    rules = TABLES[table]
    scoring = [each.faces for each in rules.outcomes if not each.ends_turn]
    drawn = (int(rng.random() * rules.target) for _seat in range(2))
    state = State(rules, tuple(score if score >= 10 else 0 for score in drawn))
    while True:
        faces = scoring[int(rng.random() * len(scoring))]
        state = state.roll(*faces)
        if state.turn_score > LONGEST_TURN or state.scores[0] + state.turn_score >= rules.target:
            return
        verdict = judge(state)
        margin = abs(verdict.roll - (verdict.stop or 0))
        roll = "-".join(map(str, faces))
        for level, (least, most) in MARGINS.items():
            if least <= margin < most and (thumbs := misleading(state.view(), verdict.best)):
                about = theme(state, verdict)
                yield from (
                    Find(table, state, roll, level, verdict.best, about, it) for it in thumbs
                )
