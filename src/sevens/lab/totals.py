"""Adds up a match's ledger, and a tournament's matches, into a result."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import sqrt
from statistics import fmean

from sevens.game.intervals import Z_95, wilson_interval
from sevens.lab.ledger import Ledger
from sevens.lab.results import Interval, Result
from sevens.lab.tally import LOTS, WIN, Forfeit, Tally, games_by_lot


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
    names: Sequence[str], groups: Sequence[Sequence[int]], ledgers: Sequence[Ledger]
) -> Result:
    """Each bot's mean over its matches."""
    matches = [match_result(ledger) for ledger in ledgers]
    seats: list[list[tuple[Result, int]]] = [[] for _ in names]
    tallies: list[list[tuple[Tally, int]]] = [[] for _ in names]
    for group, match, ledger in zip(groups, matches, ledgers, strict=True):
        if match.games or (match.exact and match.complete):
            for seat, bot in enumerate(group):
                seats[bot].append((match, seat))
                tallies[bot].append((ledger.tally, seat))
    wins = tuple(fmean([match.wins[seat] for match, seat in own] or [0]) for own in seats)
    forfeits = _all_forfeits(len(names), groups, matches)
    broken = {each.index for each in forfeits if each.fault == "broken"}
    intervals = (
        (share, share) if bot in broken or (matches[0].exact and own) else _interval(share, own)
        for bot, (share, own) in enumerate(zip(wins, tallies, strict=True))
    )
    points = [[match.points[seat] for match, seat in own if match.points] for own in seats]
    scored = any(points) and all(own or bot in broken for bot, own in enumerate(points))
    return replace(
        matches[0],
        bots=tuple(names),
        wins=wins,
        intervals=tuple(intervals),
        points=tuple(fmean(own or [0]) for own in points) if scored else None,
        games=sum(match.games for match in matches),
        draws=sum(match.draws for match in matches),
        forfeits=forfeits,
        complete=all(match.complete for match in matches),
        matches=tuple(matches),
    )


def _interval(share: float, own: Sequence[tuple[Tally, int]]) -> Interval:
    """Wilson's, on as many independent games as a bot's matches are worth.

    The matches share their deals, so they are not independent, but the lots of deals are.
    """
    if len(own) == 1:
        return own[0][0].interval(own[0][1])
    deals = max((tally.whole_deals for tally, _ in own), default=0)
    lots = min(deals, LOTS)
    if lots < 2:
        return 0.0, 1.0
    pulls = [0.0] * LOTS  # how far each lot moves the share
    for tally, seat in own:
        for lot, games in enumerate(games_by_lot(tally.games, tally.bots)):
            surplus = tally.lot_credit[lot, seat] / WIN - tally.share(seat) * games
            pulls[lot] += surplus / tally.games / len(own)
    # Lots that all came out alike prove little, so a deal won outright is imagined among them.
    alike = max(Counter(round(pull, 12) for pull in pulls[:lots]).values()) / lots
    variance = sum(pull**2 for pull in pulls) * lots / (lots - 1) + (alike / 2 / deals) ** 2
    error = sqrt(variance) * _student(lots - 1) / Z_95
    inside = (share * deals + 0.5) / (deals + 1)
    worth = max(1, round(inside * (1 - inside) / error**2))
    return wilson_interval(share * worth, worth)


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t, by Fisher's expansion."""
    z = Z_95
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


def _all_forfeits(
    bots: int, groups: Sequence[Sequence[int]], matches: Sequence[Result]
) -> tuple[Forfeit, ...]:
    tally = Tally(bots)
    for group, match in zip(groups, matches, strict=True):
        for forfeit in match.forfeits:
            tally.note(replace(forfeit, index=group[forfeit.index]))
    return tally.listed_forfeits()
