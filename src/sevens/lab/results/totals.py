"""Adds up a match's scorecard, or a tournament's matches, as a result."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import sqrt
from statistics import fmean

from sevens.game.intervals import Z_95, wilson_interval
from sevens.lab.entrants.handins.report import HandedIn
from sevens.lab.playing.open_match import OpenMatch
from sevens.lab.playing.scorecard import LOTS, WIN, Forfeit, Scorecard, games_by_lot
from sevens.lab.results.result import Interval, Result


def match_result(open_match: OpenMatch) -> Result:
    whole = open_match.whole
    scorecard = open_match.scorecard
    bots = range(scorecard.bots)
    exact = whole.method == "exact"
    wins = open_match.exact or tuple(map(scorecard.share, bots))
    settled = exact and open_match.is_complete
    scored = scorecard.scored_games
    barred = {each.index for each in scorecard.listed_forfeits() if each.barred}
    intervals = (
        (wins[bot],) * 2 if settled or bot in barred else scorecard.interval(bot) for bot in bots
    )
    return Result(
        rules=whole.rules,
        bots=tuple(entrant.name for entrant in whole.entrants),
        wins=wins,
        intervals=tuple(intervals),
        points=tuple(total / scored for total in scorecard.points) if scored else None,
        games=0 if exact else scorecard.games,
        draws=scorecard.draws,
        forfeits=tuple(
            replace(each, games=0) if exact else each for each in scorecard.listed_forfeits()
        ),
        seed=None if exact else whole.seed,
        exact=exact,
        complete=open_match.is_complete,
    )


def tournament_result(
    names: Sequence[str],
    groups: Sequence[Sequence[int]],
    open_matches: Sequence[OpenMatch],
    files: Sequence[HandedIn],
) -> Result:
    """Each bot's mean over its matches."""
    matches = [match_result(open_match) for open_match in open_matches]
    seats: list[list[tuple[Result, int]]] = [[] for _ in names]
    scorecards: list[list[tuple[Scorecard, int]]] = [[] for _ in names]
    for group, match, open_match in zip(groups, matches, open_matches, strict=True):
        if match.games or (match.exact and match.complete):
            for seat, bot in enumerate(group):
                seats[bot].append((match, seat))
                scorecards[bot].append((open_match.scorecard, seat))
    wins = tuple(fmean([match.wins[seat] for match, seat in own] or [0]) for own in seats)
    forfeits = _all_forfeits(len(names), groups, matches)
    barred = {each.index for each in forfeits if each.barred}
    intervals = (
        (share, share) if bot in barred or (matches[0].exact and own) else _interval(share, own)
        for bot, (share, own) in enumerate(zip(wins, scorecards, strict=True))
    )
    points = [[match.points[seat] for match, seat in own if match.points] for own in seats]
    scored = any(points) and all(own or bot in barred for bot, own in enumerate(points))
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
        files=tuple(files),
    )


def _interval(share: float, own: Sequence[tuple[Scorecard, int]]) -> Interval:
    """The 95% interval of a bot's mean share over its matches.

    The matches share their deals, so they are not independent. The lots (see `LOTS`) are. Their
    spread says how many independent games the matches are worth, and Wilson's formula takes that.
    """
    if len(own) == 1:
        return own[0][0].interval(own[0][1])
    deals = max((scorecard.whole_deals for scorecard, _ in own), default=0)
    lots = min(deals, LOTS)
    if lots < 2:
        return 0.0, 1.0
    pulls = [0.0] * LOTS  # how far each lot moves the share
    for scorecard, seat in own:
        for lot, games in enumerate(games_by_lot(scorecard.games, scorecard.bots)):
            surplus = scorecard.lot_credit[lot, seat] / WIN - scorecard.share(seat) * games
            pulls[lot] += surplus / scorecard.games / len(own)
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
    scorecard = Scorecard(bots)
    for group, match in zip(groups, matches, strict=True):
        for forfeit in match.forfeits:
            scorecard.note(replace(forfeit, index=group[forfeit.index]))
    return scorecard.listed_forfeits()
