"""A game of each bot in a tournament, played again so that it can be shown."""

from sevens.lab.entrants.kinds import Broken, Entrant
from sevens.lab.entries import Bots, read_entries
from sevens.lab.limits import MAX_REPLAY_EVENTS
from sevens.lab.playing.batches import Batch
from sevens.lab.playing.open_match import OpenMatch
from sevens.lab.processes.schedule import BatchRunner
from sevens.lab.results.replay import Replay
from sevens.lab.results.result import Result, barred, ranking
from sevens.text.words import listed


def replays(bots: Bots, result: Result, runner: BatchRunner, time_limit: float) -> list[Replay]:
    """For each bot in order of rank, the first game of its match with the bots ranked nearest."""
    with read_entries(bots, result.rules, runner.isolate, hand_ins=True) as entries, runner:
        return _replays(entries.entrants, result, runner, time_limit)


def _replays(
    entrants: list[Entrant], result: Result, runner: BatchRunner, time_limit: float
) -> list[Replay]:
    entered = {entrant.name: entrant for entrant in entrants}
    # A file may have been handed in, or taken away, while the tournament ran.
    if tuple(entrant.name for entrant in entrants) != result.bots:
        entrants = [entered.get(name, Broken(name, "")) for name in result.bots]
    out = barred(result)
    seats = result.rules.seats
    order = [bot for bot in ranking(result) if bot not in out]
    if len(order) < seats:
        return []
    groups = {bot: _neighbours(order, bot, seats, result) for bot in order}
    open_matches = {}
    for group in set(groups.values()):
        line_up = tuple(entrants[bot] for bot in group)
        first_game = Batch(result.rules, line_up, "record", result.seed or 0, time_limit, 0, 1)
        open_matches[group] = OpenMatch(first_game)
    runner.run(list(open_matches.values()), lambda games: None)
    shown = []
    for bot, group in groups.items():
        played = open_matches[group]
        events = dict(played.games).get(0)
        if not events:
            continue
        rivals = listed([result.bots[each] for each in group if each != bot])
        title = f"{result.bots[bot]} against {rivals}"
        names = tuple(result.bots[each] for each in group)
        start = events[:MAX_REPLAY_EVENTS]
        forfeits = played.scorecard.listed_forfeits() if start == events else ()
        shown.append(Replay(bot, title, result.rules, names, start, forfeits))
    return shown


def _neighbours(order: list[int], bot: int, seats: int, result: Result) -> tuple[int, ...]:
    """A bot and the rivals ranked nearest it. Those that never forfeit are preferred."""
    faulty = {forfeit.index for forfeit in result.forfeits}
    rivals = sorted(
        (rival for rival in order if rival != bot),
        key=lambda rival: (rival in faulty, abs(order.index(rival) - order.index(bot))),
    )
    return tuple(sorted([bot, *rivals[: seats - 1]]))
