"""Matches and tournaments."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from itertools import combinations
from math import comb
from pathlib import Path
from typing import cast

from sevens.game import RulesError
from sevens.game.checks import require_whole
from sevens.game.options import require_bots, rules_for
from sevens.lab.entrants.kinds import Function
from sevens.lab.entries import Bots, admit, hand_ins_named, read_entries
from sevens.lab.limits import LEAGUE_GAMES, MAX_LOSSES, MAX_MATCHES, TIME_LIMIT
from sevens.lab.losses import first_losses
from sevens.lab.planning import plan, playable, require_seconds
from sevens.lab.playing.batches import Rules
from sevens.lab.playing.open_match import OpenMatch
from sevens.lab.processes.schedule import BatchRunner
from sevens.lab.results.result import Interrupted, Result
from sevens.lab.results.totals import match_result, tournament_result
from sevens.text.words import counted

OnProgress = Callable[[float], object]


def match(
    bots: Bots,
    rules: Rules,
    *,
    games: int | None = None,
    seed: int | None = None,
    exact: bool = False,
    losses: int = 0,
    time_limit: float = TIME_LIMIT,
    workers: int | None = None,
    executor: Executor | None = None,
    isolate: bool = True,
    progress: OnProgress | None = None,
) -> Result:
    """Seats all the bots at one table, and plays every deal once in each turning of the seats.

    Ctrl-C raises `Interrupted`, which holds the result so far.

    Args:
        bots: built-in names, `file.py:name` or functions. A dict gives them names to be shown by.
        rules: a `dice.Rules` or a `cards.Rules`, which chooses the game.
        games: how many to play; 10,000 of dice or 1,000 of cards unless given.
        seed: repeats a result, however the work is split. One is chosen unless given.
        exact: computes the shares of two dice bots that leave nothing to chance.
        losses: how many lost games of your first bot to review, each with its costliest move.
        time_limit: the seconds that a user's bot has for each turn.
        workers: the most batches of games to have under way at once; every core unless given.
        executor: plays the batches on any `concurrent.futures.Executor`.
        isolate: False calls users' bots in this process, on one core and with no time limit.
        progress: is called with the share of the work that is done, from 0 to 1.
    """
    seated = rules_for(bots, rules, type(playable(rules)))
    runner = BatchRunner(workers, executor, isolate)
    require_seconds(time_limit)
    losses = require_whole("The number of losses", losses, 0, MAX_LOSSES)
    if losses and exact:
        raise RulesError("An exact match plays no games, so it has no losses to show.")
    with read_entries(bots, seated, isolate, hand_ins=False) as entries, runner:
        entrants = admit(entries, seated, runner, time_limit)
        (open_match,) = plan([entrants], seated, games, seed, exact, time_limit)
        result = _finish([open_match], runner, progress, partial(match_result, open_match))
        if not losses:
            return result
        try:
            return replace(result, losses=first_losses(open_match.whole, runner, losses))
        except KeyboardInterrupt:
            raise Interrupted(result) from None


def tournament(
    bots: Bots | Sequence[str | Function | Path],
    rules: Rules,
    *,
    games: int | None = None,
    seed: int | None = None,
    exact: bool = False,
    time_limit: float = TIME_LIMIT,
    workers: int | None = None,
    executor: Executor | None = None,
    isolate: bool = True,
    progress: OnProgress | None = None,
) -> Result:
    """A match for every way to fill `rules.seats` seats from the bots, all on the same deals.

    The arguments are those of `match` but for `losses`, and `games` is the length of each match.
    The path of a folder or a zip enters each hand-in there, for 100 games a match unless `games`
    is given.
    """
    playable(rules)
    given = _paths_as_text(bots)
    league = isinstance(given, list) and any(hand_ins_named(bot, rules) for bot in given)
    require_bots([*given, *given] if league else given)  # one folder can fill a table
    if league and games is None and not exact:
        games = LEAGUE_GAMES
    require_seconds(time_limit)
    runner = BatchRunner(workers, executor, isolate)
    with read_entries(given, rules, isolate, hand_ins=True) as entries, runner:
        entrants = admit(entries, rules, runner, time_limit)
        groups = _groups(len(entrants), rules.seats)
        line_ups = [[entrants[bot] for bot in group] for group in groups]
        names = [entrant.name for entrant in entrants]
        open_matches = plan(line_ups, rules, games, seed, exact, time_limit)
        combine = partial(tournament_result, names, groups, open_matches, entries.files)
        return _finish(open_matches, runner, progress, combine)


def _paths_as_text(bots: Bots | Sequence[str | Function | Path]) -> Bots:
    if not isinstance(bots, list | tuple):
        return cast(Bots, bots)
    return [str(bot) if isinstance(bot, Path) else bot for bot in bots]


def _groups(bots: int, seats: int) -> list[tuple[int, ...]]:
    if bots < seats:
        raise RulesError(f"{counted(bots, 'bot')} cannot fill a table of {seats} seats.")
    if (matches := comb(bots, seats)) > MAX_MATCHES:
        raise RulesError(f"That makes {matches:,} matches, and the most is {MAX_MATCHES:,}.")
    return list(combinations(range(bots), seats))


def _finish(
    open_matches: Sequence[OpenMatch],
    runner: BatchRunner,
    progress: OnProgress | None,
    combine: Callable[[], Result],
) -> Result:
    total = sum(open_match.whole.stop for open_match in open_matches)
    done = sum(open_match.games_done for open_match in open_matches)

    def report(games: int) -> None:
        nonlocal done
        done += games
        if progress:
            progress(done / total)

    try:
        runner.run(open_matches, report)
    except KeyboardInterrupt:
        raise Interrupted(combine()) from None
    return combine()
