"""Plays one block in this process."""

import random
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from importlib import import_module
from itertools import islice
from typing import Any

from sevens.game import SevensError
from sevens.lab.blocks import Block, Frame, Played
from sevens.lab.entrants import BuiltIn, FromFile, Function, Users
from sevens.lab.games import Deal, game_of
from sevens.lab.modules import OwnModules
from sevens.lab.referee import Board, MissingBotError
from sevens.lab.tally import LOTS, Tally

Loader = Callable[[Block, int, Board], Function]

MAX_FRAMES = 1000


def play_block(block: Block, board: Board | None = None, load: Loader | None = None) -> Played:
    """`load` fetches a user's bot, which otherwise shares this process with the caller."""
    if block.method == "arrays":
        from sevens.lab.fast.arrays import play_in_arrays

        return Played(play_in_arrays(block))
    game, board = game_of(block.rules), board or Board()
    board.cells[Board.GAME] = block.start
    try:
        bots = [
            _bot(block, index, board, load or _load_here) for index in range(len(block.entrants))
        ]
        if block.method == "exact" and game.exact_share:
            try:
                share = game.exact_share(block.rules, bots, board)
            except SevensError as error:
                names = " v ".join(entrant.name for entrant in block.entrants)
                raise SevensError(f"{names}: {error}") from None
            return Played(Tally(2), exact=(share, 1 - share))
    except MissingBotError as error:
        if block.method != "load" and not block.is_league:
            raise
        forfeit = block.forfeit(board.read().bot, "broken", str(error), block.start)
        board.clear()
        return Played(Tally(len(block.entrants)), forfeit)
    except BaseException as error:
        return Played(Tally(len(block.entrants)), block.forfeit(*board.blame(error)))
    if block.method == "load":
        return Played(Tally(len(bots)))
    if block.method == "frames":
        return _record(block, board, [board.checked(game.read, *bot) for bot in bots])
    players = [game.player(*bot, board) for bot in bots]
    return _play_deals(block, board, players, game.dealer(block.rules, board))


def _record(block: Block, board: Board, bots: Sequence[Function]) -> Played:
    names = [entrant.name for entrant in block.entrants]
    game = game_of(block.rules).frames(block.rules, f"{block.seed} 0", names, bots)
    frames: list[Frame] = []
    forfeit = None
    try:
        frames.extend(islice(game, MAX_FRAMES))
        if next(game, None):
            frames.append(frames[-1] | {"text": "The rest of this game is too long to show."})
    except BaseException as error:
        forfeit = block.forfeit(*board.blame(error))
    return Played(Tally(len(bots)), forfeit, frames=tuple(frames))


def _play_deals(
    block: Block, board: Board, players: Sequence[Any], deal: Callable[[str], Deal]
) -> Played:
    tally, cells = Tally(len(players)), board.cells
    seatings = [block.seating(game) for game in range(len(players))]
    seated = [[players[entrant] for entrant in seating] for seating in seatings]
    deals: Counter[tuple[int, tuple[tuple[int, ...], ...]]] = Counter()
    for number, games in block.deals():
        play, winners = deal(f"{block.seed} {number}"), []
        for game, seating, in_order in zip(games, seatings, seated, strict=False):
            cells[Board.GAME] = game
            try:
                seats, points = play(in_order)
            except BaseException as error:
                forfeit = block.forfeit(*board.blame(error))
                tally.note(forfeit)
                winners.append(tuple(tally.rivals(forfeit.index)))
                continue
            cells[Board.TICKET] = 0
            winners.append(tuple(map(seating.__getitem__, seats)))
            if points:
                tally.add_points([points[seating.index(bot)] for bot in range(len(players))])
        deals[number % LOTS, tuple(winners)] += 1
    for (lot, winners_by_game), times in deals.items():
        tally.add_deal(winners_by_game, {lot: times})
    return Played(tally)


def _bot(block: Block, index: int, board: Board, load: Loader) -> tuple[Function, int | None]:
    """The bot, with its number if it is a user's."""
    entrant = block.entrants[index]
    if isinstance(entrant, BuiltIn):
        return game_of(block.rules).bot(entrant.kind, block.rng("bot", index, block.start)), None
    return load(block, index, board), index


def _load_here(block: Block, index: int, board: Board) -> Function:
    if not isinstance(block.entrants[index], FromFile):
        return load_seeded(block, index, board)
    modules = OwnModules()
    with modules:
        return modules.around(load_seeded(block, index, board))


def load_seeded(block: Block, index: int, board: Board) -> Function:
    entrant = block.entrants[index]
    assert isinstance(entrant, Users)
    rng = block.rng("globals", index, block.start)
    _seed_globals(rng.getrandbits(32), numpy=entrant.uses_numpy)
    function = board.loading(index, entrant.load)
    # Again, since loading may have brought NumPy in by way of another module.
    _seed_globals(rng.getrandbits(32), numpy=False)
    return function


def _seed_globals(seed: int, *, numpy: bool) -> None:
    """Makes `random.choice` and `numpy.random.rand` repeat inside a user's bot."""
    random.seed(seed)
    if numpy or "numpy" in sys.modules:
        import_module("numpy.random").seed(seed)
