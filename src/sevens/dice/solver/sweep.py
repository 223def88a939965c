"""Backward induction over both players' needs, for any pairing of best and fixed play.

Banking lowers the sum of the two needs, so pairs are settled in order of that sum, many at a
time. A turn that scores nothing ties (a, b) to (b, a); those two are solved together.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from sevens.dice.rules import GIFT_POINTS, Rules
from sevens.dice.solver.steps import steps

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]
OnProgress = Callable[[float], None]

WIPE_TOLERANCE = 1e-10
WIPE_MEMORY = 30
SWEEP_SHARE = 0.04
MAX_ROUNDS = 2000


class Pairs(NamedTuple):
    """Start-of-turn positions. A value at one is the mover's win chance less `ahead`, 0 or 1.

    Counting down from 1 for the player who is ahead keeps a tiny risk from being rounded away.
    """

    need: Ints
    rival: Ints
    ahead: Ints

    def at(self, chosen: Ints | slice) -> "Pairs":
        return Pairs(self.need[chosen], self.rival[chosen], self.ahead[chosen])


class Waiting:
    """A player's values once the dice have passed, by `ahead`, the rival's need and their own."""

    def __init__(self, rules: Rules) -> None:
        self._target = target = rules.target
        reach = steps(rules).most + steps(rules).least
        # Own needs run downward and past zero, so a turn's results lie side by side.
        self._values = np.zeros((2, GIFT_POINTS + target + 1, 2 * target + reach + 1))
        self._values[0, :, target:] = 1
        self._values[1, :, :target] = -1
        self._windows = sliding_window_view(self._values, target + reach + 1, axis=2)

    def at(self, ahead: Ints | int, rival: Ints, need: Ints | int) -> Floats:
        values: Floats = self._values[ahead, rival + GIFT_POINTS, self._target - need]
        return values

    def after_banking(self, pairs: Pairs, scores: int, gift: int = 0) -> Floats:
        """For each pair, a row of the values after banking 0, 1, ... `scores` - 1 points."""
        rival = pairs.rival - gift + GIFT_POINTS
        return self._windows[pairs.ahead, rival, self._target - pairs.need, :scores]

    def record(self, rivals_pairs: Pairs, rivals_values: Floats) -> None:
        where = rivals_pairs.need + GIFT_POINTS, self._target - rivals_pairs.rival
        self._values[0][where] = (1 - rivals_pairs.ahead) - rivals_values
        self._values[1][where] = -rivals_pairs.ahead - rivals_values

    def rivals_log_odds(self) -> Floats:
        """The rival's log-odds of winning, by the rival's need and then our own, each from 1."""
        loses, wins = self._values[:, GIFT_POINTS + 1 :, self._target - 1 :: -1]
        log_odds: Floats = np.log(-wins / loses)
        return log_odds


@dataclass
class Line:
    """A turn's value as `gain + (1 - moves) * blank`, where a blank turn is worth `blank`.

    A blank turn ends on a failed roll with the bank unchanged; `moves` is the chance of any other.
    """

    gain: Floats
    moves: Floats


class Player:
    """One side of a sweep."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.steps = steps(rules)
        self.waiting = Waiting(rules)

    def begin(self, wiped: Floats) -> None:
        """Starts a sweep. `wiped` is the win chance after losing the bank, by the rival's need."""
        self.wiped = wiped

    def line(self, pairs: Pairs, blank: Floats | None) -> Line:
        """The turn's value. A player whose choices depend on `blank` guesses it if it is None."""
        raise NotImplementedError

    def refine(self, pairs: Pairs, line: Line, blank: Floats) -> bool:
        """Corrects `line` near these values of a blank turn. True if it was already right."""
        return True

    def settled(self, pairs: Pairs, values: Floats) -> None:
        """Hears the final values of these pairs."""


def sweep(
    players: Sequence[Player], progress: OnProgress | None = None, stalemate: float = 0
) -> float:
    """Fills in each player's `waiting`, and returns the first one's chance when moving first.

    A single player plays against itself. `stalemate` is what a game without end is worth to it.
    """
    report = progress or (lambda done: None)
    if players[0].steps.wipe:
        _sweep_until_wipes_agree(players, report, stalemate)
    else:
        _sweep_once(
            players, np.zeros(len(players) * (players[0].rules.target + 1)), report, stalemate
        )
    report(1.0)
    return start_chance(players)


def start_chance(players: Sequence[Player]) -> float:
    """After a sweep, the first player's chance in a new game when moving first."""
    start = np.array([players[0].rules.target])
    return float(np.clip(-players[-1].waiting.at(1, start, start)[0], 0, 1))


def _sweep_once(
    players: Sequence[Player], wiped: Floats, report: OnProgress, stalemate: float
) -> None:
    for player, own in zip(players, np.split(wiped, len(players)), strict=True):
        player.begin(own)
    rules = players[0].rules
    work = 0
    total = rules.target**2
    for pairs, mirror in batches(rules.target, players[0].steps.least):
        values = _solve_batch(players, pairs, mirror, stalemate)
        for rival, own in zip(reversed(players), values, strict=True):
            rival.waiting.record(pairs, own)
        for player, own in zip(players, values, strict=True):
            player.settled(pairs, own)
        work += len(mirror)
        report(work / total)


def batches(target: int, least: int) -> Iterator[tuple[Pairs, Ints]]:
    """Pairs whose sums differ by less than the least roll, and where each one's reverse is."""
    for first in range(2, 2 * target + 1, least):
        needs = []
        rivals = []
        mirrors = []
        count = 0
        for total in range(first, min(first + least, 2 * target + 1)):
            need = np.arange(max(1, total - target), min(target, total - 1) + 1)
            needs.append(need)
            rivals.append(total - need)
            mirrors.append(count + np.arange(len(need))[::-1])
            count += len(need)
        need = np.concatenate(needs)
        rival = np.concatenate(rivals)
        yield Pairs(need, rival, (need < rival).astype(np.intp)), np.concatenate(mirrors)


def _solve_batch(
    players: Sequence[Player], pairs: Pairs, mirror: Ints, stalemate: float
) -> list[Floats]:
    gift = players[0].rules.gift_points
    if gift:
        blanks = [p.waiting.at(pairs.ahead, pairs.rival - gift, pairs.need) for p in players]
        lines = [player.line(pairs, blank) for player, blank in zip(players, blanks, strict=True)]
        return [line.gain + (1 - line.moves) * b for line, b in zip(lines, blanks, strict=True)]
    lines = [player.line(pairs, None) for player in players]
    level = pairs.need == pairs.rival
    ahead = pairs.ahead.astype(np.float64)
    endless = (stalemate - ahead, 1 - stalemate - ahead)
    for _ in range(MAX_ROUNDS):
        values = [
            _crossing(own, other, mirror, level, stuck)
            for own, other, stuck in zip(lines, reversed(lines), endless, strict=False)
        ]
        right = [
            player.refine(pairs, line, level - other[mirror])
            for player, line, other in zip(players, lines, reversed(values), strict=True)
        ]
        if all(right):
            return values
    raise ArithmeticError("The values of a batch did not settle.")


def _crossing(own: Line, other: Line, mirror: Ints, level: Flags, stuck: Floats) -> Floats:
    """The value at which each side's blank turn is the other's turn."""
    gain = other.gain[mirror]
    moves = other.moves[mirror]
    either_moves = own.moves + moves - own.moves * moves
    reached = own.gain + (1 - own.moves) * (level * moves - gain)
    values = stuck.copy()
    return np.divide(reached, either_moves, out=values, where=either_moves > 0)


def _sweep_until_wipes_agree(
    players: Sequence[Player], report: OnProgress, stalemate: float
) -> None:
    """A wiped bank leads back to pairs not yet settled, so guess their values and sweep again.

    Anderson acceleration picks each guess: a long game is wiped so often that plain repetition
    would take thousands of sweeps.
    """
    target = players[0].rules.target
    rivals = np.arange(target + 1)
    guess = np.full(len(players) * (target + 1), 0.5)
    results: list[Floats] = []
    errors: list[Floats] = []
    done = 0.0

    def report_within(share: float) -> None:
        report(done + share * (1 - done) * SWEEP_SHARE)

    for _ in range(MAX_ROUNDS):
        _sweep_once(players, guess, report_within, stalemate)
        result = np.concatenate([player.waiting.at(0, rivals, target) for player in players])
        error = float(np.abs(result - guess).max())
        if error < WIPE_TOLERANCE:
            return
        digits_right = float(np.log(error) / np.log(WIPE_TOLERANCE))
        done = max(done + (1 - done) * SWEEP_SHARE, digits_right)
        results = [*results[-WIPE_MEMORY:], result]
        errors = [*errors[-WIPE_MEMORY:], result - guess]
        guess = np.clip(_anderson(np.array(results), np.array(errors)), 0, 1)
    raise ArithmeticError("The values after a wiped bank did not settle.")


def _anderson(results: Floats, errors: Floats) -> Floats:
    """The blend of recent results whose errors come nearest to cancelling."""
    changes = np.diff(errors, axis=0)
    sizes = np.linalg.norm(changes, axis=1) + np.finfo(float).tiny
    weights = np.linalg.lstsq(changes.T / sizes, errors[-1], rcond=1e-10)[0] / sizes
    blend: Floats = results[-1] - weights @ np.diff(results, axis=0)
    return blend
