"""Plays one batch in this process."""

import random
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any

from sevens import dice
from sevens.game import SevensError
from sevens.games import game_of
from sevens.lab.entrants.kinds import BuiltIn, FromFile, Function, Users
from sevens.lab.entrants.modules import OwnModules
from sevens.lab.entrants.referee import Activity, MissingBotError
from sevens.lab.limits import TRIAL_GAMES
from sevens.lab.playing.batches import Batch, BatchResult
from sevens.lab.playing.fast.card_loop import CardLoop
from sevens.lab.playing.fast.dice_loop import DiceLoop
from sevens.lab.playing.plain import play_events
from sevens.lab.playing.scorecard import LOTS, Scorecard

Loader = Callable[[Batch, int, Activity], Function]
# A bot, with its place among the entrants if it is a user's.
Loaded = tuple[Function, int | None]


class _MovedError(Exception):
    """Ends a trial game at the bot's first legal move."""


def play_batch(
    batch: Batch, activity: Activity | None = None, load: Loader | None = None
) -> BatchResult:
    """Plays a batch. `load` fetches each user's bot; without it they run in this process."""
    if batch.method == "arrays":
        from sevens.lab.playing.fast.arrays import play_in_arrays

        return BatchResult(play_in_arrays(batch))
    activity = activity or Activity()
    activity.cells[Activity.GAME] = batch.start
    try:
        bots = [
            _bot(batch, index, activity, load or _load_here) for index in range(len(batch.entrants))
        ]
        if batch.method == "exact":
            return _compute(batch, activity, bots)
    except MissingBotError as error:
        if batch.method != "trial" and not batch.is_league:
            raise
        forfeit = batch.forfeit(activity.read().bot, "broken", str(error), batch.start)
        activity.clear()
        return BatchResult(Scorecard(len(batch.entrants)), forfeit)
    except BaseException as error:
        return BatchResult(Scorecard(len(batch.entrants)), batch.forfeit(*activity.blame(error)))
    if batch.method == "trial":
        return _try_out(batch, activity, bots)
    if batch.method == "record":
        return _record(batch, activity, bots)
    return _play_deals(batch, activity, bots)


def _checked(batch: Batch, activity: Activity, bots: Sequence[Loaded]) -> list[Function]:
    read_move = game_of(batch.rules).read_move
    return [activity.checked(read_move, *bot) for bot in bots]


def _compute(batch: Batch, activity: Activity, bots: Sequence[Loaded]) -> BatchResult:
    """The exact shares of two dice bots, each moving first half the time."""
    from sevens.dice.bots.duel import exact_wins

    rules = batch.rules
    assert isinstance(rules, dice.Rules)
    checked: list[Any] = _checked(batch, activity, bots)
    first, second = checked
    try:
        share = (exact_wins(rules, first, second) + 1 - exact_wins(rules, second, first)) / 2
    except SevensError as error:
        names = " v ".join(entrant.name for entrant in batch.entrants)
        raise SevensError(f"{names}: {error}") from None
    return BatchResult(Scorecard(2), exact=(share, 1 - share))


def _try_out(batch: Batch, activity: Activity, bots: Sequence[Loaded]) -> BatchResult:
    """Retires the first bot, unless it makes a legal move in one of the trial's games."""
    on_trial, *partners = _checked(batch, activity, bots)

    def move_once(view: object) -> object:
        on_trial(view)
        raise _MovedError

    players = [move_once, *partners]
    first_fault = None
    for number in range(TRIAL_GAMES):
        seated = [players[bot] for bot in batch.seating(number)]
        try:
            list(play_events(batch.rules, f"trial {number}", seated))
        except _MovedError:
            return BatchResult(Scorecard(len(bots)))
        except BaseException as error:
            forfeit = batch.forfeit(*activity.blame(error))
            first_fault = first_fault or forfeit
    return BatchResult(Scorecard(len(bots)), first_fault)


def _record(batch: Batch, activity: Activity, bots: Sequence[Loaded]) -> BatchResult:
    """The events of each game in the batch, as far as any forfeit."""
    players = _checked(batch, activity, bots)
    scorecard = Scorecard(len(bots))
    recorded = []
    for deal, games in batch.deals():
        for game in games:
            activity.cells[Activity.GAME] = game
            seated = [players[bot] for bot in batch.seating(game)]
            events: list[str] = []
            try:
                events.extend(play_events(batch.rules, batch.key(deal), seated))
            except BaseException as error:
                scorecard.note(batch.forfeit(*activity.blame(error)))
            recorded.append((game, tuple(events)))
    return BatchResult(scorecard, games=tuple(recorded))


def _play_deals(batch: Batch, activity: Activity, bots: Sequence[Loaded]) -> BatchResult:
    """Plays each deal once in every turning of the seats. A forfeit loses only that game."""
    rules = batch.rules
    loop = DiceLoop(rules, activity) if isinstance(rules, dice.Rules) else CardLoop(rules, activity)
    players: list[Any] = [loop.player(*bot) for bot in bots]
    scorecard = Scorecard(len(players))
    cells = activity.cells
    seatings = [batch.seating(game) for game in range(len(players))]
    seated = [[players[entrant] for entrant in seating] for seating in seatings]
    deals: Counter[tuple[int, tuple[tuple[int, ...], ...]]] = Counter()
    for number, games in batch.deals():
        play = loop.deal(batch.key(number))
        winners = []
        for game, seating, in_order in zip(games, seatings, seated, strict=False):
            cells[Activity.GAME] = game
            try:
                seats, points = play(in_order)
            except BaseException as error:
                forfeit = batch.forfeit(*activity.blame(error))
                scorecard.note(forfeit)
                winners.append(tuple(scorecard.rivals(forfeit.index)))
                continue
            cells[Activity.TICKET] = 0
            winners.append(tuple(map(seating.__getitem__, seats)))
            if points:
                scorecard.add_points([points[seating.index(bot)] for bot in range(len(players))])
        deals[number % LOTS, tuple(winners)] += 1
    for (lot, winners_by_game), times in deals.items():
        scorecard.add_deal(winners_by_game, {lot: times})
    return BatchResult(scorecard)


def _bot(batch: Batch, index: int, activity: Activity, load: Loader) -> Loaded:
    entrant = batch.entrants[index]
    if isinstance(entrant, BuiltIn):
        return game_of(batch.rules).bot(entrant.kind, batch.rng("bot", index, batch.start)), None
    return load(batch, index, activity), index


def _load_here(batch: Batch, index: int, activity: Activity) -> Function:
    if not isinstance(batch.entrants[index], FromFile):
        return load_seeded(batch, index, activity)
    modules = OwnModules(batch.folder(index))
    with modules:
        return modules.around(load_seeded(batch, index, activity))


def load_seeded(batch: Batch, index: int, activity: Activity) -> Function:
    entrant = batch.entrants[index]
    assert isinstance(entrant, Users)
    rng = batch.rng("globals", index, batch.start)
    _seed_globals(rng.getrandbits(32), numpy=entrant.uses_numpy)
    function = activity.loading(index, entrant.load)
    # Again, since loading may have brought NumPy in by way of another module.
    _seed_globals(rng.getrandbits(32), numpy=False)
    return function


def _seed_globals(seed: int, *, numpy: bool) -> None:
    """Makes `random.choice` and `numpy.random.rand` repeat inside a user's bot."""
    random.seed(seed)
    if numpy or "numpy" in sys.modules:
        import_module("numpy.random").seed(seed)
