"""The games that a bot lost in a match, played again and reviewed."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import islice, takewhile
from time import monotonic
from typing import Any

from sevens import cards, dice
from sevens.cards.state import states_so_far
from sevens.game.position_text import analysis_link
from sevens.games import game_of
from sevens.lab.limits import LOSS_GAMES, LOSS_SECONDS
from sevens.lab.playing.batches import Batch
from sevens.lab.playing.open_match import OpenMatch
from sevens.lab.processes.schedule import BatchRunner
from sevens.lab.results.loss import Loss

_BATCHES_AT_A_TIME = 8


def first_losses(match: Batch, runner: BatchRunner, most: int) -> tuple[Loss, ...]:
    """The first games that were lost by the first of the user's bots, or else by the first bot."""
    bot = next(iter(match.users), 0)
    game = game_of(match.rules)
    deadline = monotonic() + LOSS_SECONDS
    found: list[Loss] = []
    for number, events in _played_again(match, runner, deadline):
        end = reduce(game.after, events, game.start(match.rules, 0))
        seat = match.seating(number).index(bot)
        if end.is_over and seat not in game.winners(end):
            found.append(_reviewed(match.entrants[bot].name, number, seat, end))
            if len(found) == most or monotonic() > deadline:
                break
    return tuple(found)


def _played_again(
    match: Batch, runner: BatchRunner, deadline: float
) -> Iterator[tuple[int, tuple[str, ...]]]:
    """The match's first games, each with its number.

    They are cut into the match's own batches, so a bot that remembers or draws plays as it did.
    """
    recording = replace(match, method="record")
    batches = takewhile(lambda batch: batch.start < LOSS_GAMES, OpenMatch(recording).batches())
    while (some := list(islice(batches, _BATCHES_AT_A_TIME))) and monotonic() < deadline:
        stop = min(some[-1].stop, LOSS_GAMES)
        part = OpenMatch(replace(recording, start=some[0].start, stop=stop))
        runner.run([part], lambda games: None)
        yield from part.games
        if len(part.games) < stop - some[0].start:
            return  # A bot was out of the rest of the match.


def _reviewed(name: str, number: int, seat: int, end: Any) -> Loss:
    if isinstance(end, dice.State):
        mistake = dice.review(end, seat).costliest
        start = analysis_link("dice", dice.new_game(end.rules).text())
        return Loss(name, number, seat, end, mistake, mistake.link if mistake else start)
    lost = [deal for deal in end.deals if deal.winner != seat] or end.deals
    losses = [_lost_deal(name, number, seat, deal) for deal in lost]
    return max(losses, key=lambda loss: loss.mistake.cost if loss.mistake else 0)


def _lost_deal(name: str, number: int, seat: int, deal: cards.State) -> Loss:
    mistake = cards.review(deal, seat).costliest
    start = analysis_link("cards", states_so_far(deal)[0].text())
    return Loss(name, number, seat, deal, mistake, mistake.link if mistake else start)
