"""One strategy against another, taking turns to start: simulated games beside the exact result."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from sevens.classroom.experiments.seeds import generator
from sevens.classroom.figures import WorkingStep, percent
from sevens.classroom.sheets import Cell, NumberSheet, chance_cell, sheet
from sevens.classroom.theory.stopping import HIGHEST_STOP
from sevens.classroom.wording import safe_roll_aside
from sevens.dice.bots.roster import HOLD_PREFIX, bot
from sevens.dice.bots.stepped_duel import SteppedDuel
from sevens.dice.rules import Rules
from sevens.dice.state import STOP, Bot, decide, new_game
from sevens.game.checks import require_choice, require_whole
from sevens.game.intervals import wilson_interval

HIGHEST_TARGET = 200
MOST_GAMES = 10_000
MOVES_A_STEP = 3_000
TITLES = {"house": "House computer", "rule-of-thumb": "Rule of thumb", "perfect": "Best play"}

Pair = tuple[str, str]


class ExactDuel(NamedTuple):
    """The exact result of a duel, as far as it has been worked out.

    `wins` is A's chance when A starts and when B does. It is None until done, or past the limit.
    """

    progress: float
    wins: tuple[float, float] | None


@dataclass(frozen=True)
class DuelGames:
    """The games simulated so far. `wins` counts A's wins when A started and when B did."""

    games: int = 0
    wins: tuple[int, int] = (0, 0)
    progress: float = 0.0


class DuelShare(NamedTuple):
    label: str
    exact: float | None
    simulated: float | None
    low: float
    high: float


class DuelResult(NamedTuple):
    shares: tuple[DuelShare, ...]
    headline: str
    meaning: str
    steps: tuple[WorkingStep, ...]
    sheet: NumberSheet


def title(strategy: str) -> str:
    points = strategy.removeprefix(HOLD_PREFIX)
    if points.isdecimal() and points != strategy:
        return f"Stop at {require_whole('The score to stop at', int(points), 1, HIGHEST_STOP)}"
    return TITLES[require_choice("The strategy", strategy, list(TITLES))]


def _bots(strategies: Pair) -> tuple[Bot, Bot]:
    for strategy in strategies:
        title(strategy)
    return bot(strategies[0]), bot(strategies[1])


@lru_cache(maxsize=2)
def _exact_duel(rules: Rules, strategies: Pair) -> SteppedDuel:
    return SteppedDuel(rules, _bots(strategies))


def exact_step(rules: Rules, strategies: Pair) -> ExactDuel:
    """Each call takes the work on this pairing a little further."""
    if rules.target > HIGHEST_TARGET:
        return ExactDuel(1.0, None)
    duel = _exact_duel(rules, strategies)
    duel.advance()
    return ExactDuel(duel.progress, duel.wins if duel.progress == 1 else None)


def games_step(
    rules: Rules, strategies: Pair, seed: str, games: int, so_far: DuelGames
) -> DuelGames:
    """Plays a few more games. Each has dice of its own, so the size of a step changes nothing."""
    require_whole("The number of games", games, so_far.games + 1, MOST_GAMES)
    bots = _bots(strategies)
    played = so_far.games
    wins = list(so_far.wins)
    moves = 0
    outcomes = rules.outcomes
    while played < games and moves < MOVES_A_STEP:
        rng = generator(seed, played)
        starter = played % 2
        state = new_game(rules, first=starter)
        while not state.is_over:
            stops = decide(state, bots[state.mover]) == STOP
            state = state.stop() if stops else state.roll(*rng.choice(outcomes).faces)
            moves += 1
        wins[starter] += state.winner == 0
        played += 1
    return DuelGames(played, (wins[0], wins[1]), played / games)


def duel(
    rules: Rules, strategies: Pair, exact: tuple[float, float] | None, run: DuelGames
) -> DuelResult:
    first, second = (
        title(each) + (safe_roll_aside(rules) if each.startswith(HOLD_PREFIX) else "")
        for each in strategies
    )
    overall = None if exact is None else sum(exact) / 2
    shares = (
        _share("A starts", exact and exact[0], run.wins[0], (run.games + 1) // 2),
        _share("B starts", exact and exact[1], run.wins[1], run.games // 2),
        _share("Overall", overall, sum(run.wins), run.games),
    )
    steps = []
    if exact:
        working = f"({percent(exact[0])} + {percent(exact[1])}) ÷ 2 ≈ {percent(sum(exact) / 2)}"
        steps.append(WorkingStep("Exact", working))
    elif rules.target > HIGHEST_TARGET:
        steps.append(WorkingStep("Exact", f"Only for targets up to {HIGHEST_TARGET}"))
    if run.games:
        won = sum(run.wins)
        steps.append(
            WorkingStep("Simulated", f"{won:,} ÷ {run.games:,} ≈ {percent(won / run.games)}")
        )
    known = shares[-1].simulated if overall is None else overall
    return DuelResult(
        shares=shares,
        headline="?" if known is None else percent(known),
        meaning=f"of {'simulated ' if run.games and not exact else ''}games are won by A",
        steps=tuple(steps),
        sheet=sheet(
            f"{first} (A) against {second} (B)",
            ("Games won by A", "Exact", "Simulated", "95% interval from", "95% interval to"),
            map(_row, shares),
        ),
    )


def _share(label: str, exact: float | None, wins: int, games: int) -> DuelShare:
    return DuelShare(label, exact, wins / games if games else None, *wilson_interval(wins, games))


def _row(share: DuelShare) -> list[Cell]:
    interval = (None, None) if share.simulated is None else (share.low, share.high)
    chances = (share.exact, share.simulated, *interval)
    return [share.label, *("" if chance is None else chance_cell(chance) for chance in chances)]
