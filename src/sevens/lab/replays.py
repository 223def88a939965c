"""A game of each bot in a tournament, played again so that it can be shown."""

from typing import NamedTuple

from sevens.lab.blocks import Block, Frame
from sevens.lab.entrants import Broken
from sevens.lab.entries import Bots, read_entries
from sevens.lab.ledger import Ledger
from sevens.lab.results import Result, broken, ranking
from sevens.lab.schedule import BlockRunner
from sevens.text.words import listed


class Replay(NamedTuple):
    bot: int
    title: str
    names: list[str]  # by seat
    frames: list[Frame]


def replays(bots: Bots, result: Result, runner: BlockRunner, time_limit: float) -> list[Replay]:
    """For each bot in order of rank, the first game of its match with the bots ranked nearest."""
    entrants, _ = read_entries(bots, result.rules, runner.isolate, folders=True)
    entered = {entrant.name: entrant for entrant in entrants}
    # A file may have been handed in, or taken away, while the tournament ran.
    if tuple(entrant.name for entrant in entrants) != result.bots:
        entrants = [entered.get(name, Broken(name, "")) for name in result.bots]
    out, seats = broken(result), result.rules.seats
    order = [bot for bot in ranking(result) if bot not in out]
    if len(order) < seats:
        return []
    groups = {bot: _neighbours(order, bot, seats, result) for bot in order}
    ledgers = {
        group: Ledger(
            Block(
                result.rules,
                tuple(entrants[bot] for bot in group),
                "frames",
                result.seed or 0,
                time_limit,
                0,
                1,
            )
        )
        for group in set(groups.values())
    }
    runner.run(list(ledgers.values()), lambda games: None)
    shown = []
    for bot, group in groups.items():
        frames = list(ledgers[group].frames)
        if not frames:
            continue
        frames += [
            frames[-1] | {"text": str(each)} for each in ledgers[group].tally.forfeits.values()
        ]
        rivals = listed([result.bots[each] for each in group if each != bot])
        names = [result.bots[each] for each in group]
        shown.append(Replay(bot, f"{result.bots[bot]} against {rivals}", names, frames))
    return shown


def _neighbours(order: list[int], bot: int, seats: int, result: Result) -> tuple[int, ...]:
    """Rivals that never forfeit come first, so that the game is played out."""
    faulty = {forfeit.index for forfeit in result.forfeits}
    rivals = sorted(
        (rival for rival in order if rival != bot),
        key=lambda rival: (rival in faulty, abs(order.index(rival) - order.index(bot))),
    )
    return tuple(sorted([bot, *rivals[: seats - 1]]))
