"""What a match or a tournament comes to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from sevens.lab.blocks import Rules
from sevens.lab.ledger import Ledger
from sevens.lab.tally import Forfeit, Tally
from sevens.text.words import counted

Interval = tuple[float, float]


@dataclass(frozen=True, kw_only=True)
class Result:
    """`wins`, `intervals` and `points` have an entry for each of `bots`, in the order given.

    A tournament's result has a Result in `matches` for each table.
    """

    rules: Rules
    bots: tuple[str, ...]
    wins: tuple[float, ...]
    intervals: tuple[Interval, ...]
    points: tuple[float, ...] | None
    games: int
    draws: int
    forfeits: tuple[Forfeit, ...]
    seed: int | None
    exact: bool
    complete: bool
    matches: tuple["Result", ...] = ()

    def __str__(self) -> str:
        from sevens.lab.summary import as_text

        return as_text(self)


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a run. `result` holds the games that were finished."""

    def __init__(self, result: Result) -> None:
        super().__init__(f"Stopped after {counted(result.games, 'game')}.")
        self.result = result


def match_result(ledger: Ledger) -> Result:
    whole, tally = ledger.whole, ledger.tally
    bots, exact = range(tally.bots), whole.method == "exact"
    wins = ledger.exact or tuple(map(tally.share, bots))
    settled = exact and ledger.is_complete
    scored = tally.scored_games
    return Result(
        rules=whole.rules,
        bots=tuple(entrant.name for entrant in whole.entrants),
        wins=wins,
        intervals=tuple((wins[bot],) * 2 if settled else tally.interval(bot) for bot in bots),
        points=tuple(total / scored for total in tally.points) if scored else None,
        games=0 if exact else tally.games,
        draws=tally.draws,
        forfeits=tuple(
            replace(each, games=0) if exact else each for each in tally.listed_forfeits()
        ),
        seed=None if exact else whole.seed,
        exact=exact,
        complete=ledger.is_complete,
    )


def tournament_result(
    names: Sequence[str], tables: Sequence[Sequence[int]], matches: Sequence[Result]
) -> Result:
    """Each bot's mean over its matches.

    The matches share their deals, so they are not independent. The mean of their intervals is
    wide enough however closely they move together.
    """
    seats: list[list[tuple[Result, int]]] = [[] for _ in names]
    for table, match in zip(tables, matches, strict=True):
        if match.games or (match.exact and match.complete):
            for seat, bot in enumerate(table):
                seats[bot].append((match, seat))
    points = [[match.points[seat] for match, seat in own if match.points] for own in seats]
    return replace(
        matches[0],
        bots=tuple(names),
        wins=tuple(fmean([match.wins[seat] for match, seat in own] or [0]) for own in seats),
        intervals=tuple(_mean_interval(own) for own in seats),
        points=tuple(map(fmean, points)) if all(points) else None,
        games=sum(match.games for match in matches),
        draws=sum(match.draws for match in matches),
        forfeits=_all_forfeits(len(names), tables, matches),
        complete=all(match.complete for match in matches),
        matches=tuple(matches),
    )


def _mean_interval(own: Sequence[tuple[Result, int]]) -> Interval:
    intervals = [match.intervals[seat] for match, seat in own] or [(0.0, 1.0)]
    return fmean(low for low, _ in intervals), fmean(high for _, high in intervals)


def _all_forfeits(
    bots: int, tables: Sequence[Sequence[int]], matches: Sequence[Result]
) -> tuple[Forfeit, ...]:
    tally = Tally(bots)
    for table, match in zip(tables, matches, strict=True):
        for forfeit in match.forfeits:
            tally.note(replace(forfeit, index=table[forfeit.index]))
    return tally.listed_forfeits()
