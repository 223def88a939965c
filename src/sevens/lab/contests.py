"""Matches and tournaments."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from itertools import combinations
from math import comb

from sevens.game import RulesError
from sevens.game.options import require_bots, rules_for
from sevens.lab.blocks import Rules
from sevens.lab.entries import Bots, admit, folder_named
from sevens.lab.games import playable
from sevens.lab.ledger import Ledger
from sevens.lab.limits import LEAGUE_GAMES, MAX_MATCHES, TIME_LIMIT
from sevens.lab.planning import plan, require_seconds
from sevens.lab.results import Interrupted, Result
from sevens.lab.schedule import BlockRunner
from sevens.lab.totals import match_result, tournament_result
from sevens.text.words import counted

Progress = Callable[[float], object]


def match(
    bots: Bots,
    rules: Rules,
    *,
    games: int | None = None,
    seed: int | None = None,
    exact: bool = False,
    time_limit: float = TIME_LIMIT,
    workers: int | None = None,
    executor: Executor | None = None,
    isolate: bool = True,
    progress: Progress | None = None,
) -> Result:
    """Seats all the bots at one table, and plays every deal once in each turning of the seats.

    Ctrl-C raises `Interrupted`, which holds the result so far.

    Args:
        bots: built-in names, `file.py:name` or functions. A dict gives them names to be shown by.
        rules: a `dice.Rules` or a `cards.Rules`, which chooses the game.
        games: how many to play; 10,000 of dice or 1,000 of cards unless given.
        seed: repeats a result, however the work is split. One is chosen unless given.
        exact: computes the shares of two dice bots that leave nothing to chance.
        time_limit: the seconds that a user's bot has for each turn.
        workers: the most blocks of games to have under way at once; every core unless given.
        executor: plays the blocks on any `concurrent.futures.Executor`.
        isolate: False calls users' bots in this process, on one core and with no time limit.
        progress: is called with the share of the work that is done, from 0 to 1.
    """
    seated = rules_for(bots, rules, type(playable(rules)))
    runner = BlockRunner(workers, executor, isolate)
    require_seconds(time_limit)
    entrants = admit(bots, seated, runner, time_limit, folders=False)
    ledgers = plan([entrants], seated, games, seed, exact, time_limit)
    return _finish(ledgers, runner, progress, lambda: match_result(ledgers[0]))


def tournament(
    bots: Bots,
    rules: Rules,
    *,
    games: int | None = None,
    seed: int | None = None,
    exact: bool = False,
    time_limit: float = TIME_LIMIT,
    workers: int | None = None,
    executor: Executor | None = None,
    isolate: bool = True,
    progress: Progress | None = None,
) -> Result:
    """A match for every way to fill `rules.seats` seats from the bots, all on the same deals.

    The arguments are those of `match`, and `games` is the length of each match. A folder's path
    among the bots enters the function `bot` of each file there, for 100 games a match unless given.
    """
    playable(rules)
    league = isinstance(bots, list | tuple) and any(folder_named(bot, rules) for bot in bots)
    require_bots([*bots, *bots] if league else bots)  # one folder can fill a table
    if league and games is None and not exact:
        games = LEAGUE_GAMES
    require_seconds(time_limit)
    runner = BlockRunner(workers, executor, isolate)
    entrants = admit(bots, rules, runner, time_limit, folders=True)
    groups = _groups(len(entrants), rules.seats)
    line_ups = [[entrants[bot] for bot in group] for group in groups]
    names = [entrant.name for entrant in entrants]
    ledgers = plan(line_ups, rules, games, seed, exact, time_limit)
    return _finish(ledgers, runner, progress, lambda: tournament_result(names, groups, ledgers))


def _groups(bots: int, seats: int) -> list[tuple[int, ...]]:
    if bots < seats:
        raise RulesError(f"{counted(bots, 'bot')} cannot fill a table of {seats} seats.")
    if (matches := comb(bots, seats)) > MAX_MATCHES:
        raise RulesError(f"That makes {matches:,} matches, and the most is {MAX_MATCHES:,}.")
    return list(combinations(range(bots), seats))


def _finish(
    ledgers: Sequence[Ledger],
    runner: BlockRunner,
    progress: Progress | None,
    combine: Callable[[], Result],
) -> Result:
    total = sum(ledger.whole.stop for ledger in ledgers)
    done = sum(ledger.games_done for ledger in ledgers)

    def report(games: int) -> None:
        nonlocal done
        done += games
        if progress:
            progress(done / total)

    try:
        runner.run(ledgers, report)
    except KeyboardInterrupt:
        raise Interrupted(combine()) from None
    return combine()
