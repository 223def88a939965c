"""Plays one block in this process."""

import random
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any

from sevens.game import SevensError
from sevens.lab.blocks import Block, Played
from sevens.lab.entrants import BuiltIn, Function
from sevens.lab.games import Deal, game_of
from sevens.lab.referee import Board
from sevens.lab.tally import Tally


def play_block(block: Block, board: Board | None = None) -> Played:
    if block.method == "arrays":
        from sevens.lab.fast.arrays import play_in_arrays

        return Played(play_in_arrays(block))
    game, board = game_of(block.rules), board or Board()
    board.cells[Board.GAME] = block.start
    try:
        bots = [_bot(block, index, board) for index in range(len(block.entrants))]
        if block.method == "exact" and game.exact_share:
            try:
                share = game.exact_share(block.rules, bots, board)
            except SevensError as error:
                names = " v ".join(entrant.name for entrant in block.entrants)
                raise SevensError(f"{names}: {error}") from None
            return Played(Tally(2), exact=(share, 1 - share))
    except BaseException as error:
        return Played(Tally(len(block.entrants)), block.forfeit(*board.blame(error)))
    players = [game.player(*bot, board) for bot in bots]
    return _play_deals(block, board, players, game.dealer(block.rules, board))


def _play_deals(
    block: Block, board: Board, players: Sequence[Any], deal: Callable[[str], Deal]
) -> Played:
    tally, cells = Tally(len(players)), board.cells
    seatings = [block.seating(game) for game in range(len(players))]
    seated = [[players[entrant] for entrant in seating] for seating in seatings]
    deals: Counter[tuple[tuple[int, ...], ...]] = Counter()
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
        deals[tuple(winners)] += 1
    for winners_by_game, times in deals.items():
        tally.add_deal(winners_by_game, times)
    return Played(tally)


def _bot(block: Block, index: int, board: Board) -> tuple[Function, int | None]:
    """The bot, with its number if it is a user's."""
    entrant = block.entrants[index]
    if isinstance(entrant, BuiltIn):
        return game_of(block.rules).bot(entrant.kind, block.rng("bot", index, block.start)), None
    # Loaded afresh for every block, so that nothing carries over from what a worker last played.
    rng = block.rng("globals", index, block.start)
    _seed_globals(rng.getrandbits(32), numpy=entrant.uses_numpy)
    board.cells[Board.LOADING] = True
    function = board.watched(index, entrant.load)()
    board.cells[Board.LOADING] = False
    # Again, since loading may have brought NumPy in by way of another module.
    _seed_globals(rng.getrandbits(32), numpy=False)
    return function, index


def _seed_globals(seed: int, *, numpy: bool) -> None:
    """Makes `random.choice` and `numpy.random.rand` repeat inside a user's bot."""
    random.seed(seed)
    if numpy or "numpy" in sys.modules:
        import_module("numpy.random").seed(seed)
