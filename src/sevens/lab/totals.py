"""Adds up a match's ledger, and a tournament's matches, into a result."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from sevens.lab.ledger import Ledger
from sevens.lab.results import Interval, Result
from sevens.lab.tally import Forfeit, Tally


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
    names: Sequence[str], groups: Sequence[Sequence[int]], matches: Sequence[Result]
) -> Result:
    """Each bot's mean over its matches.

    The matches share their deals, so they are not independent. The mean of their intervals is
    wide enough however closely they move together.
    """
    seats: list[list[tuple[Result, int]]] = [[] for _ in names]
    for group, match in zip(groups, matches, strict=True):
        if match.games or (match.exact and match.complete):
            for seat, bot in enumerate(group):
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
        forfeits=_all_forfeits(len(names), groups, matches),
        complete=all(match.complete for match in matches),
        matches=tuple(matches),
    )


def _mean_interval(own: Sequence[tuple[Result, int]]) -> Interval:
    intervals = [match.intervals[seat] for match, seat in own] or [(0.0, 1.0)]
    return fmean(low for low, _ in intervals), fmean(high for _, high in intervals)


def _all_forfeits(
    bots: int, groups: Sequence[Sequence[int]], matches: Sequence[Result]
) -> tuple[Forfeit, ...]:
    tally = Tally(bots)
    for group, match in zip(groups, matches, strict=True):
        for forfeit in match.forfeits:
            tally.note(replace(forfeit, index=group[forfeit.index]))
    return tally.listed_forfeits()
